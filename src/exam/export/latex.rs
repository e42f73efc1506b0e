//! One page a u0, with nothing beyond the LaTeX base. Only numbers and the exam's own titles go in.

use std::io::{self, Write};

use super::print;
use crate::exam::{Question, Sheet};
use crate::language::Language;

pub(super) const HEADER: &str = r"\documentclass[a4paper,10pt]{article}
\setlength{\textwidth}{180mm}
\setlength{\oddsidemargin}{-10.4mm}
\setlength{\textheight}{257mm}
\setlength{\topmargin}{-18mm}
\setlength{\parindent}{0pt}
\pagestyle{empty}
\newcommand{\answer}[2]{\parbox[t]{38mm}{{\footnotesize #1}\\[3pt]\textbf{#2}}}
\newcommand{\question}[2]{\rule{0pt}{8mm}\textbf{#1} & \rule[-9mm]{0pt}{0pt}#2}
\begin{document}
";

pub(super) const FOOTER: &str = "\\end{document}\n";

/// How ASCII LaTeX spells each other character of a sheet, so that no encoding or font package is needed.
const SPELLINGS: [(char, &str); 5] = [('é', r"\'e"), ('è', r"\`e"), ('’', "'"), ('\u{a0}', "~"), ('\u{202f}', r"\,")];

pub(super) fn page(sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let title = spelled(&print::title(language));
    writeln!(out, r"{{\Large\bfseries {title}}}\hfill{{\Large $u_0 = {}$}}\par\bigskip", sheet.seed())?;
    writeln!(out, r"\begin{{tabular}}{{rp{{38mm}}lll}}")?;
    writeln!(out, r"& & \textbf{{a}} & \textbf{{b}} & \textbf{{c}} \\[2pt] \hline")?;
    for question in Question::all() {
        let title = spelled(&question.title().in_language(language));
        // LaTeX's base knows only English hyphenation, which a ragged edge does without.
        let alignment = if language == Language::English { "" } else { r"\raggedright " };
        writeln!(out, r"\question{{{}}}{{{alignment}{title}}}", question.number())?;
        for part in question.parts() {
            let parameters = spelled(&print::parameters(part, language)).replace('ℓ', r"\ell").replace(", ", r",\ ");
            writeln!(out, r"  & \answer{{${parameters}$}}{{{}}}", spelled(&print::answer(sheet, part, language)))?;
        }
        writeln!(out, r"  \\ \hline")?;
    }
    writeln!(out, "\\end{{tabular}}\n\\clearpage")
}

fn spelled(text: &str) -> String {
    SPELLINGS.iter().fold(text.to_owned(), |text, &(character, spelling)| text.replace(character, spelling))
}
