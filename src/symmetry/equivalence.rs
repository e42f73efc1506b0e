//! Whether two positions are the same up to symmetry, with the proof either way.

use super::{Symmetry, best_relabelling};
use crate::game::{PieceCount, Position};
use crate::language::{Text, text};

/// The simplest reason why two positions are not equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Difference {
    /// They are not the same game.
    Rules,
    /// One board holds more pieces.
    PieceCounts(PieceCount, PieceCount),
    /// One is to place and the other to choose.
    Hand,
    /// The occupied cells make different patterns.
    Cells,
    /// The patterns are the same but the pieces are not.
    Pieces,
}

/// A symmetry that takes `from` to `to`, with the plainest ρ that does, or the reason why there is none.
pub fn equivalence(from: Position, to: Position) -> Result<Symmetry, Difference> {
    if from.rules() != to.rules() {
        return Err(Difference::Rules);
    }
    if from.board().count() != to.board().count() {
        return Err(Difference::PieceCounts(from.board().count(), to.board().count()));
    }
    if from.hand().is_some() != to.hand().is_some() {
        return Err(Difference::Hand);
    }
    let back = best_relabelling(to).inverse();
    let mut difference = Difference::Cells;
    for &rho in from.rules().board_symmetries() {
        let moved = rho.apply(from);
        if moved.board().occupied() == to.board().occupied() {
            let pi = best_relabelling(moved).then(back);
            if pi.apply(moved) == to {
                return Ok(Symmetry { rho, pi });
            }
            difference = Difference::Pieces;
        }
    }
    Err(difference)
}

impl From<&Difference> for Text {
    fn from(difference: &Difference) -> Self {
        match *difference {
            Difference::PieceCounts(first, second) => text!("difference-piece-counts", first = first, second = second),
            Difference::Rules => text!("difference-rules"),
            Difference::Hand => text!("difference-hand"),
            Difference::Cells => text!("difference-cells"),
            Difference::Pieces => text!("difference-pieces"),
        }
    }
}
