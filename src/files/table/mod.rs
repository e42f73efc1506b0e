//! Tables, as spreadsheets save and open them.

mod read;
mod write;

pub use read::{Rows, Saved};
pub use write::{Cell, Table, csv_separator, write_csv, write_workbook};

/// A spreadsheet would take a cell of a CSV that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// Stands before such a cell.
const TEXT_SIGN: char = '\'';
