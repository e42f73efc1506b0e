//! The exam's pseudo-random positions: u, v, π(n) and γ(n, ℓ).
//!
//! ```
//! use quarto_lab::{game::PieceCount, generator::Seed};
//!
//! assert_eq!(Seed::EXAMPLE.u(2), 1_317_582_347);
//! assert_eq!(Seed::EXAMPLE.gamma(0, PieceCount::clamped(6)).to_string(), ".3c7/0.../..../.4.d");
//! ```

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Board, Cell, CellSet, Digit, Piece, PieceCount};
use crate::language::{Text, text, verbatim};

/// The prime m = 2³² − 5.
pub const MODULUS: u64 = (1 << 32) - 5;
/// u(n + 1) is u(n) times this, modulo m.
pub const MULTIPLIER: u64 = 69_070;

/// The multiplier's powers 0 to 32, so that the terms of one deal need not wait for each other.
const POWERS: [u64; 33] = {
    let (mut powers, mut k) = ([1; 33], 1);
    while k < powers.len() {
        powers[k] = powers[k - 1] * MULTIPLIER % MODULUS;
        k += 1;
    }
    powers
};

/// A candidate's number u0, from 1 to m − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Seed(u32);

/// A u0 that the generator cannot use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct BadSeed;

/// The values of n from `first` to `last`, both included, as in the exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    first: u64,
    last: u64,
}

/// Game number n: the order in which γ(n, 0), γ(n, 1), … take pieces and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// u(32n): π(2n) reads sixteen terms from here, and π(2n + 1) the next sixteen.
    first_term: u64,
}

impl Seed {
    /// 75, the u0 of the paper's example.
    pub const EXAMPLE: Self = Self(75);

    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// u(n), in O(log n).
    pub fn u(self, n: u64) -> u32 {
        self.term(n.into()) as u32
    }

    /// v(n, d) = ⌊(d + 1) · u(16n + d) / m⌋, with d taken modulo 16.
    pub fn v(self, n: u64, d: u8) -> u8 {
        draw(self.term(16 * u128::from(n)), usize::from(d % 16)) as u8
    }

    /// π(n), a permutation of 0 … 15.
    pub fn permutation(self, n: u64) -> [u8; 16] {
        shuffle(self.term(16 * u128::from(n)), |_| ())
    }

    /// The array x after each of the sixteen steps that make π(n).
    pub fn shuffle_steps(self, n: u64) -> Vec<[u8; 16]> {
        let mut steps = Vec::new();
        shuffle(self.term(16 * u128::from(n)), |x| steps.push(*x));
        steps
    }

    /// Game number `n`.
    pub fn deal(self, n: u64) -> Deal {
        Deal { first_term: self.term(32 * u128::from(n)) }
    }

    /// Each n of `span` with its game, at one multiplication apiece.
    pub fn deals(self, span: Span) -> impl Iterator<Item = (u64, Deal)> {
        let next = |deal: &Deal| Some(Deal { first_term: deal.first_term * POWERS[32] % MODULUS });
        (span.first..=span.last).zip(std::iter::successors(Some(self.deal(span.first)), next))
    }

    /// The γ(n, ℓ) that hold no winning line, for n = 0, 1, ….
    pub fn unwon(self, length: PieceCount) -> impl Iterator<Item = Board> {
        self.deals(Span::up_to(Span::MAX_N)).map(move |(_, deal)| deal.board(length)).filter(|board| !board.is_won())
    }

    /// γ(n, ℓ).
    pub fn gamma(self, n: u64, length: PieceCount) -> Board {
        self.deal(n).board(length)
    }

    fn term(self, mut index: u128) -> u64 {
        let (mut term, mut square) = (u64::from(self.0), MULTIPLIER);
        while index > 0 {
            if index & 1 == 1 {
                term = term * square % MODULUS;
            }
            square = square * square % MODULUS;
            index >>= 1;
        }
        term
    }
}

