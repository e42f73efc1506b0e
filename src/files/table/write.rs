//! Writing tables in which text stays text.

use std::io::{self, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::{Cell, FORMULA_SIGNS, TEXT_SIGN};
use crate::files::{BLANK_SEAL, FileKind, Sealing};
use crate::language::{Language, Text};

/// The widest column of a workbook, in characters.
const MAX_WIDTH: usize = 60;
/// Room for the longest answer, in a column that is yet to be filled in.
const BLANK_WIDTH: usize = 20;
/// Excel refuses a longer cell.
const MAX_CHARACTERS: usize = 32_767;

pub struct Table {
    /// The name of its worksheet.
    pub title: Text,
    pub headings: Vec<Text>,
    pub rows: Vec<Vec<Cell>>,
}

impl Cell {
    fn shown(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(_) if language == Language::French => self.typed().into_owned(),
            Self::Number(number) => number.to_string(),
            Self::Decimal(amount) => Text::decimal(*amount, 2).in_language(language),
        }
    }

    fn in_csv(&self, language: Language) -> String {
        match self {
            Self::Text(text) if text.starts_with(FORMULA_SIGNS) => format!("{TEXT_SIGN}{text}"),
            _ => self.shown(language),
        }
    }
}

/// What the spreadsheets of `language` expect between cells.
pub const fn csv_separator(language: Language) -> u8 {
    match language {
        Language::English => b',',
        Language::French => b';',
    }
}

/// A workbook with a worksheet for each table if `kind` says so, and else a CSV of the first.
pub struct TableFile<'a> {
    pub tables: &'a [Table],
    pub kind: FileKind,
    pub language: Language,
}

impl TableFile<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&if self.kind == FileKind::Workbook { self.workbook()? } else { self.csv(None)? })
    }

    /// The same with a seal: in the comment that ends a workbook's archive, or as the last heading of a CSV.
    pub fn write_sealed(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut sealing = Sealing::new(out);
        if self.kind != FileKind::Workbook {
            return sealing.finish(&self.csv(Some(BLANK_SEAL))?);
        }
        let bytes = self.workbook()?;
        // An archive ends with the length of its comment.
        sealing.write_all(&bytes[..bytes.len() - size_of::<u16>()])?;
        sealing.finish(&[&(BLANK_SEAL.len() as u16).to_le_bytes(), BLANK_SEAL.as_bytes()].concat())
    }

    fn csv(&self, last_heading: Option<&str>) -> io::Result<Vec<u8>> {
        let Self { tables, language, .. } = *self;
        let mut csv = csv::WriterBuilder::new().delimiter(csv_separator(language)).from_writer(Vec::new());
        let headings =
            tables[0].headings.iter().map(|heading| Cell::Text(heading.in_language(language)).in_csv(language));
        csv.write_record(headings.chain(last_heading.map(str::to_owned)))?;
        for row in &tables[0].rows {
            csv.write_record(row.iter().map(|cell| cell.in_csv(language)).chain(last_heading.map(|_| String::new())))?;
        }
        let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
        // Without this mark, Excel takes UTF-8 for Windows-1252.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }

    fn workbook(&self) -> io::Result<Vec<u8>> {
        let mut workbook = Workbook::new();
        for table in self.tables {
            fill(workbook.add_worksheet(), table, self.language).map_err(io::Error::other)?;
        }
        workbook.save_to_buffer().map_err(io::Error::other)
    }
}

fn fill(sheet: &mut Worksheet, table: &Table, language: Language) -> Result<(), XlsxError> {
    let as_text = Format::new().set_num_format("@");
    let as_heading = as_text.clone().set_bold();
    let as_decimal = Format::new().set_num_format("0.00");
    sheet.set_name(table.title.in_language(language))?.set_freeze_panes(1, 1)?.set_landscape();
    for (column, heading) in (0_u16..).zip(&table.headings) {
        let heading = heading.in_language(language);
        let cells = || table.rows.iter().map(|row| &row[usize::from(column)]);
        let longest = cells().map(|cell| cell.shown(language).chars().count()).max().filter(|&longest| longest > 0);
        let width = longest.unwrap_or(BLANK_WIDTH).max(heading.chars().count()).min(MAX_WIDTH);
        sheet.set_column_width(column, width as f64 + 2.0)?;
        sheet.write_string_with_format(0, column, heading, &as_heading)?;
        // So that a row which is added by hand is text too.
        if cells().all(|cell| matches!(cell, Cell::Text(_))) {
            sheet.set_column_format(column, &as_text)?;
        }
        for (row, cell) in (1..).zip(cells()) {
            match cell {
                Cell::Text(text) => {
                    let fitting: String = text.chars().take(MAX_CHARACTERS).collect();
                    sheet.write_string_with_format(row, column, fitting, &as_text)?
                }
                Cell::Number(number) => sheet.write_number(row, column, *number)?,
                Cell::Decimal(amount) => sheet.write_number_with_format(row, column, *amount, &as_decimal)?,
            };
        }
    }
    Ok(())
}
