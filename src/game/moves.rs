//! Giving and placing.

use std::fmt;

use super::{Cell, Digit, Piece};
use crate::language::{Text, text};

/// Half a turn: a player places the piece in hand, then gives one to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Hand this piece over.
    Give(Piece),
    /// Put the piece in hand on this cell.
    Place(Cell),
}

impl Move {
    /// "give 9" or "place C(12)".
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Give(piece) => text!("move-name-give", piece = piece),
            Self::Place(cell) => text!("move-name-place", cell = cell),
        }
    }

    /// The piece of a gift.
    #[must_use]
    pub const fn piece(self) -> Option<Piece> {
        if let Self::Give(piece) = self { Some(piece) } else { None }
    }

    /// The cell of a placement.
    #[must_use]
    pub const fn cell(self) -> Option<Cell> {
        if let Self::Place(cell) = self { Some(cell) } else { None }
    }

    /// The piece or the cell as a hex digit.
    #[must_use]
    pub fn hex(self) -> char {
        match self {
            Self::Give(piece) => piece.hex(),
            Self::Place(cell) => cell.hex(),
        }
    }
}

impl fmt::Display for Move {
    /// The words of a saved game and of the commands' output, which are the same in every language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Give(piece) => write!(f, "give {piece}"),
            Self::Place(cell) => write!(f, "place {cell}"),
        }
    }
}
