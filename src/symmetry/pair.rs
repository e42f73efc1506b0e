//! A board symmetry and a piece symmetry together.

use super::{BoardSymmetry, PieceSymmetry};
use crate::game::{Move, Position, Rules};

/// A pair (ρ, π): the piece p on cell c becomes π(p) on ρ(c).
///
/// ```
/// use quarto_lab::symmetry::equivalence;
///
/// let from = "12../..../..../....".parse()?;
/// let to = "..../..../..../..03".parse()?;
/// let symmetry = equivalence(from, to)?;
/// assert_eq!(symmetry.apply(from), to);
/// assert_eq!(symmetry.inverse().apply(to), from);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Moves the cells.
    pub rho: BoardSymmetry,
    /// Relabels the pieces.
    pub pi: PieceSymmetry,
}

impl Symmetry {
    /// How many there are: 32 × 384.
    pub const COUNT: u32 = 12_288;

    /// How many of them keep `rules`: all, or 8 × 384 with squares.
    #[must_use]
    pub const fn count_under(rules: Rules) -> u32 {
        Self::COUNT / BoardSymmetry::ALL.len() as u32 * rules.board_symmetries().len() as u32
    }

    /// All of them.
    pub fn all() -> impl Iterator<Item = Self> {
        PieceSymmetry::all().flat_map(|pi| BoardSymmetry::ALL.map(|rho| Self { rho, pi }))
    }

    /// π ∘ γ ∘ ρ⁻¹.
    #[must_use]
    pub fn apply(self, position: Position) -> Position {
        self.pi.apply(self.rho.apply(position))
    }

    /// The move that does to the image of a position what `play` does to the position.
    #[must_use]
    pub fn play(self, play: Move) -> Move {
        match play {
            Move::Give(piece) => Move::Give(self.pi.piece(piece)),
            Move::Place(cell) => Move::Place(self.rho.cell(cell)),
        }
    }

    /// This symmetry, then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self { rho: self.rho.then(next.rho), pi: self.pi.then(next.pi) }
    }

    /// The symmetry that undoes it.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { rho: self.rho.inverse(), pi: self.pi.inverse() }
    }
}
