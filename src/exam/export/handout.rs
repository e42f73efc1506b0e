//! What is printed for a class, under each student's name.

use std::io::{self, Write};

use serde_json::{Map, json};

use super::{Format, html, label_line, labelled, labelled_json, latex};
use crate::exam::{Answer, Paper, Part, Sheet};
use crate::files::Sealing;
use crate::files::table::{Cell, Table, TableFile};
use crate::generator::Seed;
use crate::language::{Language, Text, text};
use crate::progress::Progress;
use crate::solver::Solver;

/// As many students as fit a page of the overview.
const STUDENTS_A_PAGE: usize = 11;

/// What is printed for a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    /// Each student's key.
    Keys,
    /// Each student's empty answer form.
    Forms,
    /// All the keys on a few pages. Only LaTeX and HTML have pages: in the other formats it is [`Handout::Keys`].
    Overview,
}

/// Someone who sits the exam.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub name: &'a str,
    pub seed: Seed,
    pub paper: &'a Paper,
}

impl Handout {
    pub(crate) fn write(
        self,
        candidates: &[Candidate<'_>],
        format: Format,
        language: Language,
        solver: &Solver,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut keys = Vec::new();
        if self != Self::Forms {
            progress.plan(candidates.iter().map(|candidate| candidate.paper.steps()).sum());
            for candidate in candidates {
                keys.push((candidate.name, Sheet::compute(candidate.paper, candidate.seed, solver, progress)?));
            }
        }
        let answer = |row: usize, part: Part| keys.get(row).map(|(_, sheet)| sheet.answer(part));
        match format {
            Format::Text => write_text(candidates, answer, out),
            Format::Json => write_json(candidates, answer, out),
            Format::Csv | Format::Workbook => {
                let file = TableFile { tables: &[as_table(candidates, answer)], kind: format.into(), language };
                // An empty table is there to be filled in.
                if self == Self::Forms { file.write(out) } else { file.write_sealed(out) }
            }
            Format::Html => self.write_html(candidates, &keys, language, Sealing::new(out)),
            Format::Latex => self.write_latex(candidates, &keys, language, Sealing::new(out)),
        }
    }

    fn write_html(
        self,
        candidates: &[Candidate<'_>],
        keys: &[(&str, Sheet)],
        language: Language,
        mut sealing: Sealing<'_>,
    ) -> io::Result<()> {
        let out = &mut sealing;
        let style = match self {
            Self::Keys => "",
            Self::Forms => html::FORM_STYLE,
            Self::Overview => html::OVERVIEW_STYLE,
        };
        html::header(&text!("printed-sheet-title"), style, language, out)?;
        match self {
            Self::Keys => keys.iter().try_for_each(|(name, sheet)| html::page(Some(name), sheet, language, out))?,
            Self::Forms => candidates.iter().try_for_each(|&candidate| html::form(candidate, language, out))?,
            Self::Overview => keys.chunks(STUDENTS_A_PAGE).try_for_each(|keys| html::overview(keys, language, out))?,
        }
        sealing.finish(html::FOOTER.as_bytes())
    }

    fn write_latex(
        self,
        candidates: &[Candidate<'_>],
        keys: &[(&str, Sheet)],
        language: Language,
        mut sealing: Sealing<'_>,
    ) -> io::Result<()> {
        let out = &mut sealing;
        latex::header(true, out)?;
        match self {
            Self::Keys => keys.iter().try_for_each(|(name, sheet)| latex::page(Some(name), sheet, language, out))?,
            Self::Forms => candidates.iter().try_for_each(|&candidate| latex::form(candidate, language, out))?,
            Self::Overview => keys.chunks(STUDENTS_A_PAGE).try_for_each(|keys| latex::overview(keys, language, out))?,
        }
        sealing.finish(latex::FOOTER.as_bytes())
    }
}

fn written(answer: Option<Answer>) -> String {
    answer.as_ref().map(Answer::to_string).unwrap_or_default()
}

fn as_table(candidates: &[Candidate<'_>], answer: impl Fn(usize, Part) -> Option<Answer>) -> Table {
    let cells = |(row, candidate): (usize, &Candidate<'_>)| {
        let head = [Cell::Text(candidate.name.to_owned()), Cell::Number(candidate.seed.get().into())];
        head.into_iter().chain(Part::all().map(|part| Cell::Text(written(answer(row, part))))).collect()
    };
    let paper = candidates.first().map_or(Paper::official(), |first| first.paper);
    let headings = [text!("class-name"), "u0".into()].into_iter().chain(Part::all().map(Text::from)).collect();
    let rows = candidates.iter().enumerate().map(cells).collect();
    labelled(Table { title: text!("class-title"), headings, rows }, paper)
}

fn write_text(
    candidates: &[Candidate<'_>],
    answer: impl Fn(usize, Part) -> Option<Answer>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (row, Candidate { name, seed, paper }) in candidates.iter().enumerate() {
        writeln!(out, "# {name}\n{}u0 = {seed}", label_line(paper))?;
        Part::all().try_for_each(|part| writeln!(out, "{part}\t{}", written(answer(row, part))))?;
    }
    Ok(())
}

fn write_json(
    candidates: &[Candidate<'_>],
    answer: impl Fn(usize, Part) -> Option<Answer>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (row, Candidate { name, seed, paper }) in candidates.iter().enumerate() {
        let answers: Map<_, _> = Part::all().map(|part| (part.to_string(), json!(answer(row, part)))).collect();
        writeln!(out, "{}", labelled_json(json!({ "name": name, "u0": seed, "answers": answers }), paper))?;
    }
    Ok(())
}
