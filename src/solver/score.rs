//! An outcome as one number that stays the same along the best line.

/// 0 is a draw. A win scores the number of cells that were empty before the winning piece was placed, so a faster win
/// scores more; a loss scores the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub i8);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const SLOWEST_WIN: Self = Self(1);

    /// A win by the `placement`-th piece from now, or a draw if the `empties` cells are full before that.
    pub const fn win(empties: usize, placement: usize) -> Self {
        Self((empties + 1).saturating_sub(placement) as i8)
    }

    /// The same, lost.
    pub const fn loss(empties: usize, placement: usize) -> Self {
        Self(-Self::win(empties, placement).0)
    }

    /// The target that the opponent must miss for the player to reach this one.
    pub const fn denial(self) -> Self {
        Self(1 - self.0)
    }
}
