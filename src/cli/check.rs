//! `check`: marking a candidate's answers.

use std::io::Write;

use serde_json::json;

use super::arguments::{Output, parsed};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::Script;
use crate::exam::{Answer, Hint, Mark, Marks, Paper, Part, Reading, Sheet};
use crate::generator::Seed;
use crate::language::{Language, Text, text};
use crate::solver::Solver;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(value_name = "U0", value_parser = parsed::<Seed>)]
    seed: Seed,
    file: FileName,
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    output: Output,
}

/// What is printed of one part.
struct Row<'a> {
    part: Part,
    mark: &'a Mark,
    revealed: Option<Answer>,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-check"))
        .argument("seed", text!("help-check-seed"))
        .argument("file", text!("help-check-file"))
        .argument("reveal", text!("help-check-reveal"))
        .note(text!("help-check-note"))
        .example("check 75 answers.txt --reveal")
}

pub(super) fn run(Args { seed, file, reveal, output }: Args, paper: &Paper, console: &mut Console) -> Result {
    if file.is_keyboard() {
        console.note(&text!("check-type-answers"));
    }
    let not_marked = |cause: Text| text!("check-not-marked", cause = cause);
    let Reading { submission, notes, .. } = file.contents()?.reading(paper, seed).map_err(not_marked)?;
    for note in &notes {
        console.note(&Text::from(note));
    }
    let solver = Solver::new();
    let sheet = Sheet::under(paper, seed, &solver, progress())?;
    let marks = Marks::new(&sheet, &submission, &solver, progress())?;
    console.conclude(Status::yes_if(marks.all_right()));
    let language = console.language();
    for (part, answer) in sheet.answers() {
        let row = Row { part, mark: marks.of(part), revealed: reveal.then_some(answer) };
        let line = if output.is_json() { row.json(language) } else { row.columns(language) };
        writeln!(console, "{line}")?;
    }
    console.note(&marks.summary());
    if !paper.is_official() {
        let right = Part::all().filter(|&part| *marks.of(part) == Mark::Right);
        let grade = Text::decimal(paper.points(right, Script::FULL_GRADE), 2);
        console.note(&text!("check-grade", paper = paper.title(), grade = grade));
    }
    if let Some(advice) = marks.advice() {
        console.note(&advice);
    }
    if marks.first_to_fix().is_some_and(|(_, hint)| hint.slips.is_empty() && !hint.suspects.is_empty()) {
        console.note(&text!("check-try-cases"));
    }
    Ok(())
}

impl Row<'_> {
    fn json(&self, language: Language) -> String {
        let slips: Vec<String> =
            self.mark.slips().iter().map(|slip| slip.description().in_language(language)).collect();
        let mut object = json!({
            "question": self.part.to_string(),
            "mark": self.mark.word(),
            "remark": self.mark.remark().map(|remark| remark.in_language(language)),
            "slips": slips,
            "answer": self.revealed,
            "follows": self.mark.hint().and_then(|hint| hint.follows).map(|part| part.to_string()),
        });
        if let Some(function) = self.mark.hint().and_then(Hint::function) {
            object["function"] = function.word().into();
        }
        object.to_string()
    }

    fn columns(&self, language: Language) -> String {
        let mut columns = vec![self.part.to_string(), self.mark.word().to_owned()];
        columns.extend(self.mark.remark().map(|remark| remark.in_language(language)));
        if let Some(answer) = self.revealed.filter(|_| *self.mark != Mark::Right) {
            columns.push(text!("check-answer", answer = answer).in_language(language));
        }
        columns.join("\t")
    }
}
