//! The table's key: a board up to symmetry, whole, so that two boards share a key only if they are equivalent.
//!
//! ```text
//! bit 96     95..80          79..0
//!     rules  occupied cells  a word of 20 bits for each attribute, the least first
//! ```
//!
//! An attribute's word is the set of cells whose piece has it, or of those whose piece lacks it, whichever is less.
//! Keys name the same classes as normal forms do, but the placements of one node share most of the work.

use std::array;

use crate::game::{Attribute, Board, Cell, CellSet, Digit, Piece, Rules};
use crate::symmetry::BoardSymmetry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TableKey(pub u128);

pub(super) const KEY_BITS: u32 = 97;

/// Makes the keys of what follows a board with a piece in hand. Each array has an image for each board symmetry.
pub(super) struct KeyMaker {
    occupied: [u16; 32],
    /// Per attribute, the cells whose piece has it.
    having: [[u16; 32]; 4],
    hand: Piece,
    rules: Rules,
}

impl KeyMaker {
    /// `rules` are those of `board`, as a constant.
    #[inline(always)]
    pub fn new(board: Board, hand: Piece, rules: Rules) -> Self {
        let mut having = [[0; 32]; 4];
        for (images, attribute) in having.iter_mut().zip(Attribute::ALL) {
            let bit = |(cell, piece): (Cell, Piece)| u16::from(piece.has(attribute)) << cell.index();
            *images = BoardSymmetry::images(CellSet::from_bits(board.pieces().map(bit).sum()));
        }
        Self { occupied: BoardSymmetry::images(board.occupied()), having, hand, rules }
    }

    /// The key of the board with the piece in hand on `cell`. A `gift` counts as one more cell, which never moves.
    #[inline(always)]
    pub fn key(&self, cell: Cell, gift: Option<Piece>) -> TableKey {
        let cell = BoardSymmetry::images(CellSet::EMPTY.with(cell));
        let (occupied, symmetries) =
            BoardSymmetry::least(array::from_fn(|rho| self.occupied[rho] | cell[rho]), self.rules);
        let word_of = |cells: u16, with_gift: bool| u32::from(cells) << 1 | u32::from(with_gift);
        let whole = word_of(occupied.bits(), gift.is_some());
        let mut least = u128::MAX;
        for rho in symmetries.map(BoardSymmetry::index) {
            let mut words = [0; 4];
            for (word, attribute) in words.iter_mut().zip(Attribute::ALL) {
                let cells = self.having[attribute.index()][rho] | (cell[rho] * u16::from(self.hand.has(attribute)));
                let having = word_of(cells, gift.is_some_and(|gift| gift.has(attribute)));
                *word = having.min(having ^ whole);
            }
            // A sorting network, which needs no branch.
            for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                (words[a], words[b]) = (words[a].min(words[b]), words[a].max(words[b]));
            }
            least = least.min(words.iter().fold(occupied.bits().into(), |key, &word| key << 20 | u128::from(word)));
        }
        TableKey((self.rules as u128) << (KEY_BITS - 1) | least)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::game::{PieceCount, Position};
    use crate::generator::{Seed, Span};
    use crate::symmetry::normal_form;

    #[test]
    fn keys_and_normal_forms_name_the_same_classes() {
        let mut forms = HashMap::new();
        let mut keys = HashMap::new();
        for (n, deal) in Seed::EXAMPLE.deals(Span::up_to(30_000)) {
            let placed = (n % 7) as usize;
            let board = deal.board(PieceCount::clamped(placed as u8)).under(Rules::ALL[(n / 2 % 2) as usize]);
            let (cell, hand) = (deal.cells()[placed], deal.pieces()[placed]);
            let gift = (n % 2 == 0).then_some(deal.pieces()[15]);
            let Ok(position) = Position::new(board.with(cell, hand), gift) else { continue };
            let form = normal_form(position).position;
            let key = (KeyMaker::new(board, hand, board.rules()).key(cell, gift).0, gift.is_some());
            assert_eq!(*forms.entry(key).or_insert(form), form);
            assert_eq!(*keys.entry(form).or_insert(key), key);
        }
        assert!((5000..25_000).contains(&keys.len()), "{}", keys.len());
    }
}
