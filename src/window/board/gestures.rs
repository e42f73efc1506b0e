//! What a click or a drag means, in play and in free editing.

use crate::game::{Move, Piece, Position, Spot};
use crate::language::text;
use crate::notation::Origin;
use crate::window::state::Change;
use crate::window::view::{Action, View};

#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Spot),
    Drop(Piece, Spot),
    /// A right click on the move that is pointed at.
    Why,
}

#[derive(Default)]
pub struct Editor {
    /// The piece that has been picked up.
    pub held: Option<Piece>,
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
            Self::Drop(..) | Self::Why => Vec::new(),
        }
    }
}

impl Editor {
    /// A first click picks a piece up and a second puts it down. A click on a gap in the tray calls its piece back.
    pub fn make(&mut self, gesture: Gesture, view: &View<'_>) {
        let position = view.lab.position();
        let stays_in_tray = |held: Piece, spot: Spot| matches!(spot, Spot::Tray(_)) && position.pool().contains(held);
        let (piece, spot) = match (gesture, self.held.take()) {
            (Gesture::Why, _) => return,
            (Gesture::Drop(piece, spot), _) => (piece, spot),
            (Gesture::Click(spot), Some(held)) if !stays_in_tray(held, spot) => (held, spot),
            (Gesture::Click(spot @ Spot::Tray(piece)), _) if spot.piece(position).is_none() => (piece, spot),
            (Gesture::Click(spot), held) => {
                self.held = spot.piece(position).filter(|&piece| Some(piece) != held);
                return;
            }
        };
        match position.edited(piece, spot) {
            Ok(edited) if edited == position => {}
            Ok(edited) => view.ask(Change::SetUp(Origin::Fixed(edited))),
            Err(why) => view.ask(Action::Complain(text!("edit-impossible", cause = &why))),
        }
    }
}
