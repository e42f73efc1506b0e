//! Setting a position up by moving pieces freely.

use super::{Cell, IllegalPosition, Move, Piece, Position};

/// A place where a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// On the board.
    Cell(Cell),
    /// The place of this piece among those that are still to be given.
    Tray(Piece),
    /// Handed over, and still to be placed.
    Hand,
}

impl Spot {
    /// The piece that is here in `position`.
    #[must_use]
    pub fn piece(self, position: Position) -> Option<Piece> {
        match self {
            Self::Cell(cell) => position.board().piece_on(cell),
            Self::Tray(piece) => position.pool().contains(piece).then_some(piece),
            Self::Hand => position.hand(),
        }
    }

    /// The move that pointing here stands for, legal or not.
    #[must_use]
    pub const fn play(self) -> Option<Move> {
        match self {
            Self::Cell(cell) => Some(Move::Place(cell)),
            Self::Tray(piece) => Some(Move::Give(piece)),
            Self::Hand => None,
        }
    }
}

impl Position {
    /// Free editing: `piece` leaves its spot for `to`, and whatever was there goes back to the tray. So does the piece
    /// in hand if the edit completes a line. The only edit refused is to hand a piece over on a board that stays won.
    pub fn edited(self, piece: Piece, to: Spot) -> Result<Self, IllegalPosition> {
        let board = self.board().without(piece);
        let hand = self.hand().filter(|&held| held != piece);
        match to {
            Spot::Cell(cell) => {
                let board = board.edited(cell, piece);
                if board.is_won() { Ok(board.into()) } else { Self::new(board, hand) }
            }
            Spot::Tray(_) => Self::new(board, hand),
            Spot::Hand => Self::new(board, Some(piece)),
        }
    }
}
