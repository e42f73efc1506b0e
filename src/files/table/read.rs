//! The cells of a workbook or of a CSV.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader};

use super::{FORMULA_SIGNS, TEXT_SIGN};
use crate::files::binary::Binary;
use crate::files::{MAX_TEXT_BYTES, read_text_from};
use crate::language::text;

/// The most cells in the rectangle that a worksheet uses.
const MAX_CELLS: usize = 2_000_000;

/// The text of each cell, row by row.
pub type Rows = Vec<Vec<String>>;

/// A file that may hold a table.
pub enum Saved {
    /// Each of its worksheets.
    Workbook(Vec<Rows>),
    Text(String),
}

impl Saved {
    pub fn read(source: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
        let damaged = || io::Error::from(text!("table-damaged"));
        match calamine::open_workbook_auto_from_rs(Cursor::new(bytes.as_slice())) {
            Ok(mut workbook) => {
                let names = workbook.sheet_names();
                let sheets = names.iter().map(|name| rows_of(&workbook.worksheet_range(name).map_err(|_| damaged())?));
                sheets.collect::<io::Result<_>>().map(Self::Workbook)
            }
            Err(_) if matches!(Binary::recognise(&bytes), Some(Binary::Workbook)) => Err(damaged()),
            Err(_) => read_text_from(bytes.as_slice()).map(Self::Text),
        }
    }

    /// The rows of a CSV. Empty lines are left out.
    pub fn split(text: &str, separator: u8) -> Rows {
        let mut format = csv::ReaderBuilder::new();
        let reader = format.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        reader.into_records().flatten().map(|record| record.iter().map(unguarded).collect()).collect()
    }

    /// All that it holds, with tabs between a workbook's cells.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Workbook(sheets) => sheets.iter().flatten().map(|row| row.join("\t") + "\n").collect(),
            Self::Text(text) => text.into(),
        }
    }
}

fn unguarded(cell: &str) -> String {
    cell.strip_prefix(TEXT_SIGN).filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell).trim().to_owned()
}

fn rows_of(sheet: &Range<Data>) -> io::Result<Rows> {
    if sheet.width() * sheet.height() > MAX_CELLS {
        return Err(text!("table-too-large", cells = MAX_CELLS).into());
    }
    Ok(sheet.rows().map(|row| row.iter().map(text_of).collect()).collect())
}

/// What was typed is lost once `12,10` has become a decimal or `3/4` a date, so these read as a spreadsheet's error.
fn text_of(cell: &Data) -> String {
    match cell {
        Data::Float(number) if number.fract() != 0.0 => format!("#NUM! {number}"),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => "#VALUE! date".to_owned(),
        _ => cell.to_string().trim().to_owned(),
    }
}
