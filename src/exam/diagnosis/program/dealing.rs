//! u, v, π and γ.

use super::Grid;
use crate::generator::{MODULUS, MULTIPLIER, Seed};

type Placement = fn(d: u8, pieces: &[u8; 16], cells: &[u8; 16]) -> (u8, u8);

/// How u is computed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::exam::diagnosis) struct Recurrence {
    pub u0: u64,
    pub multiplier: u64,
    pub modulus: u64,
    pub arithmetic: Arithmetic,
    pub start: Start,
}

/// What becomes of the product.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::exam::diagnosis) enum Arithmetic {
    Exact,
    Wraps32,
    SinglePrecision,
    /// It is a sum.
    Adds,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::exam::diagnosis) enum Start {
    OnTime,
    /// u(n + 1) stands for u(n).
    Early,
    /// u(n − 1) stands for u(n), and u0 for u(0).
    Late,
}

impl Recurrence {
    pub fn right(seed: Seed) -> Self {
        let arithmetic = Arithmetic::Exact;
        Self { u0: seed.into(), multiplier: MULTIPLIER, modulus: MODULUS, arithmetic, start: Start::OnTime }
    }

    fn next(self, term: u64) -> u64 {
        let product = match self.arithmetic {
            Arithmetic::Exact => term * self.multiplier,
            Arithmetic::Wraps32 => term * self.multiplier % (1 << 32),
            Arithmetic::SinglePrecision => (term as f32 * self.multiplier as f32) as u64,
            Arithmetic::Adds => term + self.multiplier,
        };
        // A division by a constant is several times quicker, and question 9 takes three million.
        if self.modulus == MODULUS { product % MODULUS } else { product % self.modulus }
    }
}

/// The first terms of u.
pub(in crate::exam::diagnosis) struct Terms {
    recurrence: Recurrence,
    known: Vec<u64>,
}

impl Terms {
    pub fn new(recurrence: Recurrence) -> Self {
        let known = match recurrence.start {
            Start::OnTime => vec![recurrence.u0],
            Start::Early => vec![recurrence.next(recurrence.u0)],
            Start::Late => vec![recurrence.u0; 2],
        };
        Self { recurrence, known }
    }

    /// Enough of them for any way of dealing π(`n`).
    pub fn for_permutation(&mut self, n: u64) -> &[u64] {
        let missing = (16 * (n as usize + 20)).saturating_sub(self.known.len());
        let mut term = self.known[self.known.len() - 1];
        self.known.extend((0..missing).map(|_| {
            term = self.recurrence.next(term);
            term
        }));
        &self.known
    }
}

#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) struct Dealing {
    /// Which term v(n, d) reads.
    pub index: fn(n: u64, d: u64) -> u64,
    /// v, from that term.
    pub scale: fn(d: u64, term: u64, m: u64) -> u64,
    /// The m that v divides by.
    pub divisor: u64,
    /// π(n), from each v(n, d).
    pub shuffle: fn(v: [usize; 16]) -> [u8; 16],
    /// The permutations that give game n its pieces and its cells.
    pub sources: fn(n: u64) -> [u64; 2],
    /// The d that γ(n, ℓ) places.
    pub placed: fn(length: u8) -> std::ops::Range<u8>,
    /// The (cell, piece) of step d.
    pub placement: Placement,
}

/// The two permutations of one game.
pub(super) struct Game {
    pub pieces: [u8; 16],
    pub cells: [u8; 16],
}

impl Dealing {
    pub const RIGHT: Self = Self {
        index: |n, d| 16 * n + d,
        scale: |d, term, m| (d + 1) * term / m,
        divisor: MODULUS,
        shuffle: |v| Self::shuffled([0; 16], 0..16, v),
        sources: |n| [2 * n, 2 * n + 1],
        placed: |length| 0..length,
        placement: |d, pieces, cells| (cells[usize::from(d)], pieces[usize::from(d)]),
    };

    /// `x` after the paper's two assignments for each d of `steps`.
    pub fn shuffled(mut x: [u8; 16], steps: impl Iterator<Item = usize>, v: [usize; 16]) -> [u8; 16] {
        for d in steps {
            x[d] = x[v[d]];
            x[v[d]] = d as u8;
        }
        x
    }

    pub(super) fn v(&self, terms: &[u64], n: u64, d: u64) -> u64 {
        (self.scale)(d, terms[(self.index)(n, d) as usize], self.divisor)
    }

    /// π(n), unless v points outside the array.
    fn permutation(&self, terms: &[u64], n: u64) -> Option<[u8; 16]> {
        let v = std::array::from_fn(|d| self.v(terms, n, d as u64) as usize);
        v.iter().all(|&index| index < 16).then(|| (self.shuffle)(v))
    }

    pub(super) fn game(&self, terms: &[u64], n: u64) -> Option<Game> {
        let [pieces, cells] = (self.sources)(n).map(|source| self.permutation(terms, source));
        Some(Game { pieces: pieces?, cells: cells? })
    }

    pub(super) fn grid(&self, game: &Game, length: u8) -> Grid {
        let placements = (self.placed)(length).map(|d| (self.placement)(d, &game.pieces, &game.cells));
        placements.fold(Grid::default(), |grid, (cell, piece)| grid.with(cell, piece))
    }
}
