//! A position reduced to what can still matter, laid out for byte vectors.

use super::geometry::{Bytes, MAX_BANKS, THROUGH, banks, is_line};
use crate::game::{Board, Cell, Digit, Piece, PieceSet, Rules, Traits};
use crate::lookup::tabulate;

/// Per bank, what its lines share on the empty board.
const ALL_SHARED: [Bytes; MAX_BANKS] = tabulate!(MAX_BANKS, [0; 16], |bank| tabulate!(16, 0, |lane| {
    if is_line(bank, lane) { Traits::ALL.bits() } else { 0 }
}));

/// A whole turn: place the piece in hand, then give one. Both are slots in the lists of a [`Reduced`] position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub cell: u8,
    pub gift: u8,
}

/// A position whose player holds a piece. Its number of empty cells travels beside it, as a constant where possible.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub(super) struct Reduced {
    /// Per bank and line, the traits that all its pieces share. A bank that the rules lack shares none.
    pub shared: [Bytes; MAX_BANKS],
    /// Per bank and line, its number of empty cells.
    pub gaps: [Bytes; MAX_BANKS],
    /// The empty cells, in the first `empties` slots.
    pub cells: Bytes,
    /// The traits of the pieces left to give, in the first `empties - 1` slots.
    pub pool: Bytes,
    /// The traits of the piece in hand.
    pub hand: u8,
}

/// A board whose player is to choose: a [`Reduced`] position with no piece in hand and one more in the pool.
pub(super) struct Choice {
    node: Reduced,
    pub empties: usize,
}

impl Reduced {
    #[inline(always)]
    pub fn cell(&self, slot: u8) -> Cell {
        Cell::from_low_bits(self.cells[usize::from(slot & 15)])
    }

    #[inline(always)]
    pub fn gift(&self, slot: u8) -> Piece {
        Piece::from_low_bits(self.pool[usize::from(slot & 15)])
    }

    #[inline(always)]
    pub fn hand(&self) -> Piece {
        Piece::from_low_bits(self.hand)
    }

    pub fn wins_at_once(&self) -> bool {
        self.deadly() & self.hand != 0
    }

    /// The traits that complete a line at once.
    #[inline(always)]
    fn deadly(&self) -> u8 {
        let lines = self.gaps.as_flattened().iter().zip(self.shared.as_flattened());
        lines.fold(0, |all, (&gaps, &shared)| all | if gaps == 1 { shared } else { 0 })
    }

    /// With the piece in hand on the cell in `slot`.
    #[inline(always)]
    pub fn placed(mut self, slot: u8, rules: Rules) -> Self {
        self.fill(self.cells[usize::from(slot & 15)], self.hand, rules);
        Self { cells: without(self.cells, slot), ..self }
    }

    /// With the piece in `slot` handed over.
    #[inline(always)]
    pub fn given(self, slot: u8) -> Self {
        Self { hand: self.pool[usize::from(slot & 15)], pool: without(self.pool, slot), ..self }
    }

    #[inline(always)]
    fn fill(&mut self, cell: u8, traits: u8, rules: Rules) {
        for (bank, through) in THROUGH[..banks(rules)].iter().enumerate() {
            let through = &through[usize::from(cell & 15)];
            self.shared[bank] = tabulate!(16, 0, |lane| self.shared[bank][lane] & (traits | !through[lane]));
            self.gaps[bank] = tabulate!(16, 0, |lane| self.gaps[bank][lane].wrapping_add(through[lane]));
        }
    }
}

#[inline(always)]
const fn word(bytes: Bytes) -> u128 {
    u128::from_le_bytes(bytes)
}

#[inline(always)]
fn without(list: Bytes, slot: u8) -> Bytes {
    const BELOW: [u128; 16] = tabulate!(16, 0, |slot| (1 << (8 * slot)) - 1);
    let below = BELOW[usize::from(slot & 15)];
    (word(list) & below | word(list) >> 8 & !below).to_le_bytes()
}

impl Choice {
    /// `rules` are those of `board`, as a constant.
    #[inline(always)]
    pub fn new(board: Board, rules: Rules) -> Self {
        debug_assert_eq!(board.rules(), rules);
        let shared = tabulate!(MAX_BANKS, [0; 16], |bank| if bank < banks(rules) { ALL_SHARED[bank] } else { [0; 16] });
        let mut node = Reduced { shared, gaps: [[4; 16]; MAX_BANKS], cells: [0; 16], pool: [0; 16], hand: 0 };
        let mut unplaced = !PieceSet::EMPTY;
        for (cell, piece) in board.pieces() {
            unplaced = unplaced.without(piece);
            node.fill(cell.number(), piece.traits().bits(), rules);
        }
        for (slot, (cell, piece)) in board.empty_cells().iter().zip(unplaced.iter()).enumerate() {
            node.cells[slot & 15] = cell.number();
            node.pool[slot & 15] = piece.traits().bits();
        }
        Self { node, empties: board.empty_cells().len().into() }
    }

    /// A bit for the slot of each piece that does not win at once, among all or only `hand`.
    #[inline(always)]
    pub fn safe_gifts(&self, hand: Option<Piece>) -> u64 {
        let unwanted = self.node.deadly() | hand.map_or(0, |piece| !piece.traits().bits());
        let slots = (0..16).fold(0, |set, slot| set | u64::from(self.node.pool[slot] & unwanted == 0) << slot);
        slots & ((1 << self.empties) - 1)
    }

    /// The opponent's node once the piece in `slot` is handed over.
    #[inline(always)]
    pub fn give(&self, slot: u8) -> Reduced {
        self.node.given(slot)
    }
}

/// The numbers of the bits that are 1, from the lowest.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Bit 0 of each of eight bytes, side by side. The product gathers them in its top byte.
#[inline(always)]
pub(super) const fn low_bits(bytes: u64) -> u64 {
    (bytes & (u64::MAX / 255)).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
