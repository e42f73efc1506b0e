//! The ten lines, and the nine squares that can count as lines.

use std::fmt;

use super::{CellSet, Traits};
use crate::language::{Text, text};
use crate::lookup::tabulate;

/// Four cells that win together: a row, a column, a diagonal, or under [`Rules::Squares`](super::Rules) a 2×2 square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u8);

/// A line whose four pieces agree, and what they agree in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Completion {
    /// The line.
    pub line: Line,
    /// The traits that its four pieces share.
    pub traits: Traits,
}

impl Line {
    /// The exam's ten: rows 0 to 3, columns 0 to 3, the diagonal through C(0), the diagonal through C(3).
    /// [`Rules::lines`](super::Rules::lines) has those of either rule.
    pub const ALL: [Self; 10] = tabulate!(10, Self(0), |index| Self(index as u8));

    /// The nine squares, by their lowest cell.
    pub const SQUARES: [Self; 9] = tabulate!(9, Self(0), |index| Self(10 + index as u8));

    pub(super) const WITH_SQUARES: [Self; 19] = tabulate!(19, Self(0), |index| Self(index as u8));

    /// The row of C(0) … C(3).
    pub const BOTTOM_ROW: Self = Self(0);

    /// Its place in [`Rules::lines`](super::Rules::lines).
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its four cells.
    #[must_use]
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(match self.0 {
            row @ 0..4 => 0x000f << (4 * row),
            column @ 4..8 => 0x1111 << (column - 4),
            8 => 0x8421,
            9 => 0x1248,
            square => 0x0033 << (4 * ((square - 10) / 3) + (square - 10) % 3),
        })
    }

    /// Whether it is one of the two diagonals.
    #[must_use]
    pub const fn is_diagonal(self) -> bool {
        matches!(self.0, 8 | 9)
    }

    /// Whether it is a 2×2 square.
    #[must_use]
    pub const fn is_square(self) -> bool {
        self.0 >= 10
    }

    /// "row 2", "column 0", "diagonal ↘" or "top left square".
    #[must_use]
    pub fn name(self) -> Text {
        match self.0 {
            row @ 0..4 => text!("line-name-row", row = row),
            column @ 4..8 => text!("line-name-column", column = column - 4),
            8 => text!("line-name-falling-diagonal"),
            9 => text!("line-name-rising-diagonal"),
            10 => text!("line-name-square-bottom-right"),
            11 => text!("line-name-square-bottom"),
            12 => text!("line-name-square-bottom-left"),
            13 => text!("line-name-square-right"),
            14 => text!("line-name-square-centre"),
            15 => text!("line-name-square-left"),
            16 => text!("line-name-square-top-right"),
            17 => text!("line-name-square-top"),
            _ => text!("line-name-square-top-left"),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl Completion {
    /// "row 2, all tall and dark; column 0, all round", to be read after a colon.
    #[must_use]
    pub fn describe_all(completions: impl IntoIterator<Item = Self>) -> Text {
        Text::clauses(completions.into_iter().map(Self::description))
    }

    fn description(self) -> Text {
        text!("line-completion", line = self.line.name(), traits = Text::conjunction(self.traits.plural_words()))
    }
}
