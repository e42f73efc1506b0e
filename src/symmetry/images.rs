//! A position under each board symmetry of its rules, ranked by s.

use super::{BoardSymmetry, PieceSymmetry, Symmetry, best_relabelling};
use crate::game::Position;

/// What is done to the pieces once a board symmetry has moved them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relabelling {
    /// This, whatever the board symmetry.
    Always(PieceSymmetry),
    /// Whichever makes s least. The least of these images is the normal form.
    Best,
}

/// What one board symmetry and its relabelling make of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    /// The two together.
    pub symmetry: Symmetry,
    /// The result.
    pub position: Position,
    /// From 1, by s and then by the piece in hand. Images that coincide share a rank, and no rank is skipped.
    pub rank: usize,
    /// The first board symmetry that gives the same result, if this is not the first.
    pub repeats: Option<BoardSymmetry>,
}

impl Relabelling {
    /// `rho`, with the relabelling that follows it on `position`.
    #[must_use]
    pub fn after(self, rho: BoardSymmetry, position: Position) -> Symmetry {
        match self {
            Self::Always(pi) => Symmetry { rho, pi },
            Self::Best => Symmetry { rho, pi: best_relabelling(rho.apply(position)) },
        }
    }
}

/// The images of `position`, in the order of [`BoardSymmetry::ALL`].
///
/// ```
/// use quarto_lab::symmetry::{Relabelling, images};
///
/// let images = images(".3c7/0.../..../.4.d".parse()?, Relabelling::Best);
/// let least = images.iter().find(|image| image.rank == 1).unwrap();
/// assert_eq!(least.position.to_string(), "..../.0.3/16.e/..b.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn images(position: Position, relabelling: Relabelling) -> Vec<Image> {
    let symmetries = position.rules().board_symmetries().iter().map(|&rho| relabelling.after(rho, position));
    let results: Vec<(Symmetry, Position)> = symmetries.map(|symmetry| (symmetry, symmetry.apply(position))).collect();
    let mut distinct: Vec<Position> = results.iter().map(|&(_, result)| result).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let ranked = |(index, &(symmetry, position)): (usize, &(Symmetry, Position))| {
        let rank = 1 + distinct.partition_point(|&other| other < position);
        let earlier = results[..index].iter().find(|&&(_, other)| other == position);
        Image { symmetry, position, rank, repeats: earlier.map(|(first, _)| first.rho) }
    };
    results.iter().enumerate().map(ranked).collect()
}
