//! One page a u0, with nothing beyond the LaTeX base. Only numbers and the exam's own titles go in.

use std::io::{self, Write};

use crate::exam::{Question, Sheet};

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

pub(super) fn page(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        r"{{\Large\bfseries Le jeu de Quarto: answer sheet}}\hfill{{\Large $u_0 = {}$}}\par\bigskip",
        sheet.seed()
    )?;
    writeln!(out, r"\begin{{tabular}}{{rp{{38mm}}lll}}")?;
    writeln!(out, r"& & \textbf{{a}} & \textbf{{b}} & \textbf{{c}} \\[2pt] \hline")?;
    for question in Question::all() {
        writeln!(out, r"\question{{{}}}{{{}}}", question.number(), question.title())?;
        for part in question.parts() {
            let parameters = part.task().parameters().replace('ℓ', r"\ell").replace(", ", r",\ ");
            writeln!(out, r"  & \answer{{${parameters}$}}{{{}}}", sheet.answer(part))?;
        }
        writeln!(out, r"  \\ \hline")?;
    }
    writeln!(out, "\\end{{tabular}}\n\\clearpage")
}
