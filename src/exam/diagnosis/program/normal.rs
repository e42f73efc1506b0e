//! s and h.

use std::cmp::Reverse;

use super::Grid;
use crate::symmetry::{BoardSymmetry, PieceSymmetry};

/// s, given what a `term` adds for each cell and piece.
pub(in crate::exam::diagnosis) fn sum_over_pieces(grid: Grid, term: fn(c: u32, k: u128) -> u128) -> u128 {
    grid.pieces().map(|(cell, piece)| term(cell.into(), piece.into())).fold(0, u128::wrapping_add)
}

/// How h is found.
#[derive(Clone)]
pub(in crate::exam::diagnosis) struct Normaliser {
    /// Where each board symmetry sends each cell.
    pub rhos: Vec<[u8; 16]>,
    pub relabelling: Relabelling,
    pub choice: Choice,
    /// What the chosen image is least in, if not in the program's own s.
    pub rank: Option<fn(Grid) -> u128>,
}

/// The order in which the two kinds of symmetry are tried.
#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) enum Choice {
    /// The pieces are relabelled under each board symmetry.
    Afresh,
    /// All 384 piece symmetries are tried under each.
    Exhaustive,
    PiecesThenBoard,
    BoardThenPieces,
    /// Each in turn, until the conditions of oral question 8 hold.
    Alternating,
}

/// Conditions (i) and (ii) of oral question 8.
#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) struct Relabelling {
    /// The attributes to invert.
    pub inverted: fn(Grid) -> u8,
    /// The words w0 … w3 in their new order. Each has its letter for C(c) in bit 4c.
    pub ordered: fn([u64; 4]) -> [u64; 4],
}

impl Relabelling {
    pub const RIGHT: Self = Self {
        inverted: |grid| grid.pieces().last().map_or(0, |(_, piece)| piece),
        ordered: |mut words| {
            words.sort_unstable_by_key(|&word| Reverse(word));
            words
        },
    };

    fn apply(self, grid: Grid) -> Grid {
        let inverted = (self.inverted)(grid);
        let nibbles = grid.map(|cell, piece| (cell, piece ^ inverted)).nibbles;
        let words = (self.ordered)([0, 1, 2, 3].map(|k| nibbles >> k & (u64::MAX / 15)));
        Grid { nibbles: (0..4).map(|k| words[k] << k).sum(), ..grid }
    }
}

impl Normaliser {
    pub fn right() -> Self {
        let rhos = BoardSymmetry::ALL.map(BoardSymmetry::table).into();
        Self { rhos, relabelling: Relabelling::RIGHT, choice: Choice::Afresh, rank: None }
    }

    /// Whether it can be run on thousands of boards.
    pub(super) fn is_quick(&self) -> bool {
        !matches!(self.choice, Choice::Exhaustive) && self.rhos.len() <= 128
    }

    /// h(`grid`), in a program whose s is `s`.
    pub(super) fn code(&self, grid: Grid, s: fn(Grid) -> u128) -> u128 {
        let rank = self.rank.unwrap_or(s);
        let least = |images: &mut dyn Iterator<Item = Grid>| images.min_by_key(|&image| rank(image)).unwrap_or(grid);
        let relabelled = |grid| self.relabelling.apply(grid);
        s(match self.choice {
            Choice::Afresh => least(&mut self.images(grid).map(relabelled)),
            Choice::Exhaustive => least(&mut PieceSymmetry::all().flat_map(|pi| {
                let pi = pi.table();
                self.images(grid.map(|cell, piece| (cell, pi[usize::from(piece)])))
            })),
            Choice::PiecesThenBoard => least(&mut self.images(relabelled(grid))),
            Choice::BoardThenPieces => relabelled(least(&mut self.images(grid))),
            Choice::Alternating => (0..4).fold(grid, |grid, _| least(&mut self.images(relabelled(grid)))),
        })
    }

    fn images(&self, grid: Grid) -> impl Iterator<Item = Grid> {
        self.rhos.iter().map(move |rho| grid.map(|cell, piece| (rho[usize::from(cell)], piece)))
    }
}
