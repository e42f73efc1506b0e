//! Counting classes by Burnside's lemma, and listing them where they are few.

use rayon::prelude::*;

use super::{BoardSymmetry, PieceSymmetry, Symmetry, best_relabelling, normal_form};
use crate::game::{Board, CellSet, PieceCount, Position, Rules};

/// How many positions and classes there are with some number of pieces, won ones included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The positions.
    pub positions: u64,
    /// Their classes.
    pub classes: u64,
}

/// The counts of classic boards, indexed by the number of pieces.
///
/// ```
/// assert_eq!(quarto_lab::symmetry::count()[4].classes, 10_374);
/// ```
#[must_use]
pub fn count() -> [Count; 17] {
    count_under(Rules::Classic)
}

/// As [`count`], under `rules`.
#[must_use]
pub fn count_under(rules: Rules) -> [Count; 17] {
    burnside(Hand::Empty, rules)
}

/// The counts of pairs of a classic board and an unplaced piece, indexed by the number of pieces on the board.
#[must_use]
pub fn count_with_hand() -> [Count; 17] {
    count_with_hand_under(Rules::Classic)
}

/// As [`count_with_hand`], under `rules`.
#[must_use]
pub fn count_with_hand_under(rules: Rules) -> [Count; 17] {
    burnside(Hand::Held, rules)
}

/// Whether the positions that are counted have a piece in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hand {
    Empty,
    Held,
}

/// The number of classes is the mean number of positions that a symmetry fixes.
fn burnside(hand: Hand, rules: Rules) -> [Count; 17] {
    let cell_cycles = cycle_types(rules.board_symmetries().iter().map(|rho| rho.table()));
    let piece_cycles = cycle_types(PieceSymmetry::all().map(PieceSymmetry::table));
    let mut fixed = [0; 17];
    for (cells, rhos) in &cell_cycles {
        for (pieces, pis) in &piece_cycles {
            for (sum, boards) in fixed.iter_mut().zip(fixed_boards(cells, pieces, hand)) {
                *sum += rhos * pis * boards;
            }
        }
    }
    let identity = cycle_type(BoardSymmetry::IDENTITY.table());
    let all = fixed_boards(&identity, &identity, hand);
    std::array::from_fn(|k| Count {
        positions: all[k] as u64,
        classes: (fixed[k] / u128::from(Symmetry::count_under(rules))) as u64,
    })
}

/// How many cycles a permutation has of each length.
type CycleType = [u8; 17];

fn cycle_type(permutation: [u8; 16]) -> CycleType {
    let mut members = [0; 17];
    for start in 0..16 {
        let next = |&at: &u8| Some(permutation[usize::from(at)]).filter(|&next| next != start);
        let length = std::iter::successors(Some(start), next).count();
        members[length] += 1;
    }
    std::array::from_fn(|length| members[length] / length.max(1) as u8)
}

/// Each cycle type that occurs, and how often.
fn cycle_types(permutations: impl Iterator<Item = [u8; 16]>) -> Vec<(CycleType, u128)> {
    let mut types: Vec<CycleType> = permutations.map(cycle_type).collect();
    types.sort_unstable();
    types.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u128)).collect()
}

/// By number of pieces, the boards that (ρ, π) fixes: each cycle of cells is empty, or holds a cycle of pieces of the
/// same length in one of its rotations. A piece in hand must be a fixed piece that is left over.
fn fixed_boards(cells: &CycleType, pieces: &CycleType, hand: Hand) -> [u128; 17] {
    let mut boards = [0; 17];
    boards[0] = 1;
    for length in 1..=16 {
        let cell_cycles = u128::from(cells[length]);
        let piece_cycles = u128::from(pieces[length]);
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

/// The normal form of every classic class with `pieces` pieces, in increasing order. Six pieces make 3.9 million, and
/// each further piece about fifteen times more.
#[must_use]
pub fn classes(pieces: PieceCount) -> Vec<Board> {
    classes_under(pieces, Rules::Classic)
}

/// As [`classes`], under `rules`. Squares make about four times as many.
#[must_use]
pub fn classes_under(pieces: PieceCount, rules: Rules) -> Vec<Board> {
    let patterns = (0..=u16::MAX).map(CellSet::from_bits).filter(|cells| cells.len() == pieces.get());
    let is_least = |&cells: &CellSet| {
        let (least, _) = BoardSymmetry::least_image(cells, rules);
        least == cells
    };
    let patterns: Vec<CellSet> = patterns.filter(is_least).collect();
    let classes_on = |cells| {
        let mut found = Vec::new();
        fill(Board::EMPTY.under(rules), cells, &mut found);
        found
    };
    patterns.into_par_iter().flat_map_iter(classes_on).collect()
}

/// Fills `cells` from the highest down. Every stage of a normal form is its own best relabelling.
fn fill(board: Board, cells: CellSet, found: &mut Vec<Board>) {
    let position = Position::from(board);
    if best_relabelling(position) != PieceSymmetry::IDENTITY {
        return;
    }
    if let Some(cell) = cells.highest() {
        for piece in position.pool().iter() {
            fill(board.with(cell, piece), cells.without(cell), found);
        }
    } else if normal_form(position).position == position {
        found.push(board);
    }
}
