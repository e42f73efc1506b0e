//! The results to print: the class's pages, then one of feedback for each student, which gives no answer away.

use std::io::{self, Write};

use super::Report;
use crate::class::{Grades, Script};
use crate::exam::export::html::{self, escaped};
use crate::exam::{Mark, Marks, Paper, Part, Question};
use crate::language::{Language, Text, text};
use crate::notation::excerpt;

const STYLE: &str = "\
h2 { font-size: 11pt; margin: 5mm 0 1.5mm; break-after: avoid; }
ul { margin: 0; padding-left: 5mm; }
tr { break-inside: avoid; }
th, td { padding: 1.2mm 2mm; }
td { white-space: normal; overflow-wrap: anywhere; }
.figures th, .figures td { padding: 0.4mm 1.5mm; font-size: 9pt; }
.figures td { width: auto; font-weight: 400; white-space: nowrap; }
.figures th:has(b) { text-indent: 0; }
.marks { font-family: monospace; }
.right small { color: #1467b3; }
.wrong small, .unreadable small { color: #b3400a; font-weight: 600; }
";

/// Writes markup, and text that can never become markup.
struct Printer<'a> {
    paper: &'a Paper,
    language: Language,
    out: &'a mut dyn Write,
}

pub(super) fn write(report: Report<'_>, language: Language, out: &mut dyn Write) -> io::Result<()> {
    html::header(&text!("class-report-title"), STYLE, language, out)?;
    let mut printer = Printer { paper: report.grades.paper(), language, out };
    printer.grades(report.grades)?;
    printer.figures(report)?;
    for script in report.grades.scripts() {
        script.marks().map_or(Ok(()), |marks| printer.feedback(script, marks))?;
    }
    printer.out.write_all(html::FOOTER.as_bytes())
}

fn sign(mark: &Mark) -> char {
    match mark {
        Mark::Right => '✓',
        Mark::Missing => '·',
        Mark::Unreadable(_) => '?',
        _ => '✗',
    }
}

fn out_of_twenty(grade: Option<f64>) -> Text {
    grade.map(|grade| text!("class-out-of", grade = Text::decimal(grade, 2))).unwrap_or_default()
}

impl Printer<'_> {
    fn said(&self, text: impl Into<Text>) -> String {
        escaped(&text.into().in_language(self.language))
    }

    fn open_page(&mut self, title: Text, aside: Text) -> io::Result<()> {
        let heading = format!("<h1>{} <span>{}</span></h1>", self.said(title), self.said(aside));
        write!(self.out, "<section>\n{heading}\n{}", html::paper_line(self.paper, self.language))
    }

    fn open_table(&mut self, class: &str, headings: impl IntoIterator<Item = Text>) -> io::Result<()> {
        let cells: String = headings.into_iter().map(|heading| format!("<th>{}</th>", self.said(heading))).collect();
        writeln!(self.out, "<table class=\"{class}\">\n<thead><tr>{cells}</tr></thead>\n<tbody>")
    }

    fn list(&mut self, title: Text, items: impl IntoIterator<Item = Text>) -> io::Result<()> {
        let items: String = items.into_iter().map(|item| format!("<li>{}</li>\n", self.said(item))).collect();
        if items.is_empty() {
            return Ok(());
        }
        let title = self.said(title);
        writeln!(self.out, "<h2>{title}</h2>\n<ul>\n{items}</ul>")
    }

    fn grades(&mut self, grades: &Grades) -> io::Result<()> {
        let mean = grades.mean().map(|mean| text!("class-mean", mean = Text::decimal(mean, 2)));
        self.open_page(text!("class-report-title"), mean.unwrap_or_default())?;
        let headings = [text!("class-name"), "u₀".into(), text!("class-right"), text!("class-grade")];
        self.open_table("figures", headings.into_iter().chain([text!("class-marks-legend")]))?;
        for script in grades.scripts() {
            let name = self.said(script.student.name.as_str());
            let u0 = self.said(excerpt(&script.student.u0));
            let right = self.said(script.right().map(Text::from).unwrap_or_default());
            let grade = self.said(script.grade().map(|grade| Text::decimal(grade, 2)).unwrap_or_default());
            let signs = |marks: &Marks| {
                let of = |question: Question| String::from_iter(question.parts().map(|part| sign(marks.of(part))));
                Question::all().map(of).collect::<Vec<_>>().join(" ")
            };
            let signs = script.marks().map(signs).unwrap_or_default();
            write!(self.out, "<tr><th scope=\"row\">{name}</th><td>{u0}</td><td>{right}</td><td><b>{grade}</b></td>")?;
            writeln!(self.out, "<td class=\"marks\">{signs}</td></tr>")?;
        }
        writeln!(self.out, "</tbody>\n</table>\n</section>")
    }

    fn figures(&mut self, Report { grades, remarks }: Report<'_>) -> io::Result<()> {
        self.open_page(text!("class-success"), Text::default())?;
        let headings = [text!("printed-sheet-question"), text!("class-success-percent")];
        self.open_table("figures", headings.into_iter().chain(['a', 'b', 'c'].map(Text::from)))?;
        for question in Question::all() {
            let rate = grades.success(question);
            self.open_row(question)?;
            write!(self.out, "<td><meter max=\"100\" value=\"{rate:.0}\"></meter> <b>{rate:.0}</b></td>")?;
            for part in question.parts() {
                write!(self.out, "<td>{:.0}</td>", grades.part_success(part))?;
            }
            writeln!(self.out, "</tr>")?;
        }
        writeln!(self.out, "</tbody>\n</table>")?;
        self.list(text!("class-slips"), grades.slip_lines())?;
        let remarks = remarks.iter().cloned().chain(grades.remarks());
        self.list(text!("class-to-check"), remarks.map(|remark| Text::from(&remark)))?;
        writeln!(self.out, "</section>")
    }

    fn open_row(&mut self, question: Question) -> io::Result<()> {
        let title = self.said(question.title());
        write!(self.out, "<tr><th scope=\"row\"><b>{}</b>{title}</th>", question.number())
    }

    fn feedback(&mut self, script: &Script, marks: &Marks) -> io::Result<()> {
        let student = &script.student;
        self.open_page(student.name.as_str().into(), out_of_twenty(script.grade()))?;
        let summary = self.said(text!("class-feedback-summary", u0 = student.u0.as_str(), summary = marks.summary()));
        writeln!(self.out, "<p>{summary}</p>")?;
        self.open_table(
            "answers",
            [text!("printed-sheet-question")].into_iter().chain(['a', 'b', 'c'].map(Text::from)),
        )?;
        for question in Question::all() {
            self.open_row(question)?;
            question.parts().into_iter().try_for_each(|part| self.answer(script, part, marks.of(part)))?;
            writeln!(self.out, "</tr>")?;
        }
        writeln!(self.out, "</tbody>\n</table>")?;
        self.list(text!("class-diagnosis"), script.diagnosis())?;
        self.list(text!("class-to-check"), script.remarks().map(|remark| Text::from(&remark)))?;
        writeln!(self.out, "</section>")
    }

    fn answer(&mut self, script: &Script, part: Part, mark: &Mark) -> io::Result<()> {
        let written = self.said(excerpt(script.student.answers.text(part)));
        let points = Text::decimal(self.paper.points([part].into_iter(), Script::FULL_GRADE), 2);
        let weighted = text!("class-mark-worth", mark = mark.name(), points = points);
        let verdict = self.said(if self.paper.is_official() { mark.name() } else { weighted });
        write!(self.out, "<td class=\"{}\"><small>{} {verdict}</small>{written}</td>", mark.word(), sign(mark))
    }
}
