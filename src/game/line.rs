//! The ten lines.

use std::fmt;

use super::CellSet;

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u8);

impl Line {
    /// Rows 0 to 3, columns 0 to 3, the diagonal through C(0), the diagonal through C(3).
    pub const ALL: [Self; 10] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The row of C(0) … C(3).
    pub const BOTTOM_ROW: Self = Self(0);

    /// Its place in [`Line::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its four cells.
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(match self.0 {
            row @ 0..4 => 0x000f << (4 * row),
            column @ 4..8 => 0x1111 << (column - 4),
            8 => 0x8421,
            _ => 0x1248,
        })
    }

    /// Whether it is one of the two diagonals.
    pub const fn is_diagonal(self) -> bool {
        self.0 >= 8
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            row @ 0..4 => write!(f, "row {row}"),
            column @ 4..8 => write!(f, "column {}", column - 4),
            8 => f.write_str("diagonal ↘"),
            _ => f.write_str("diagonal ↗"),
        }
    }
}
