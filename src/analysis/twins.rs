//! Moves that a symmetry of their position makes equal.

use crate::game::{Move, Position};
use crate::symmetry::{normal_form, relabelled};

/// The legal moves of `position`, in groups. Two share a group when a symmetry that leaves the position as it is
/// turns one into the other.
///
/// ```
/// use quarto_lab::{analysis::equal_moves, game::Position};
///
/// assert_eq!(equal_moves(Position::START).len(), 1);
/// assert_eq!(equal_moves("..../..../..../....:0".parse()?).len(), 2); // on a diagonal, or off both
/// # Ok::<(), quarto_lab::notation::PositionError>(())
/// ```
#[must_use]
pub fn equal_moves(position: Position) -> Vec<Vec<Move>> {
    let pattern = relabelled(position);
    let symmetries = position.rules().board_symmetries().iter();
    let stabiliser: Vec<_> = symmetries.filter(|rho| relabelled(rho.apply(position)) == pattern).collect();
    // Two placements can lead to equivalent boards by chance, with no symmetry of the position behind it.
    let class_of = |play: Move| match play {
        Move::Give(_) => normal_form(position.after(play)).position,
        Move::Place(cell) => {
            let least = stabiliser.iter().map(|rho| rho.cell(cell)).fold(cell, Ord::min);
            position.after(Move::Place(least))
        }
    };
    let mut classed: Vec<(Position, Move)> = position.moves().map(|play| (class_of(play), play)).collect();
    classed.sort_unstable();
    let groups = classed.chunk_by(|(one, _), (other, _)| one == other);
    groups.map(|group| group.iter().map(|&(_, play)| play).collect()).collect()
}
