//! The ten lines.

use std::fmt;

use super::{CellSet, Traits};
use crate::language::{Text, text};

/// A row, a column or a diagonal.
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
    /// Rows 0 to 3, columns 0 to 3, the diagonal through C(0), the diagonal through C(3).
    pub const ALL: [Self; 10] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The row of C(0) … C(3).
    pub const BOTTOM_ROW: Self = Self(0);

    /// Its place in [`Line::ALL`].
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
            _ => 0x1248,
        })
    }

    /// Whether it is one of the two diagonals.
    #[must_use]
    pub const fn is_diagonal(self) -> bool {
        self.0 >= 8
    }

    /// "row 2", "column 0" or "diagonal ↘".
    #[must_use]
    pub fn name(self) -> Text {
        match self.0 {
            row @ 0..4 => text!("line-name-row", row = row),
            column @ 4..8 => text!("line-name-column", column = column - 4),
            8 => text!("line-name-falling-diagonal"),
            _ => text!("line-name-rising-diagonal"),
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
