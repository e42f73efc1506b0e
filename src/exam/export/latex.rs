//! One page a u0, with nothing beyond the LaTeX base.

use std::io::{self, Write};

use super::{Candidate, print};
use crate::exam::{Paper, Part, Question, Sheet};
use crate::generator::Seed;
use crate::language::{Language, text};

/// What every release has defined.
pub(super) const SIGNATURE: &str = r"\newcommand{\answer}[2]{\parbox[t]{38mm}";

const PREAMBLE: &str = r"\documentclass[a4paper,10pt]{article}
\setlength{\textwidth}{180mm}
\setlength{\oddsidemargin}{-10.4mm}
\setlength{\textheight}{257mm}
\setlength{\topmargin}{-18mm}
\setlength{\parindent}{0pt}
\pagestyle{empty}
\newcommand{\answer}[2]{\parbox[t]{38mm}{{\footnotesize #1}\\[3pt]\textbf{#2}}}
\newcommand{\question}[2]{\rule[-9mm]{0pt}{17mm}\textbf{#1} & #2}
";

const BEGIN: &str = "\\begin{document}\n";

/// A letter of a name that LaTeX's base cannot set becomes a question mark, and not an error.
const FOR_NAMES: &str = r"\renewcommand{\TextSymbolUnavailable}[1]{?}
\newcommand{\glyph}[1]{\ifcsname u8:\detokenize{#1}\endcsname#1\else?\fi}
";

/// With the place of the seal.
pub(super) const FOOTER: &str = "% quarto-lab 00000000\n\\end{document}\n";

/// How ASCII LaTeX spells each other character of a sheet, so that no encoding or font package is needed.
const SPELLINGS: [(char, &str); 5] = [('é', r"\'e"), ('è', r"\`e"), ('’', "'"), ('\u{a0}', "~"), ('\u{202f}', r"\,")];

/// Starts a document, in which there may be the names of students or of a paper.
pub(super) fn header(has_names: bool, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{PREAMBLE}{}{BEGIN}", if has_names { FOR_NAMES } else { "" })
}

pub(super) fn page(name: Option<&str>, sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
    heading(sheet.paper(), sheet.seed(), language, out)?;
    if let Some(name) = name {
        writeln!(out, r"{{\large {}}}\par\medskip", escaped(name))?;
    }
    writeln!(out, r"\begin{{tabular}}{{rp{{38mm}}lll}}")?;
    writeln!(out, r"& & \textbf{{a}} & \textbf{{b}} & \textbf{{c}} \\[2pt] \hline")?;
    for question in Question::all() {
        let title = spelled(&question.title().in_language(language));
        // LaTeX's base knows only English hyphenation, which a ragged edge does without.
        let alignment = if language == Language::English { "" } else { r"\raggedright " };
        writeln!(out, r"\question{{{}}}{{{alignment}{title}}}", question.number())?;
        for part in question.parts() {
            let parameters = parameters(sheet.paper(), part, language);
            writeln!(out, r"  & \answer{{${parameters}$}}{{{}}}", spelled(&print::answer(sheet, part, language)))?;
        }
        writeln!(out, r"  \\ \hline")?;
    }
    writeln!(out, "\\end{{tabular}}\n\\clearpage")
}

/// The paper's blank form: the questions in two columns, each with a box for a, b and c.
pub(super) fn form(candidate: Candidate<'_>, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let Candidate { name, seed, paper } = candidate;
    heading(paper, seed, language, out)?;
    let label = spelled(&text!("class-form-name").in_language(language));
    writeln!(out, r"{{\large {label} \textbf{{{}}}}}\par\bigskip", escaped(name))?;
    let questions: Vec<Question> = Question::all().collect();
    for column in questions.chunks(questions.len().div_ceil(2)) {
        writeln!(out, r"\begin{{minipage}}[t]{{88mm}}")?;
        for &question in column {
            writeln!(out, r"\textbf{{{}}}\par\smallskip", print::form_heading(question, language))?;
            for part in question.parts() {
                let asked = paper.label().map(|_| format!(r"\scriptsize${}$\hfill", parameters(paper, part, language)));
                write!(out, r"\makebox[6mm][l]{{{})}}", part.letter())?;
                let asked = asked.unwrap_or_default();
                writeln!(out, r"\framebox[76mm]{{\rule[-2mm]{{0pt}}{{6mm}}{asked}}}\par\smallskip")?;
            }
            writeln!(out, r"\medskip")?;
        }
        writeln!(out, r"\end{{minipage}}\hfill")?;
    }
    writeln!(out, r"\clearpage")
}

/// One page of several keys: a column for each question, and three rows under each name.
pub(super) fn overview(keys: &[(&str, Sheet)], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let title = spelled(&text!("class-overview-title").in_language(language));
    let numbers: String = Question::all().map(|question| format!(r" & \textbf{{{}}}", question.number())).collect();
    writeln!(out, r"{{\Large\bfseries {title}}}\par\bigskip")?;
    paper_line(keys[0].1.paper(), language, out)?;
    writeln!(out, r"{{\scriptsize\setlength{{\tabcolsep}}{{3pt}}\renewcommand{{\arraystretch}}{{1.5}}")?;
    writeln!(out, r"\begin{{tabular}}{{*{{12}}{{l}}}}{numbers} \\ \hline")?;
    for (name, sheet) in keys {
        writeln!(out, r"\multicolumn{{12}}{{l}}{{\textbf{{{}}}\quad $u_0 = {}$}} \\", escaped(name), sheet.seed())?;
        for cells in print::rows(sheet, language) {
            writeln!(out, r"{} \\", spelled(&cells.join(" & ")))?;
        }
        writeln!(out, r"\hline")?;
    }
    writeln!(out, "\\end{{tabular}}}}\n\\clearpage")
}

fn heading(paper: &Paper, seed: Seed, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let title = spelled(&print::title(language));
    writeln!(out, r"{{\Large\bfseries {title}}}\hfill{{\Large $u_0 = {seed}$}}\par\bigskip")?;
    paper_line(paper, language, out)
}

/// Names the paper, unless it is the official one. Its code stays as it is, for a reader to find.
fn paper_line(paper: &Paper, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let Some(label) = paper.label() else { return Ok(()) };
    let code = paper.code().to_string();
    let label = format!("{code}{}", escaped(&label[code.len()..]));
    writeln!(out, r"\vspace{{-2mm}}{}\par\medskip", text!("paper-title", label = label).in_language(language))
}

fn parameters(paper: &Paper, part: Part, language: Language) -> String {
    spelled(&print::parameters(paper, part, language)).replace('ℓ', r"\ell").replace(", ", r",\ ")
}

/// A name, so that none of it is markup. Only the typewriter font has every ASCII sign.
fn escaped(name: &str) -> String {
    let set = |sign: char| match sign {
        'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '.' | ',' | '\'' | '(' | ')' => sign.to_string(),
        '-' => "{-}".to_owned(),
        _ if sign.is_ascii() => format!(r"\texttt{{\char{}}}", u32::from(sign)),
        _ => format!(r"\glyph{{{sign}}}"),
    };
    name.chars().map(set).collect()
}

fn spelled(text: &str) -> String {
    SPELLINGS.iter().fold(text.to_owned(), |text, &(character, spelling)| text.replace(character, spelling))
}
