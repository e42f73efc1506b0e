//! The students that a table or a plain list names.

use std::io::{self, Read};

use super::header::Header;
use super::{Class, Remark, Student};
use crate::exam::{Paper, Part};
use crate::files::table::{Rows, Saved};
use crate::language::{Text, text};

/// The rows of a worksheet or of a CSV, with their header.
pub(super) struct Listed {
    header: Header,
    rows: Rows,
}

impl Listed {
    /// Each table of answers in `file`, or else its likeliest table of names.
    pub fn all_in(file: &Saved) -> Vec<Self> {
        let headed = |rows: Rows| Some(Self { header: Header::find(&rows)?, rows });
        let mut found: Vec<Self> = match file {
            Saved::Workbook(sheets) => sheets.iter().cloned().filter_map(headed).collect(),
            Saved::Text(text) => b"\t;,".iter().filter_map(|&sign| headed(Saved::split(text, sign))).collect(),
        };
        if matches!(file, Saved::Workbook(_)) && found.iter().any(Self::has_answers) {
            found.retain(Self::has_answers);
            return found;
        }
        Vec::from_iter(found.into_iter().rev().max_by_key(|listed| listed.header.known_columns()))
    }

    pub fn has_answers(&self) -> bool {
        self.header.has_answers()
    }

    pub fn is_of_grades(&self) -> bool {
        self.header.is_of_grades()
    }

    /// Its students as they are written.
    pub fn rows(&self) -> impl Iterator<Item = Student> {
        self.rows[self.header.row + 1..].iter().filter_map(|cells| self.header.student(cells))
    }

    /// Its students. One with no name is called after `source` and their rank.
    pub fn students(&self, source: &str, remarks: &mut Vec<Remark>) -> io::Result<Vec<Student>> {
        if self.is_of_grades() {
            return Err(text!("class-table-of-grades").into());
        }
        let lacking: Vec<Text> = Part::all().filter(|&part| self.header.lacks(part)).map(Text::from).collect();
        if self.has_answers() && !lacking.is_empty() {
            remarks.push(Remark::new(source, text!("class-no-column", parts = Text::list(lacking))));
        }
        let mut students = Vec::new();
        for cells in &self.rows[self.header.row + 1..] {
            let Some(mut student) = self.header.student(cells) else { continue };
            if student.name.is_empty() {
                student.name = Student::named(&format!("{source} #{}", students.len() + 1)).name;
            }
            if cells.iter().skip(self.header.width()).any(|cell| !cell.is_empty()) {
                remarks.push(Remark::new(&student.name, text!("class-row-too-long")));
            }
            students.push(student);
            Class::check_size(students.len())?;
        }
        Ok(students)
    }
}

impl Class {
    /// Reads a list of names, one a line, or a table of them with whatever u0 and answers it has.
    pub fn from_names(source: impl Read) -> io::Result<Self> {
        Self::read(source, Paper::official())
    }

    /// The same for a class that sits `paper`. A table that names another is refused.
    pub fn read(source: impl Read, paper: &Paper) -> io::Result<Self> {
        let file = Saved::read(source)?;
        paper.admit(&file.text())?;
        Self::named_in(&file, paper)
    }

    /// The same, but a table with no answers yet may pass to a new `paper`. The official one may only be an oversight.
    pub fn to_deal(source: impl Read, paper: &Paper) -> io::Result<Self> {
        Self::to_deal_in(&Saved::read(source)?, paper)
    }

    pub(super) fn to_deal_in(file: &Saved, paper: &Paper) -> io::Result<Self> {
        let class = Self::named_in(file, paper)?;
        if class.has_answers() || paper.is_official() {
            paper.admit(&file.text())?;
        }
        Ok(class)
    }

    pub(super) fn named_in(file: &Saved, paper: &Paper) -> io::Result<Self> {
        let tables = Listed::all_in(file);
        let mut students = if tables.is_empty() { without_header(file)? } else { Vec::new() };
        for table in &tables {
            students.extend(table.students("", &mut Vec::new())?);
        }
        Self::check_size(students.len())?;
        if students.is_empty() {
            return Err(text!("class-no-names").into());
        }
        Ok(Self { students, paper: paper.clone() })
    }
}

fn without_header(file: &Saved) -> io::Result<Vec<Student>> {
    let rows = match file {
        Saved::Workbook(sheets) => sheets.iter().find(|rows| !rows.is_empty()).cloned().unwrap_or_default(),
        Saved::Text(text) => {
            let cells = |line: &str| line.split(['\t', ';']).map(|cell| unquoted(cell.trim()).to_owned()).collect();
            let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
            lines.take(Class::MAX_STUDENTS + 1).map(cells).collect()
        }
    };
    Class::check_size(rows.len())?;
    Ok(rows.iter().map(|cells| bare_student(cells)).filter(|student| !student.name.is_empty()).collect())
}

fn unquoted(cell: &str) -> &str {
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// A name in one cell or several, or a name and a u0 as `deal` prints them.
fn bare_student(cells: &[String]) -> Student {
    let is_number = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
    let filled: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    match filled[..] {
        [name] => Student::named(name),
        [name, u0] if is_number(u0) => Student { u0: u0.to_owned(), ..Student::named(name) },
        _ => {
            let words: Vec<&str> = filled.into_iter().filter(|cell| !is_number(cell) && !cell.contains('@')).collect();
            Student::named(&words.join(" "))
        }
    }
}
