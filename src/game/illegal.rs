//! What the rules forbid.

use super::{Cell, Game, Piece};
use crate::language::{Text, text};

/// Why pieces cannot stand as described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum IllegalPosition {
    /// One piece on two cells.
    PieceTwice(Piece, Cell, Cell),
    /// The piece in hand is on the board too.
    HandOnBoard(Piece, Cell),
    /// Nothing is handed over once a line is complete.
    HandAfterEnd(Piece),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum IllegalMove {
    /// The game has stopped.
    GameOver,
    /// A gift, when a piece is to be placed.
    MustPlace(Piece),
    /// A placement, when a piece is to be chosen.
    MustGive,
    /// The cell is taken.
    Occupied(Cell),
    /// The piece is on the board.
    Placed(Piece),
    /// The move is legal, but the game's record is full.
    TooManyMoves,
}

impl From<&IllegalPosition> for Text {
    fn from(illegal: &IllegalPosition) -> Self {
        match *illegal {
            IllegalPosition::PieceTwice(piece, first, second) => {
                text!("illegal-position-piece-twice", piece = piece, first = first, second = second)
            }
            IllegalPosition::HandOnBoard(piece, cell) => {
                text!("illegal-position-hand-on-board", piece = piece, cell = cell)
            }
            IllegalPosition::HandAfterEnd(piece) => text!("illegal-position-hand-after-end", piece = piece),
        }
    }
}

impl From<IllegalPosition> for Text {
    fn from(illegal: IllegalPosition) -> Self {
        Self::from(&illegal)
    }
}

impl From<&IllegalMove> for Text {
    fn from(illegal: &IllegalMove) -> Self {
        match *illegal {
            IllegalMove::GameOver => text!("illegal-move-game-over"),
            IllegalMove::MustPlace(piece) => text!("illegal-move-must-place", piece = piece),
            IllegalMove::MustGive => text!("illegal-move-must-give"),
            IllegalMove::Occupied(cell) => text!("illegal-move-occupied", cell = cell),
            IllegalMove::Placed(piece) => text!("illegal-move-placed", piece = piece),
            IllegalMove::TooManyMoves => text!("illegal-move-too-many", most = Self::verbatim(Game::MAX_MOVES)),
        }
    }
}

impl From<IllegalMove> for Text {
    fn from(illegal: IllegalMove) -> Self {
        Self::from(&illegal)
    }
}
