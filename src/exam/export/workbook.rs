//! A row for each u0 and a cell of text for each answer.

use std::io::{self, Write};

use super::labelled;
use crate::exam::{Paper, Part, Sheet};
use crate::files::FileKind;
use crate::files::table::{Cell, Table, TableFile};
use crate::language::{Language, Text, text};

/// A workbook is built whole, in memory.
const MAX_SHEETS: u64 = 10_000;

pub(super) fn check_size(sheets: u64) -> io::Result<()> {
    if sheets > MAX_SHEETS { Err(text!("table-too-many-sheets", most = MAX_SHEETS).into()) } else { Ok(()) }
}

pub(super) fn write(paper: &Paper, sheets: &[Sheet], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let row = |sheet: &Sheet| {
        let answers = sheet.answers().map(|(_, answer)| Cell::Text(answer.to_string()));
        [Cell::Number(sheet.seed().get().into())].into_iter().chain(answers).collect()
    };
    let headings = ["u0".into()].into_iter().chain(Part::all().map(Text::from)).collect();
    let key = Table { title: text!("class-key"), headings, rows: sheets.iter().map(row).collect() };
    TableFile { tables: &[labelled(key, paper)], kind: FileKind::Workbook, language }.write_sealed(out)
}
