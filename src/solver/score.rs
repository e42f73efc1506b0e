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

    /// Whether a node with `empties` empty cells reaches this target, if that needs no search. A *trap* is a safe turn
    /// that leaves the opponent none.
    #[inline(always)]
    pub fn settled(self, empties: usize, has_trap: bool, has_safe_turn: bool) -> Option<bool> {
        if has_trap {
            Some(Self::win(empties, 3) >= self)
        } else if Self::win(empties, 5) < self {
            Some(false)
        } else if Self::loss(empties, 2) >= self {
            Some(true)
        } else if !has_safe_turn || Self::loss(empties, 4) >= self {
            Some(has_safe_turn)
        } else {
            None
        }
    }
}
