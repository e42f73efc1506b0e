//! Tables, as spreadsheets save and open them.

mod ods;
mod read;
mod write;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use read::{Row, Worksheet, column_name, read_workbook};
pub use write::{Table, TableFile, csv_separator};

/// A spreadsheet would take a cell of a CSV that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// Stands before such a cell.
const TEXT_SIGN: char = '\'';

/// What a cell of a table holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// In a workbook, what is later typed there stays text too.
    Text(String),
    /// A number, with all its digits.
    Number(f64),
    /// A number that is shown with two places.
    Decimal(f64),
}

impl Cell {
    /// An empty one.
    pub const BLANK: Self = Self::Text(String::new());

    /// As it may have been typed: a French spreadsheet makes a decimal number of `12,10`.
    #[must_use]
    pub fn typed(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) | Self::Decimal(number) => number.to_string().replace('.', ",").into(),
        }
    }
}
