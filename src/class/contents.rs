//! What a file is, from its name, its first bytes and our own marks. The commands and the window all ask here.

use std::io::Read;

use super::table::{StudentRow, StudentTable};
use crate::exam::export::is_our_document;
use crate::exam::{Column, Paper, Reading};
use crate::files::table::{Worksheet, read_workbook};
use crate::files::{MAX_TEXT_BYTES, read_text_from};
use crate::generator::Seed;
use crate::language::{Text, text};

/// The endings of source code, and of what compilers make of it.
const CODE: &str = "py ml mli c h cc cpp hpp java rs js hs sh sql ipynb o cmi cmo cmx pyc class exe byte native";
const CODE_NAMES: [&str; 5] = ["makefile", "dune", "dune-project", "a.out", "camlprog"];
const MAX_HTML_BYTES: usize = 1 << 20;
/// In characters. No line of answers is wrapped.
const HTML_WIDTH: usize = 5000;

/// What a file holds.
#[derive(Clone)]
pub struct Contents {
    pub(super) kind: Kind,
    /// With tabs between the cells of a workbook or of a web page's table.
    pub(super) text: String,
}

#[derive(Clone)]
pub(super) enum Kind {
    Code,
    /// A page that we wrote to be printed.
    Printed,
    Grades,
    Paper,
    Table(StudentTable),
    /// Answers, a program's output, or names with no header.
    Text,
}

impl Contents {
    /// Reads the file called `name`. The error says what it is, if it is nothing that can be read.
    pub fn read(name: &str, source: impl Read) -> Result<Self, Text> {
        let mut bytes = Vec::new();
        source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes).map_err(|error| Text::from(&error))?;
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if CODE.split(' ').any(|known| known == extension)
            || CODE_NAMES.contains(&name.as_str())
            || bytes.starts_with(b"\x7fELF")
        {
            return Ok(Self { kind: Kind::Code, text: String::new() });
        }
        if let Some(sheets) = read_workbook(&bytes) {
            let sheets = sheets?;
            let text = sheets.iter().filter(|sheet| !sheet.is_hidden).map(Worksheet::text).collect();
            return Ok(Self::of_table(StudentTable::in_workbook(&sheets), text));
        }
        if matches!(extension, "xlsx" | "ods") && bytes.starts_with(b"PK") {
            return Err(text!("table-damaged"));
        }
        let text = read_text_from(bytes.as_slice()).map_err(|error| Text::from(&error))?;
        let start = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
        let opens_tag =
            start.strip_prefix('<').is_some_and(|tag| tag.starts_with(|c: char| c.is_alphabetic() || c == '!'));
        let is_html = matches!(extension, "html" | "htm") || opens_tag && (text.contains("</") || text.contains("<br"));
        if is_our_document(&text) {
            Ok(Self { kind: Kind::Printed, text })
        } else if is_html {
            html_text(&text).map(|text| Self::of_table(StudentTable::in_text(&text), text))
        } else if start.starts_with("<?xml") {
            Err(text!("file-is-xml"))
        } else if extension == "toml" || Paper::looks_like_paper(&text) {
            Ok(Self { kind: Kind::Paper, text })
        } else {
            Ok(Self::of_table(StudentTable::in_text(&text), text))
        }
    }

    /// The same, under the heading that its file's name gives, as `q3.txt` does, if it has no answer without one.
    pub(super) fn headed(self, stem: &str) -> Self {
        let is_heading = matches!(Column::headed(stem), Column::Question(_) | Column::Part(..));
        if is_heading && matches!(self.kind, Kind::Text) && self.readings().iter().all(|one| one.submission.is_empty())
        {
            return Self { text: format!("{stem} : {}", self.text), ..self };
        }
        self
    }

    fn of_table(table: Option<StudentTable>, text: String) -> Self {
        let kind = match table {
            Some(table) if table.is_of_grades => Kind::Grades,
            Some(table) => Kind::Table(table),
            None => Kind::Text,
        };
        Self { kind, text }
    }

    /// Its text, unless it is something that holds neither answers nor a program's output.
    pub fn text(&self) -> Result<&str, Text> {
        match self.kind {
            Kind::Code => Err(text!("file-is-code")),
            Kind::Printed => Err(text!("file-is-printed")),
            Kind::Grades => Err(text!("class-table-of-grades")),
            Kind::Paper => Err(text!("file-is-a-paper")),
            Kind::Table(_) | Kind::Text => Ok(&self.text),
        }
    }

    /// The paper that it is, or was meant to be. One that gives no name has `usual_name`.
    #[must_use]
    pub fn paper(&self, usual_name: &str) -> Option<Result<Paper, Text>> {
        matches!(self.kind, Kind::Paper).then(|| Paper::read(&self.text, usual_name))
    }

    /// Whether it gives several students by name, and so is not one candidate's answers.
    #[must_use]
    pub fn is_class_table(&self) -> bool {
        let is_named = |row: &&StudentRow| !row.student.name.is_empty();
        matches!(&self.kind, Kind::Table(table) if (table.has_parts || table.is_form) && table.rows.iter().filter(is_named).count() > 1)
    }

    /// Its answers, to be marked for `seed` under `paper`. A file that names another paper is refused.
    pub fn reading(&self, paper: &Paper, seed: Seed) -> Result<Reading, Text> {
        paper.admit(self.text()?)?;
        Ok(Reading::chosen(self.readings(), paper, seed))
    }

    /// One for each row of a table that has answers, or for each u0 of a text.
    pub(super) fn readings(&self) -> Vec<Reading> {
        match &self.kind {
            Kind::Table(table) if table.has_parts || table.is_form => table
                .rows
                .iter()
                .map(|row| row.reading(table.is_form))
                .filter(|row| !row.submission.is_empty())
                .collect(),
            _ => Reading::all(&self.text),
        }
    }

    /// The students that it lists, with a header or without.
    pub(super) fn students(&self) -> Result<StudentTable, Text> {
        let table = match &self.kind {
            Kind::Table(table) => table.clone(),
            _ => StudentTable::in_list(self.text()?)?,
        };
        if table.rows.is_empty() { Err(text!("class-no-names")) } else { Ok(table) }
    }
}

impl StudentRow {
    pub(super) fn reading(&self, is_form: bool) -> Reading {
        let mut reading = if is_form { Reading::all(&self.free_text).swap_remove(0) } else { Reading::default() };
        reading.submission.merge(&self.student.answers, Paper::official());
        reading.submission.name_seed(self.student.seed());
        reading
    }
}

fn html_text(html: &str) -> Result<String, Text> {
    if html.len() > MAX_HTML_BYTES {
        return Err(text!("file-too-large", mebibytes = MAX_HTML_BYTES >> 20));
    }
    let format = html2text::config::plain_no_decorate().allow_width_overflow();
    let text = format.string_from_read(html.as_bytes(), HTML_WIDTH).map_err(|_| text!("file-is-not-text"))?;
    // The borders of a table.
    Ok(text.replace('│', "\t").replace(['─', '┬', '┼', '┴'], ""))
}
