//! The way to the normal form, in steps that a person can follow.

use super::{BoardSymmetry, Symmetry, normal_form, relabelled};
use crate::game::Position;

/// One step from a position to its normal form, under the board symmetry that wins.
///
/// ```
/// use quarto_lab::symmetry::NormalStep;
///
/// let position = ".3c7/0.../..../.4.d".parse()?;
/// let sorting = NormalStep::SortWords.stage(position);
/// assert_eq!(sorting.before, NormalStep::Invert.stage(position).after);
/// assert_eq!(sorting.after.to_string(), "..../.0.3/16.e/..b.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum NormalStep {
    /// The position as it is.
    #[default]
    Start,
    /// The board symmetry moves the pieces.
    MoveCells,
    /// Attributes are inverted, so that the first piece is P(0).
    Invert,
    /// The attributes are reordered, so that w₀ ≥ w₁ ≥ w₂ ≥ w₃.
    SortWords,
    /// The result is the least of the [`candidates`].
    KeepLeast,
}

/// What one [`NormalStep`] does to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What the steps before it left.
    pub before: Position,
    /// What it applies.
    pub symmetry: Symmetry,
    /// What it leaves.
    pub after: Position,
}

impl NormalStep {
    /// In order.
    pub const ALL: [Self; 5] = [Self::Start, Self::MoveCells, Self::Invert, Self::SortWords, Self::KeepLeast];

    /// The step after it.
    #[must_use]
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The step before it.
    #[must_use]
    pub fn previous(self) -> Option<Self> {
        Self::ALL[..self as usize].last().copied()
    }

    /// This step on the way from `position` to its normal form.
    #[must_use]
    pub fn stage(self, position: Position) -> Stage {
        let whole = normal_form(position).symmetry;
        let earlier = &Self::ALL[..self as usize];
        let before = earlier.iter().fold(position, |position, step| step.part_of(whole).apply(position));
        let symmetry = self.part_of(whole);
        Stage { before, symmetry, after: symmetry.apply(before) }
    }

    fn part_of(self, whole: Symmetry) -> Symmetry {
        let identity = Symmetry::default();
        let inversion = whole.pi.inversion();
        match self {
            Self::Start | Self::KeepLeast => identity,
            Self::MoveCells => Symmetry { rho: whole.rho, ..identity },
            Self::Invert => Symmetry { pi: inversion, ..identity },
            Self::SortWords => Symmetry { pi: inversion.inverse().then(whole.pi), ..identity },
        }
    }
}

/// What each board symmetry of its rules and then the best relabelling make of `position`, from the least: its normal
/// form.
#[must_use]
pub fn candidates(position: Position) -> Vec<(Position, BoardSymmetry)> {
    let symmetries = position.rules().board_symmetries().iter();
    let mut candidates: Vec<_> = symmetries.map(|&rho| (relabelled(rho.apply(position)), rho)).collect();
    candidates.sort_unstable();
    candidates
}
