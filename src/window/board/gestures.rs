//! What a click or a drag means, in play and in free editing.

use crate::game::{Cell, Move, Piece, Position};
use crate::notation::Origin;
use crate::window::lab::Lab;

/// A place where a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spot {
    Cell(Cell),
    /// The place of this piece in the tray.
    Tray(Piece),
    Hand,
}

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Click(Spot),
    Drop(Piece, Spot),
}

#[derive(Default)]
pub(super) struct Editor {
    /// The piece that has been picked up.
    pub held: Option<Piece>,
}

impl Spot {
    pub fn piece(self, position: Position) -> Option<Piece> {
        match self {
            Self::Cell(cell) => position.board().piece_on(cell),
            Self::Tray(piece) => position.pool().contains(piece).then_some(piece),
            Self::Hand => position.hand(),
        }
    }

    /// The move that a click here stands for, legal or not.
    pub fn play(self) -> Option<Move> {
        match self {
            Self::Cell(cell) => Some(Move::Place(cell)),
            Self::Tray(piece) => Some(Move::Give(piece)),
            Self::Hand => None,
        }
    }
}

impl Gesture {
    /// Dragging from the tray to a cell gives and places at once, unless the placing is the engine's.
    pub fn moves(self, position: Position, against_engine: bool) -> Vec<Move> {
        match self {
            Self::Click(spot) => spot.play().into_iter().collect(),
            Self::Drop(piece, Spot::Cell(cell)) if position.hand() == Some(piece) => vec![Move::Place(cell)],
            Self::Drop(piece, Spot::Cell(cell)) if !against_engine && position.board().piece_on(cell).is_none() => {
                vec![Move::Give(piece), Move::Place(cell)]
            }
            Self::Drop(piece, Spot::Cell(_) | Spot::Hand) if position.hand() != Some(piece) => vec![Move::Give(piece)],
            Self::Drop(..) => Vec::new(),
        }
    }
}

impl Editor {
    /// A first click picks a piece up and a second puts it down. A click on a gap in the tray calls its piece back.
    pub fn apply(&mut self, gesture: Gesture, lab: &mut Lab) {
        let position = lab.position();
        let (piece, spot) = match (gesture, self.held.take()) {
            (Gesture::Drop(piece, spot), _) => (piece, spot),
            (Gesture::Click(spot), Some(held)) if !matches!(spot, Spot::Tray(_)) || !position.pool().contains(held) => {
                (held, spot)
            }
            (Gesture::Click(spot @ Spot::Tray(piece)), _) if spot.piece(position).is_none() => (piece, spot),
            (Gesture::Click(spot), held) => {
                return self.held = spot.piece(position).filter(|&piece| Some(piece) != held);
            }
        };
        let (board, hand) = (position.board(), position.hand().filter(|&hand| hand != piece));
        let lifted = board.cell_of(piece).map_or(board, |cell| board.cleared(cell));
        let edited = match spot {
            Spot::Cell(cell) => {
                // A line that the edit completes ends the game, and the piece in hand goes back to the tray.
                let board = board.edited(cell, piece);
                Position::new(board, hand.filter(|_| !board.is_won()))
            }
            Spot::Tray(_) => Position::new(lifted, hand),
            Spot::Hand => Position::new(lifted, Some(piece)),
        };
        match edited {
            Ok(edited) if edited != position => _ = lab.set_up(Origin::Fixed(edited)),
            Ok(_) => {}
            Err(why) => lab.complain(format!("That is not possible: {why}.")),
        }
    }
}
