//! Which turn each lane of a vector stands for.
//!
//! With k empty cells, each cell has a group of k − 1 lanes. They stand for its k − 1 gifts, and equally for the k − 1
//! other cells. A byte shuffle cannot cross the middle of a vector, so no group does. With five empty cells:
//!
//! ```text
//! cell   0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 | 4 4 4 4 . . . . . . . . . . . .
//! gift   0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 | 0 1 2 3 . . . . . . . . . . . .
//! other  1 2 3 4 0 2 3 4 0 1 3 4 0 1 2 4 | 0 1 2 3 . . . . . . . . . . . .
//! ```
//!
//! Up to six empty cells take one vector, up to eight take two, and sixteen take eight.

use std::ops::Range;

use super::{Lanes, UNSAFE};
use crate::lookup::tabulate;
use crate::solver::reduced::Turn;

/// One vector's worth of turns.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(in crate::solver) struct Layout {
    /// The slot of the cell where the piece in hand goes.
    pub cell: Lanes,
    /// The slot of the gift.
    pub gift: Lanes,
    /// The slot of another empty cell.
    pub other: Lanes,
    /// The next lane of the same group, the first following the last, counted within its half of the vector.
    pub next: Lanes,
    /// [`UNSAFE`] where the lane holds no turn, else 0.
    pub unused: Lanes,
}

/// By number of empty cells, from 2 up. The first [`Layout::parts`] of each are in use.
pub(in crate::solver) static LAYOUTS: [[Layout; 8]; 17] =
    tabulate!(17, [Layout::UNUSED; 8], |empties| tabulate!(8, Layout::UNUSED, |part| Layout::new(empties, part)));

impl Layout {
    const UNUSED: Self = Self { cell: [0; 32], gift: [0; 32], other: [0; 32], next: [0; 32], unused: [UNSAFE; 32] };

    /// How many vectors hold the turns of a node with `empties` empty cells.
    pub const fn parts(empties: usize) -> usize {
        empties.div_ceil(2 * groups_per_half(empties))
    }

    /// The slots of the cells whose turns lie in vector number `part`.
    #[inline(always)]
    pub const fn cells(empties: usize, part: usize) -> Range<usize> {
        let start = 2 * groups_per_half(empties) * part;
        let end = 2 * groups_per_half(empties) * (part + 1);
        start..if end < empties { end } else { empties }
    }

    /// Where the group of the cell in `slot` starts in its vector.
    #[inline(always)]
    pub const fn first_lane(empties: usize, slot: usize) -> usize {
        slot / groups_per_half(empties) % 2 * 16 + slot % groups_per_half(empties) * (empties - 1)
    }

    #[inline(always)]
    pub const fn turn(&self, lane: usize) -> Turn {
        Turn { cell: self.cell[lane % 32], gift: self.gift[lane % 32] }
    }

    const fn new(empties: usize, part: usize) -> Self {
        let mut layout = Self::UNUSED;
        if empties < 2 {
            return layout;
        }
        let Range { start: mut cell, end } = Self::cells(empties, part);
        while cell < end {
            let first = Self::first_lane(empties, cell);
            let mut gift = 0;
            while gift < empties - 1 {
                layout.cell[first + gift] = cell as u8;
                layout.gift[first + gift] = gift as u8;
                layout.other[first + gift] = if gift < cell { gift as u8 } else { gift as u8 + 1 };
                layout.next[first + gift] = (first % 16 + (gift + 1) % (empties - 1)) as u8;
                layout.unused[first + gift] = 0;
                gift += 1;
            }
            cell += 1;
        }
        layout
    }
}

#[inline(always)]
const fn groups_per_half(empties: usize) -> usize {
    16 / (empties - 1)
}
