//! One A4 page a u0, in a file that needs no other. Only numbers and the exam's own titles go in.

use std::io::{self, Write};

use super::print;
use crate::exam::{Question, Sheet};
use crate::language::{Language, text};

const STYLE: &str = "\
@page { size: A4; margin: 15mm; }
body { font: 10pt/1.35 system-ui, sans-serif; color: #1c1b19; background: #fff; margin: 0; }
section { max-width: 180mm; margin: 0 auto; }
section + section { break-before: page; }
@media screen { section { padding: 12mm 4mm; } }
h1 { display: flex; justify-content: space-between; font-size: 16pt; margin: 0 0 6mm; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: 4mm 2mm; border-bottom: 1px solid #bbb; }
thead th { padding: 1mm 2mm; border-bottom: 2px solid #1c1b19; }
td { font-weight: 600; white-space: nowrap; width: 23%; }
td small { display: block; font-weight: 400; color: #555; }
tbody th { font-weight: 400; }
tbody th b { display: inline-block; width: 7mm; }
";

pub(super) const FOOTER: &str = "</body>\n</html>\n";

pub(super) fn header(language: Language, out: &mut dyn Write) -> io::Result<()> {
    let code = language.code();
    let title = print::title(language);
    write!(
        out,
        r#"<!DOCTYPE html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
"#
    )
}

pub(super) fn page(sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let title = print::title(language);
    let heading = text!("printed-sheet-question").in_language(language);
    writeln!(out, "<section>\n<h1>{title} <span>u<sub>0</sub> = {}</span></h1>", sheet.seed())?;
    writeln!(out, "<table>\n<thead><tr><th>{heading}</th><th>a</th><th>b</th><th>c</th></tr></thead>\n<tbody>")?;
    for question in Question::all() {
        let title = question.title().in_language(language);
        write!(out, "<tr><th scope=\"row\"><b>{}</b>{title}</th>", question.number())?;
        for part in question.parts() {
            let parameters = print::parameters(part, language);
            write!(out, "<td><small>{parameters}</small>{}</td>", print::answer(sheet, part, language))?;
        }
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</tbody>\n</table>\n</section>")
}