/// v(n, d), given u(16n).
fn draw(first_term: u64, d: usize) -> usize {
    ((d as u64 + 1) * (first_term * POWERS[d] % MODULUS) / MODULUS) as usize & 15
}

fn shuffle(first_term: u64, mut after_step: impl FnMut(&[u8; 16])) -> [u8; 16] {
    let mut x = [0; 16];
    for d in 0..16 {
        let v = draw(first_term, d);
        x[d] = x[v];
        x[v] = d as u8;
        after_step(&x);
    }
    x
}

impl Deal {
    /// π(2n), as pieces.
    pub fn pieces(self) -> [Piece; 16] {
        shuffle(self.first_term, |_| ()).map(Piece::from_low_bits)
    }

    /// π(2n + 1), as cells.
    pub fn cells(self) -> [Cell; 16] {
        shuffle(self.first_term * POWERS[16] % MODULUS, |_| ()).map(Cell::from_low_bits)
    }

    /// γ(n, ℓ).
    pub fn board(self, length: PieceCount) -> Board {
        self.board_if(length, |_| true).unwrap_or_default()
    }

    /// γ(n, ℓ) if `wanted` accepts its occupied cells. Otherwise its pieces are never drawn.
    pub fn board_if(self, length: PieceCount, wanted: impl FnOnce(CellSet) -> bool) -> Option<Board> {
        let cells = &self.cells()[..length.index()];
        wanted(cells.iter().copied().collect()).then(|| {
            cells.iter().zip(self.pieces()).fold(Board::EMPTY, |board, (&cell, piece)| board.with(cell, piece))
        })
    }

    /// How many pieces are on the board when this game stops: at its first winning line, or at 16.
    pub fn stop(self) -> PieceCount {
        self.stop_when(Board::is_won)
    }

    pub(crate) fn stop_when(self, is_won: impl Fn(Board) -> bool) -> PieceCount {
        PieceCount::all().find(|&length| is_won(self.board(length))).unwrap_or(PieceCount::FULL)
    }
}

impl Span {
    /// The largest n that a span can hold.
    pub const MAX_N: u64 = 1_000_000_000_000_000_000;

    /// `first` to `last`, if they are in order and at most [`Span::MAX_N`].
    pub const fn new(first: u64, last: u64) -> Option<Self> {
        if first <= last && last <= Self::MAX_N { Some(Self { first, last }) } else { None }
    }

    /// 0 to `last`, or to [`Span::MAX_N`] if that is less.
    pub fn up_to(last: u64) -> Self {
        Self { first: 0, last: last.min(Self::MAX_N) }
    }

    /// The least n.
    pub const fn first(self) -> u64 {
        self.first
    }

    /// The greatest n.
    pub const fn last(self) -> u64 {
        self.last
    }

    /// How many n it holds: at least one.
    pub const fn count(self) -> u64 {
        self.last - self.first + 1
    }

    /// Consecutive parts of `size` values each, but for the last.
    pub fn chunks(self, size: u64) -> impl Iterator<Item = Self> {
        let size = size.clamp(1, Self::MAX_N);
        let firsts = (0..self.count().div_ceil(size)).map(move |chunk| self.first + chunk * size);
        firsts.map(move |first| Self { first, last: self.last.min(first + size - 1) })
    }
}

impl TryFrom<u64> for Seed {
    type Error = BadSeed;

    fn try_from(u0: u64) -> Result<Self, BadSeed> {
        if (1..MODULUS).contains(&u0) { Ok(Self(u0 as u32)) } else { Err(BadSeed) }
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0.into()
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self::EXAMPLE
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

verbatim!(Seed);

impl From<&BadSeed> for Text {
    fn from(_: &BadSeed) -> Self {
        text!("generator-bad-seed", largest = Self::verbatim(MODULUS - 1))
    }
}

impl From<BadSeed> for Text {
    fn from(bad: BadSeed) -> Self {
        Self::from(&bad)
    }
}
