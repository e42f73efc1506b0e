//! Testing all the winning sets of a board at once.
//!
//! Each set is a first cell, moved by one step, by another, and by both. So a few shifts of a board's nibbles test all
//! the sets of one shape together.

use super::Rules;
use crate::lookup::tabulate;

/// The two steps of rows, of columns, of each diagonal, and of squares.
const SHAPES: [[u32; 2]; 5] = [[1, 2], [4, 8], [5, 10], [3, 6], [1, 4]];

/// Per shape, the nibbles of the first cells of the sets that have it.
const fn first_cells(rules: Rules) -> [u64; SHAPES.len()] {
    let mut firsts = [0; SHAPES.len()];
    let mut lines = rules.lines();
    while let [line, rest @ ..] = lines {
        let first = line.cells().bits().trailing_zeros();
        let mut shape = 0;
        while cells_of(SHAPES[shape]) != line.cells().bits() >> first {
            shape += 1;
        }
        firsts[shape] |= 15 << (4 * first);
        lines = rest;
    }
    firsts
}

const fn cells_of([short, long]: [u32; 2]) -> u16 {
    1 | 1 << short | 1 << long | 1 << (short + long)
}

/// Whether the four nibbles of some winning set have a 1 in common.
#[inline(always)]
pub(super) fn some_set_shares_a_one(nibbles: u64, rules: Rules) -> bool {
    const FIRST_CELLS: [[u64; SHAPES.len()]; 2] = tabulate!(2, [0; 5], |rules| first_cells(Rules::ALL[rules]));
    let mut found = 0;
    for (firsts, [short, long]) in FIRST_CELLS[rules as usize].into_iter().zip(SHAPES) {
        let pairs = nibbles & nibbles >> (4 * short);
        found |= firsts & pairs & pairs >> (4 * long);
    }
    found != 0
}
