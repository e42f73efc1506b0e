//! How many pieces a board holds.

use std::fmt;

use super::CellSet;
use crate::language::verbatim;

/// A number of pieces, from 0 to 16: the exam's d and ℓ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceCount(u8);

impl PieceCount {
    /// Sixteen: a full board.
    pub const FULL: Self = Self(16);

    /// `count` pieces, if that is at most 16.
    #[must_use]
    pub const fn new(count: u8) -> Option<Self> {
        if count <= 16 { Some(Self(count)) } else { None }
    }

    /// `count` pieces, or 16 if it is more.
    #[must_use]
    pub const fn clamped(count: u8) -> Self {
        Self(if count <= 16 { count } else { 16 })
    }

    /// One on each of `cells`.
    pub(super) const fn of(cells: CellSet) -> Self {
        Self(cells.len())
    }

    /// 0, 1, …, 16.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=16).map(Self)
    }

    /// The number itself.
    #[must_use]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number, to index or slice.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for PieceCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

verbatim!(PieceCount);
