//! The win test.

use super::Grid;
use crate::game::{Digit, Line};

/// What stands on the four cells of a line.
type Four = [Option<u8>; 4];

/// The pieces that a line is judged on, unless it cannot win yet.
pub(in crate::exam::diagnosis) type Reading = fn(Four) -> Option<[u8; 4]>;

#[derive(Clone)]
pub(in crate::exam::diagnosis) struct Rules {
    /// The cells of each line, in the order of [`Line::ALL`].
    pub lines: Vec<[u8; 4]>,
    /// How a line is read, if not rightly.
    pub misreading: Option<Reading>,
    pub agree: fn([u8; 4]) -> bool,
}

impl Rules {
    /// The right way to read a line.
    #[inline]
    pub fn read([a, b, c, d]: Four) -> Option<[u8; 4]> {
        Some([a?, b?, c?, d?])
    }

    pub fn right() -> Self {
        let cells = |line: Line| {
            let cells: Vec<u8> = line.cells().iter().map(Digit::number).collect();
            [cells[0], cells[1], cells[2], cells[3]]
        };
        Self { lines: Line::ALL.map(cells).into(), misreading: None, agree: |pieces| agree(pieces, 15, 15) }
    }

    pub(super) fn wins_on(&self, grid: Grid, line: [u8; 4]) -> bool {
        let [a, b, c, d] = line;
        let four = [grid.get(a), grid.get(b), grid.get(c), grid.get(d)];
        let pieces = match self.misreading {
            Some(misread) => misread(four),
            None => Self::read(four),
        };
        pieces.is_some_and(self.agree)
    }

    pub(super) fn is_won(&self, grid: Grid) -> bool {
        self.lines.iter().any(|&line| self.wins_on(grid, line))
    }
}

/// Whether all the pieces have a 1 at some bit of `ones`, or a 0 at some bit of `zeros`.
pub(in crate::exam::diagnosis) fn agree([a, b, c, d]: [u8; 4], ones: u8, zeros: u8) -> bool {
    a & b & c & d & ones != 0 || !(a | b | c | d) & zeros != 0
}
