//! The cells of a workbook or of a CSV. They are streamed, and only those that hold something are kept.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::{Cell, FORMULA_SIGNS, TEXT_SIGN, ods};
use crate::language::{Text, text};

/// More than the largest class has, with its titles.
const MAX_ROWS: usize = 11_000;
const MAX_COLUMNS: usize = 500;
/// In all the worksheets of a workbook.
const MAX_CELLS: usize = 2_000_000;
/// What a workbook may unpack to.
const MAX_UNPACKED_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Worksheet {
    pub is_hidden: bool,
    /// Those that hold something.
    pub rows: Vec<Row>,
    /// The first cell past the limits, such as `AI11001`. No such cell is kept.
    pub left_out: Option<String>,
    /// Whether it has a formula or a date, of which only the text is kept.
    pub has_computed_cell: bool,
    cells: usize,
}

pub struct Row {
    /// Counted from 1.
    pub number: usize,
    /// Those that hold something, each with the index of its column.
    pub cells: Vec<(usize, Cell)>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|(own, _)| *own == column).map(|(_, cell)| cell)
    }

    /// The text of each cell, up to the last that holds something.
    pub fn texts(&self) -> Vec<String> {
        let width = self.cells.iter().map(|(column, _)| column + 1).max().unwrap_or(0);
        let mut texts = vec![String::new(); width];
        self.cells.iter().for_each(|(column, cell)| texts[*column] = cell.typed().into_owned());
        texts
    }
}

impl Worksheet {
    /// The first `most` records of a CSV.
    pub fn of_csv(text: &str, separator: u8, most: usize) -> Self {
        let mut format = csv::ReaderBuilder::new();
        let reader = format.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        let mut sheet = Self::default();
        for (row, record) in reader.into_records().flatten().enumerate().take(most) {
            // The reader counts only the lines that end in a line feed.
            let line = record.position().map_or(0, |position| position.line() as usize - 1);
            for (column, cell) in record.iter().enumerate() {
                let unguarded = cell.strip_prefix(TEXT_SIGN).filter(|rest| rest.starts_with(FORMULA_SIGNS));
                sheet.put(row.max(line), column, Cell::Text(unguarded.unwrap_or(cell).to_owned()));
            }
        }
        sheet
    }

    /// Returns whether there is room for more after it. Rows and columns count from 0.
    pub(super) fn put(&mut self, row: usize, column: usize, cell: Cell) -> bool {
        let cell = match cell {
            Cell::Text(text) if text.trim().is_empty() => return true,
            Cell::Text(text) => Cell::Text(text.trim().to_owned()),
            number => number,
        };
        let number = row.saturating_add(1);
        let is_new_row = self.rows.last().is_none_or(|last| last.number != number);
        if column >= MAX_COLUMNS || self.cells >= MAX_CELLS || is_new_row && self.rows.len() >= MAX_ROWS {
            self.left_out.get_or_insert_with(|| format!("{}{number}", column_name(column)));
            return false;
        }
        match self.rows.last_mut().filter(|_| !is_new_row) {
            Some(last) => last.cells.push((column, cell)),
            None => self.rows.push(Row { number, cells: vec![(column, cell)] }),
        }
        self.cells += 1;
        true
    }

    /// The next worksheet of the same workbook.
    pub(super) fn after(sheets: &[Self]) -> Self {
        Self { cells: sheets.last().map_or(0, |last| last.cells), ..Self::default() }
    }

    /// With tabs between cells, and each row on the line of its number unless it is far below the last.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut last = 0;
        for row in &self.rows {
            text += &"\n".repeat(row.number.saturating_sub(last + 1).min(100));
            text += &row.texts().join("\t").replace(['\r', '\n'], " ");
            text.push('\n');
            last = row.number;
        }
        text
    }
}

/// A, B, …, Z, AA, …
pub fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.to_string() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}

/// The worksheets of an .xlsx or an .ods, or None if `bytes` are neither.
pub fn read_workbook(bytes: &[u8]) -> Option<Result<Vec<Worksheet>, Text>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut media_type = String::new();
    archive.by_name("mimetype").map(|entry| entry.take(100).read_to_string(&mut media_type)).ok();
    let is_ods = media_type.contains("opendocument.spreadsheet");
    if !is_ods && archive.index_for_name("xl/workbook.xml").is_none() {
        return None;
    }
    let sheets = if is_ods {
        archive.by_name("content.xml").ok().and_then(|content| ods::read(content.take(MAX_UNPACKED_BYTES)).ok())
    } else {
        unpacks_within_limit(&mut archive).then(|| read_xlsx(bytes).ok()).flatten()
    };
    Some(sheets.ok_or_else(|| text!("table-damaged")))
}

/// The library holds all of a workbook's strings at once, and the sizes that an archive states may be false.
fn unpacks_within_limit(archive: &mut ZipArchive<Cursor<&[u8]>>) -> bool {
    (0..archive.len())
        .try_fold(MAX_UNPACKED_BYTES, |room, index| {
            room.checked_sub(io::copy(&mut archive.by_index(index).ok()?.take(room + 1), &mut io::sink()).ok()?)
        })
        .is_some()
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<Worksheet>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    let mut described = workbook.sheets_metadata().to_vec();
    described.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for description in described {
        let mut sheet = Worksheet::after(&sheets);
        sheet.is_hidden = description.visible != SheetVisible::Visible;
        let mut cells = workbook.worksheet_cells_reader(&description.name)?;
        while let Some(found) = cells.next_cell_with_formula()? {
            let value = Data::from(found.value);
            sheet.has_computed_cell |= found.formula.is_some() || matches!(value, Data::DateTime(_));
            sheet.put(found.pos.0 as usize, found.pos.1 as usize, cell_of(value));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn cell_of(value: Data) -> Cell {
    match value {
        Data::Float(number) if number.is_finite() => Cell::Number(number),
        Data::DateTime(date) => Cell::Text(match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        }),
        other => Cell::Text(other.to_string()),
    }
}
