//! The symmetries that leave a position as it is.

use super::{PieceSymmetry, Symmetry};
use crate::game::Position;

/// The subgroup that fixes a position, its piece in hand included.
///
/// ```
/// use quarto_lab::symmetry::Stabiliser;
///
/// let stabiliser = Stabiliser::of("..../..../..../....:0".parse()?);
/// assert_eq!(stabiliser.members.len(), 32 * 24);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stabiliser {
    /// By board symmetry, and then from the plainest relabelling: the identity comes first.
    pub members: Vec<Symmetry>,
}

impl Stabiliser {
    /// That of `position`, among the symmetries of its rules.
    #[must_use]
    pub fn of(position: Position) -> Self {
        let kept = Symmetry::all().filter(|symmetry| symmetry.rho.keeps(position.rules()));
        let mut members: Vec<Symmetry> = kept.filter(|symmetry| symmetry.apply(position) == position).collect();
        members.sort_by_key(|member| (member.rho, changes(member.pi)));
        Self { members }
    }

    /// The members that share each board symmetry. There are as many for each.
    pub fn by_board_symmetry(&self) -> impl Iterator<Item = &[Symmetry]> {
        self.members.chunk_by(|a, b| a.rho == b.rho)
    }

    /// `0..1/.67./c..d/....`, which is its own mirror image once the top of each piece is inverted.
    #[must_use]
    pub fn example() -> Position {
        "0..1/.67./c..d/....".parse().expect("it is a position")
    }
}

/// How many attributes `pi` moves, and how many it inverts.
fn changes(pi: PieceSymmetry) -> (usize, usize) {
    (pi.attribute_cycles().concat().len(), pi.inverted_attributes().len())
}
