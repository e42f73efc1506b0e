//! Whether two positions are the same up to symmetry, with the proof either way.

use super::{BoardSymmetry, Symmetry, best_relabelling};
use crate::game::{PieceCount, Position};

/// The simplest reason why two positions are not equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    /// One board holds more pieces.
    #[error("the numbers of pieces differ ({0} and {1})")]
    PieceCounts(PieceCount, PieceCount),
    /// One is to place and the other to choose.
    #[error("only one has a piece in hand")]
    Hand,
    /// The occupied cells make different patterns.
    #[error("no board symmetry matches the occupied cells")]
    Cells,
    /// The patterns are the same but the pieces are not.
    #[error("the cells match but no relabelling does")]
    Pieces,
}

/// A symmetry that takes `from` to `to`, with the plainest ρ that does, or the reason why there is none.
pub fn equivalence(from: Position, to: Position) -> Result<Symmetry, Difference> {
    if from.board().count() != to.board().count() {
        return Err(Difference::PieceCounts(from.board().count(), to.board().count()));
    }
    if from.hand().is_some() != to.hand().is_some() {
        return Err(Difference::Hand);
    }
    let back = best_relabelling(to).inverse();
    let mut difference = Difference::Cells;
    for rho in BoardSymmetry::ALL {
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
