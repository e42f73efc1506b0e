//! The results to print: the class's pages, then one of feedback for each student, which gives no answer away.

use std::io::{self, Write};

use crate::class::{Grades, Script};
use crate::exam::export::html::{self, escaped};
use crate::exam::{Mark, Paper, Part, Question};
use crate::files::Sealing;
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
.grades { table-layout: fixed; }
.grades th, .grades td { padding: 0.5mm 1mm; font-size: 8pt; }
.grades .number { text-align: right; padding-right: 1.5mm; }
.grades .mark { padding: 0.5mm 0; text-align: center; font-size: 7pt; }
.grades .first { border-left: 1px solid #bbb; }
.grades .right { color: #1467b3; }
.grades .wrong, .grades .unreadable { color: #b3400a; font-weight: 700; }
.right small { color: #1467b3; }
.wrong small, .unreadable small { color: #b3400a; font-weight: 600; }
";

/// Writes markup, and text that can never become markup.
struct Printer<'a> {
    paper: &'a Paper,
    language: Language,
    out: &'a mut dyn Write,
}

pub(super) fn write(grades: &Grades, language: Language, out: &mut dyn Write) -> io::Result<()> {
    document(&text!("class-report-title"), grades.paper(), language, out, |printer| {
        printer.grades(grades)?;
        printer.figures(grades)?;
        grades.scripts().iter().try_for_each(|script| printer.feedback(script))
    })
}

pub(super) fn write_feedback(
    paper: &Paper,
    script: &Script,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    document(&script.student.name.as_str().into(), paper, language, out, |printer| printer.feedback(script))
}

fn document(
    title: &Text,
    paper: &Paper,
    language: Language,
    out: &mut dyn Write,
    pages: impl FnOnce(&mut Printer<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let mut sealing = Sealing::new(out);
    html::header(title, STYLE, language, &mut sealing)?;
    pages(&mut Printer { paper, language, out: &mut sealing })?;
    sealing.finish(html::FOOTER.as_bytes())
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
        self.open_grades()?;
        for script in grades.scripts() {
            let name = self.said(script.student.name.as_str());
            let u0 = self.said(excerpt(&script.student.u0));
            let right = self.said(script.right().map(Text::from).unwrap_or_default());
            let grade = self.said(script.grade().map(|grade| Text::decimal(grade, 2)).unwrap_or_default());
            write!(self.out, "<tr><th scope=\"row\">{name}</th><td class=\"number\">{u0}</td>")?;
            write!(self.out, "<td class=\"number\">{right}</td><td class=\"number\"><b>{grade}</b></td>")?;
            writeln!(self.out, "{}</tr>", self.marks(script))?;
        }
        writeln!(self.out, "</tbody>\n</table>\n<p>{}</p>\n</section>", self.said(text!("class-marks-legend")))
    }

    /// The 33 marks share what the other columns leave of the page's width.
    fn open_grades(&mut self) -> io::Result<()> {
        let headings = [
            (text!("class-name"), 39, ""),
            ("u₀".into(), 19, "number"),
            (text!("class-right"), 13, "number"),
            (text!("class-grade"), 11, "number"),
        ];
        write!(self.out, "<table class=\"figures grades\">\n<thead><tr>")?;
        for (heading, width, class) in headings {
            write!(self.out, "<th class=\"{class}\" style=\"width: {}mm\">{}</th>", width - 2, self.said(heading))?;
        }
        for question in Question::all() {
            write!(self.out, "<th class=\"mark first\" colspan=\"3\">{}</th>", question.number())?;
        }
        writeln!(self.out, "</tr></thead>\n<tbody>")
    }

    fn marks(&self, script: &Script) -> String {
        let Some(marks) = script.marks() else {
            let why = if script.is_absent() { text!("class-absent") } else { text!("class-no-grade") };
            return format!("<td class=\"first\" colspan=\"{}\">{}</td>", Part::COUNT, self.said(why));
        };
        let cell = |part: Part| {
            let first = if part.letter() == 'a' { " first" } else { "" };
            format!("<td class=\"mark {}{first}\">{}</td>", marks.of(part).word(), sign(marks.of(part)))
        };
        Part::all().map(cell).collect()
    }

    fn figures(&mut self, grades: &Grades) -> io::Result<()> {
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
        self.list(text!("class-to-check"), grades.to_check())?;
        self.list(text!("class-set-aside"), grades.set_aside())?;
        writeln!(self.out, "</section>")
    }

    fn open_row(&mut self, question: Question) -> io::Result<()> {
        let title = self.said(question.title());
        write!(self.out, "<tr><th scope=\"row\"><b>{}</b>{title}</th>", question.number())
    }

    fn feedback(&mut self, script: &Script) -> io::Result<()> {
        let Some(marks) = script.marks() else { return Ok(()) };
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
        self.list(text!("class-to-check"), script.own_concerns().iter().map(Text::from))?;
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
