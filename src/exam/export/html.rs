//! One A4 page a u0, in a file that needs no other.

use std::io::{self, Write};

use super::{Candidate, print};
use crate::exam::{Paper, Part, Question, Sheet};
use crate::language::{Language, Text, text};

/// What every release has started its style with.
pub(super) const PAGE_STYLE: &str = "@page { size: A4; margin: 15mm; }\n";

const STYLE: &str = "\
body { font: 10pt/1.35 system-ui, sans-serif; color: #1c1b19; background: #fff; margin: 0; }
section { max-width: 180mm; margin: 0 auto; }
section + section { break-before: page; }
@media screen { section { padding: 12mm 4mm; } }
h1 { font-size: 16pt; margin: 0 0 6mm; }
h1 span { float: right; }
sub { line-height: 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: 4mm 2mm; border-bottom: 1px solid #bbb; }
thead th { padding: 1mm 2mm; border-bottom: 2px solid #1c1b19; }
td { font-weight: 600; white-space: nowrap; width: 23%; }
td small { display: block; font-weight: 400; color: #555; }
tbody th { font-weight: 400; }
tbody th b { display: inline-block; width: 7mm; text-indent: 0; }
tbody th:has(b) { padding-left: 9mm; text-indent: -7mm; }
";

pub(super) const FORM_STYLE: &str = "\
.questions { columns: 2; column-gap: 12mm; padding-right: 1mm; }
.questions div { break-inside: avoid; padding-bottom: 3mm; }
.questions h2 { font-size: 11pt; margin: 0 0 1mm; }
.questions p { display: flex; align-items: center; margin: 0 0 1.2mm; }
.questions p span { margin-left: auto; width: 75mm; height: 8mm; border: 1px solid #1c1b19; }
";

pub(super) const OVERVIEW_STYLE: &str = "\
@page { size: A4 landscape; margin: 12mm; }
section { max-width: 273mm; }
h1 { font-size: 12pt; margin-bottom: 2mm; }
table { font-size: 8pt; line-height: 1.3; }
th, td, thead th { padding: 0.2mm 1.5mm; }
tbody th, td { width: auto; font-weight: 400; border: 0; }
tbody { border-bottom: 1px solid #888; break-inside: avoid; }
";

/// With the place of the seal.
pub(crate) const FOOTER: &str = "<!-- quarto-lab 00000000 -->\n</body>\n</html>\n";

/// `text`, so that none of it is markup.
pub(crate) fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}

/// Starts a document, whose `style` adds to that of a sheet.
pub(crate) fn header(title: &Text, style: &str, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let code = language.code();
    let title = escaped(&title.in_language(language));
    write!(
        out,
        r#"<!DOCTYPE html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{PAGE_STYLE}{STYLE}{style}</style>
</head>
<body>
"#
    )
}

/// The line under a page's heading that names its paper, unless that is the official one.
pub(crate) fn paper_line(paper: &Paper, language: Language) -> String {
    let line = |_| format!("<p style=\"margin: -1.5mm 0 2mm\">{}</p>\n", escaped(&paper.title().in_language(language)));
    paper.label().map(line).unwrap_or_default()
}

pub(super) fn page(name: Option<&str>, sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let title = print::title(language);
    let heading = text!("printed-sheet-question").in_language(language);
    writeln!(out, "<section>\n<h1>{title} <span>u<sub>0</sub> = {}</span></h1>", sheet.seed())?;
    write!(out, "{}", paper_line(sheet.paper(), language))?;
    if let Some(name) = name {
        writeln!(out, "<h2>{}</h2>", escaped(name))?;
    }
    writeln!(out, "<table>\n<thead><tr><th>{heading}</th><th>a</th><th>b</th><th>c</th></tr></thead>\n<tbody>")?;
    for question in Question::all() {
        let title = question.title().in_language(language);
        write!(out, "<tr><th scope=\"row\"><b>{}</b>{title}</th>", question.number())?;
        for part in question.parts() {
            let parameters = print::parameters(sheet.paper(), part, language);
            write!(out, "<td><small>{parameters}</small>{}</td>", print::answer(sheet, part, language))?;
        }
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</tbody>\n</table>\n</section>")
}

/// The paper's blank form: the questions in two columns, each with a box for a, b and c. The official paper
/// states its own parameters, and those of another stand in the boxes.
pub(super) fn form(candidate: Candidate<'_>, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let Candidate { name, seed, paper } = candidate;
    let label = text!("class-form-name").in_language(language);
    writeln!(out, "<section>\n<h1>{} <span>u<sub>0</sub> = {seed}</span></h1>", print::title(language))?;
    write!(out, "{}", paper_line(paper, language))?;
    writeln!(out, "<p>{label} <b>{}</b></p>\n<div class=\"questions\">", escaped(name))?;
    let asked = |part: Part| {
        let note =
            |_| format!("<small style=\"margin-left: 1mm\">{}</small>", print::parameters(paper, part, language));
        paper.label().map(note).unwrap_or_default()
    };
    for question in Question::all() {
        let boxes = question.parts().map(|part| format!("<p>{}) <span>{}</span></p>", part.letter(), asked(part)));
        let boxes = boxes.concat();
        writeln!(out, "<div><h2>{}</h2>{boxes}</div>", print::form_heading(question, language))?;
    }
    writeln!(out, "</div>\n</section>")
}

/// One page of several keys: a column for each question, and three rows for each student.
pub(super) fn overview(keys: &[(&str, Sheet)], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let numbers: String = Question::all().map(|question| format!("<th>{}</th>", question.number())).collect();
    writeln!(out, "<section>\n<h1>{}</h1>", text!("class-overview-title").in_language(language))?;
    write!(out, "{}", paper_line(keys[0].1.paper(), language))?;
    writeln!(out, "<table>\n<thead><tr><th></th><th></th>{numbers}</tr></thead>")?;
    for (name, sheet) in keys {
        let student = format!("<strong>{}</strong><br>u<sub>0</sub> = {}", escaped(name), sheet.seed());
        let rows = print::rows(sheet, language).map(|cells| format!("<td>{}</td></tr>\n", cells.join("</td><td>")));
        writeln!(out, "<tbody><tr><th rowspan=\"3\">{student}</th>{}</tbody>", rows.join("<tr>"))?;
    }
    writeln!(out, "</table>\n</section>")
}
