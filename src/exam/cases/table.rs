//! Cases for the memo table, which can only be reached through g.
//!
//! Each is a draw, and then a loss that a faulty table takes for it. They have 6 empty cells, as those of question 9a do.

use std::collections::HashMap;
use std::hash::Hash;

use fastrand::Rng;

use super::Case;
use super::boards::{dealt, g_case};
use crate::game::{Board, Cell, Digit, Piece, Value};
use crate::language::{Text, text};
use crate::solver::Solver;

/// The two sizes that the paper suggests.
const SIZES: [u64; 2] = [16_777_259, 33_554_393];
const PIECES: u8 = 10;

pub(super) fn all(solver: &Solver) -> Vec<Case> {
    let unwon = || dealt(PIECES).filter(|board| !board.is_won());
    let low_bits = |bits: u32| move |board: Board| board.code().0 % (1 << bits);
    let mut cases = Vec::new();
    let mut add = |pair: [Board; 2], tells: Text| {
        cases.extend(
            pair.into_iter()
                .zip([text!("case-g-first-of-pair"), tells])
                .map(|(board, tells)| g_case(solver, board, tells)),
        );
    };
    add(confused(solver, unwon().flat_map(with_zero_moved), low_bits(64)), text!("case-g-zero-moved"));
    add(
        confused(solver, unwon().skip(100).flat_map(with_top_changed), |board| (board.occupied(), low_bits(56)(board))),
        text!("case-g-high-bits"),
    );
    for size in SIZES {
        let slot_and_half = |board: Board| (board.code().0 % u128::from(size), low_bits(32)(board));
        let start =
            unwon().find(|board| Cell::all().take(8).filter(|&cell| board.piece_on(cell).is_some()).count() == 5);
        let boards = start.into_iter().flat_map(with_upper_half_shuffled);
        add(confused(solver, boards, slot_and_half), text!("case-g-same-slot", size = Text::verbatim(size)));
    }
    for value in Value::ALL {
        let board = unwon().skip(200).find(|&board| is_searched_to(solver, board, value)).expect("the deals never end");
        cases.extend([text!("case-g-first-of-pair"), text!("case-g-again")].map(|tells| g_case(solver, board, tells)));
    }
    cases
}

/// Whether `board` has `value`, and no shortcut settles it before the table is asked.
fn is_searched_to(solver: &Solver, board: Board, value: Value) -> bool {
    let outcome = solver.outcome(board.into());
    !board.is_won() && outcome.value == value && outcome.distance >= 3
}

/// The first draw and loss among `boards` that have the same `key`.
fn confused<K: Hash + Eq>(
    solver: &Solver,
    mut boards: impl Iterator<Item = Board>,
    key: impl Fn(Board) -> K,
) -> [Board; 2] {
    let mut seen = HashMap::new();
    let is_pair = |&[draw, loss]: &[Board; 2]| {
        draw != loss && is_searched_to(solver, draw, Value::Draw) && is_searched_to(solver, loss, Value::Loss)
    };
    let paired = |board: Board| {
        let other = seen.insert(key(board), board)?;
        [[other, board], [board, other]].into_iter().find(is_pair)
    };
    boards.find_map(paired).expect("the boards never end")
}

fn empty_cells(board: Board) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| board.piece_on(cell).is_none())
}

fn with_zero_moved(board: Board) -> Vec<Board> {
    let zero = Piece::from_low_bits(0);
    let without = board.cell_of(zero).map(|cell| board.cleared(cell));
    without.into_iter().flat_map(|without| empty_cells(without).map(move |cell| without.edited(cell, zero))).collect()
}

/// With each free piece in place of the one on C(15).
fn with_top_changed(board: Board) -> Vec<Board> {
    let top = Cell::at(3, 3);
    let free = Piece::all().filter(|&piece| board.cell_of(piece).is_none() && board.piece_on(top).is_some());
    free.map(|piece| board.cleared(top).edited(top, piece)).collect()
}

/// Endless boards with the two bottom rows of `board`, and as many pieces.
fn with_upper_half_shuffled(board: Board) -> impl Iterator<Item = Board> {
    let mut cells: Vec<Cell> = Cell::all().skip(8).collect();
    let lower = cells.iter().fold(board, |board, &cell| board.cleared(cell));
    let mut pieces: Vec<Piece> = Piece::all().filter(|&piece| lower.cell_of(piece).is_none()).collect();
    let mut rng = Rng::with_seed(75);
    std::iter::repeat_with(move || {
        rng.shuffle(&mut cells);
        rng.shuffle(&mut pieces);
        let placed = cells.iter().zip(&pieces).take((PIECES - lower.count().get()).into());
        placed.fold(lower, |board, (&cell, &piece)| board.edited(cell, piece))
    })
}
