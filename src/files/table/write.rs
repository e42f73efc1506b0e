//! Writing tables in which text stays text.

use std::io::{self, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::{FORMULA_SIGNS, TEXT_SIGN};
use crate::language::{Language, Text};

/// The widest column of a workbook, in characters.
const MAX_WIDTH: usize = 60;
/// Room for the longest answer, in a column that is yet to be filled in.
const BLANK_WIDTH: usize = 20;
/// Excel refuses a longer cell.
const MAX_CHARACTERS: usize = 32_767;

pub enum Cell {
    /// In a workbook, what is later typed there stays text too.
    Text(String),
    Whole(u64),
    /// Shown with two places.
    Decimal(f64),
}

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
            Self::Whole(number) => number.to_string(),
            Self::Decimal(amount) => Text::decimal(*amount, 2).in_language(language),
        }
    }

    fn in_csv(&self, language: Language) -> String {
        let shown = self.shown(language);
        if shown.starts_with(FORMULA_SIGNS) { format!("{TEXT_SIGN}{shown}") } else { shown }
    }
}

/// What the spreadsheets of `language` expect between cells.
pub const fn csv_separator(language: Language) -> u8 {
    match language {
        Language::English => b',',
        Language::French => b';',
    }
}

/// One table under another, with an empty row between.
pub fn write_csv(tables: &[Table], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut blocks = Vec::new();
    for table in tables {
        let mut csv = csv::WriterBuilder::new().delimiter(csv_separator(language)).from_writer(Vec::new());
        csv.write_record(table.headings.iter().map(|heading| heading.in_language(language)))?;
        for row in &table.rows {
            csv.write_record(row.iter().map(|cell| cell.in_csv(language)))?;
        }
        blocks.push(csv.into_inner().map_err(csv::IntoInnerError::into_error)?);
    }
    let bytes = blocks.join(&b'\n');
    // Without this mark, Excel takes UTF-8 for Windows-1252.
    if !bytes.is_ascii() {
        write!(out, "\u{feff}")?;
    }
    out.write_all(&bytes)
}

/// An .xlsx with a worksheet for each table.
pub fn write_workbook(tables: &[Table], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut workbook = Workbook::new();
    for table in tables {
        fill(workbook.add_worksheet(), table, language).map_err(io::Error::other)?;
    }
    out.write_all(&workbook.save_to_buffer().map_err(io::Error::other)?)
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
                Cell::Whole(number) => sheet.write_number(row, column, *number as f64)?,
                Cell::Decimal(amount) => sheet.write_number_with_format(row, column, *amount, &as_decimal)?,
            };
        }
    }
    Ok(())
}
