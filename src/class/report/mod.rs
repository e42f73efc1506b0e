//! A class's results, as a workbook, CSV or HTML.

mod html;
mod tables;

use std::io::{self, Write};

use super::{Grades, Remark};
use crate::files::{FileKind, table};
use crate::language::Language;

/// The grades, each part's mark, the success of each question and the commonest slips.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// What is reported.
    pub grades: &'a Grades,
    /// What there was to say of the files that they come from.
    pub remarks: &'a [Remark],
}

impl Report<'_> {
    /// Its formats.
    pub const KINDS: [FileKind; 3] = [FileKind::Workbook, FileKind::Csv, FileKind::Html];

    /// Writes it as a workbook or as HTML if `kind` says so, and else as CSV. HTML adds a page for each student.
    pub fn write(self, kind: FileKind, language: Language, out: &mut dyn Write) -> io::Result<()> {
        match kind {
            FileKind::Html => html::write(self, language, out),
            FileKind::Workbook => table::write_workbook(&tables::all(self, language), language, out),
            _ => table::write_csv(&tables::all(self, language), language, out),
        }
    }
}
