//! The sixteen cells.

use std::fmt;

use super::Digit;
use crate::language::verbatim;

/// A cell C(4i + j), with coordinates (i, j). The exam draws them so:
///
/// ```text
/// C(15) C(14) C(13) C(12)
/// C(11) C(10) C(9)  C(8)
/// C(7)  C(6)  C(5)  C(4)
/// C(3)  C(2)  C(1)  C(0)
/// ```
///
/// ```
/// use quarto_lab::game::{Cell, Digit};
///
/// assert_eq!(Cell::at(3, 1).number(), 13);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell (i, j), each coordinate taken modulo 4.
    #[must_use]
    pub const fn at(i: u8, j: u8) -> Self {
        Self((i & 3) << 2 | j & 3)
    }

    /// The coordinate i: 0 is the bottom row.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 >> 2
    }

    /// The coordinate j: 0 is the column on the right.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 & 3
    }
}

impl Digit for Cell {
    fn from_low_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "C({})", self.0)
    }
}

verbatim!(Cell);
