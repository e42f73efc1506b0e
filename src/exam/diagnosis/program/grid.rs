//! A board as a faulty program may hold it, with a piece on several cells.

use crate::game::{Board, Code};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::exam::diagnosis) struct Grid {
    pub occupied: u16,
    /// The piece on C(c) in bits 4c to 4c + 3, zero where the cell is empty.
    pub nibbles: u64,
}

impl Grid {
    pub fn get(self, cell: u8) -> Option<u8> {
        (self.occupied >> cell & 1 == 1).then_some((self.nibbles >> (4 * cell)) as u8 & 15)
    }

    /// The same with `piece` in place of whatever stands on `cell`.
    pub fn with(self, cell: u8, piece: u8) -> Self {
        let others = self.nibbles & !(15 << (4 * cell));
        Self { occupied: self.occupied | 1 << cell, nibbles: others | u64::from(piece) << (4 * cell) }
    }

    /// Each (cell, piece), from C(0) up.
    pub fn pieces(self) -> impl Iterator<Item = (u8, u8)> {
        members(self.occupied).map(move |cell| (cell, (self.nibbles >> (4 * cell)) as u8 & 15))
    }

    /// The same with each (cell, piece) replaced by its `image`.
    pub fn map(self, image: impl Fn(u8, u8) -> (u8, u8)) -> Self {
        let images = self.pieces().map(|(cell, piece)| image(cell, piece));
        images.fold(Self::default(), |grid, (cell, piece)| grid.with(cell, piece))
    }

    pub fn count(self) -> u8 {
        self.occupied.count_ones() as u8
    }

    /// The right s.
    pub fn code(self) -> u128 {
        u128::from(self.occupied) << 64 | u128::from(self.nibbles)
    }

    /// The board, if no piece stands twice.
    pub fn board(self) -> Option<Board> {
        Board::from_code(Code(self.code())).ok()
    }
}

/// The bits of `set`, from the lowest.
pub(super) fn members(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
