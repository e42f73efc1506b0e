//! Burnside's lemma: the number of classes is the mean number of positions that a symmetry fixes.

use super::{CycleType, Permutation, PieceSymmetry};
use crate::game::Rules;

/// Whether the positions that are counted have a piece in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    /// Boards alone.
    #[default]
    Empty,
    /// Pairs of a board and an unplaced piece.
    Held,
}

/// The pairs (ρ, π) that have the same cycles, and so fix as many positions each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The cycles of ρ.
    pub cells: CycleType,
    /// The cycles of π.
    pub pieces: CycleType,
    /// How many such pairs there are.
    pub symmetries: u32,
    /// How many positions each of them fixes.
    pub fixed: u128,
}

/// The count for one number of pieces, won positions included.
///
/// ```
/// use quarto_lab::game::Rules;
/// use quarto_lab::symmetry::{Burnside, Hand};
///
/// let two_pieces = &Burnside::by_pieces(Rules::Classic, Hand::Empty)[2];
/// assert_eq!(two_pieces.fixed(), 40 * 12_288);
/// assert_eq!(two_pieces.classes(), 40);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burnside {
    /// Every symmetry is in one of them, and the identity is alone in the first.
    pub terms: Vec<Term>,
}

impl Term {
    /// What it adds to the sum.
    #[must_use]
    pub fn total(self) -> u128 {
        u128::from(self.symmetries) * self.fixed
    }
}

impl Burnside {
    /// The counts under `rules`, indexed by the number of pieces on the board.
    #[must_use]
    pub fn by_pieces(rules: Rules, hand: Hand) -> [Self; 17] {
        let piece_types = cycle_types(PieceSymmetry::all());
        let mut counts = std::array::from_fn(|_| Self { terms: Vec::new() });
        for (cells, rhos) in cycle_types(rules.board_symmetries().iter().copied()) {
            for &(pieces, pis) in &piece_types {
                for (count, fixed) in counts.iter_mut().zip(fixed_boards(cells, pieces, hand)) {
                    count.terms.push(Term { cells, pieces, symmetries: rhos * pis, fixed });
                }
            }
        }
        counts
    }

    /// How many positions there are: the identity fixes them all.
    #[must_use]
    pub fn positions(&self) -> u128 {
        self.terms[0].fixed
    }

    /// How many symmetries there are.
    #[must_use]
    pub fn symmetries(&self) -> u32 {
        self.terms.iter().map(|term| term.symmetries).sum()
    }

    /// The sum over the symmetries of the positions that each fixes.
    #[must_use]
    pub fn fixed(&self) -> u128 {
        self.terms.iter().map(|term| term.total()).sum()
    }

    /// The mean of those.
    #[must_use]
    pub fn classes(&self) -> u128 {
        self.fixed() / u128::from(self.symmetries())
    }
}

/// Each cycle type that occurs, from the identity's, and how often.
fn cycle_types(permutations: impl Iterator<Item = impl Permutation>) -> Vec<(CycleType, u32)> {
    let mut types: Vec<CycleType> = permutations.map(Permutation::cycle_type).collect();
    types.sort_unstable();
    types.chunk_by(|a, b| a == b).rev().map(|same| (same[0], same.len() as u32)).collect()
}

/// By number of pieces, the boards that (ρ, π) fixes: each cycle of cells is empty, or holds a cycle of pieces of the
/// same length in one of its rotations. A piece in hand must be a fixed piece that is left over.
fn fixed_boards(cells: CycleType, pieces: CycleType, hand: Hand) -> [u128; 17] {
    let mut boards = [0; 17];
    boards[0] = 1;
    for length in 1..=16 {
        let cell_cycles = u128::from(cells.count(length));
        let piece_cycles = u128::from(pieces.count(length));
        let mut extended = [0; 17];
        let mut ways = 1;
        for filled in 0..=cell_cycles.min(piece_cycles) {
            let hands = if hand == Hand::Held && length == 1 { piece_cycles - filled } else { 1 };
            for (sum, before) in extended[filled as usize * length..].iter_mut().zip(boards) {
                *sum += before * ways * hands;
            }
            ways = ways * (cell_cycles - filled) * (piece_cycles - filled) * length as u128 / (filled + 1);
        }
        boards = extended;
    }
    boards
}
