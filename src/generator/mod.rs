//! The exam's pseudo-random positions: u, v, π(n) and γ(n, ℓ).
//!
//! ```
//! use quarto_lab::{game::PieceCount, generator::Seed};
//!
//! assert_eq!(Seed::EXAMPLE.u(2), 1_317_582_347);
//! assert_eq!(Seed::EXAMPLE.gamma(0, PieceCount::clamped(6)).to_string(), ".3c7/0.../..../.4.d");
//! ```

mod deal;
mod sieve;
mod span;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Board, PieceCount, Rules};
use crate::language::{Text, text, verbatim};
use crate::lookup::tabulate;

pub use deal::Deal;
pub use span::Span;

/// The prime m = 2³² − 5.
pub const MODULUS: u64 = (1 << 32) - 5;
/// u(n + 1) is u(n) times this, modulo m.
pub const MULTIPLIER: u64 = 69_070;

/// The multiplier's powers 0 to 32, so that the terms of one deal need not wait for each other.
const POWERS: [u64; 33] = tabulate!(33, 0, |k| power(k as u128));

/// A candidate's number u0, from 1 to m − 1.
///
/// ```
/// use quarto_lab::generator::{BadSeed, Seed};
///
/// assert_eq!(Seed::try_from(75)?.u(1), 5_180_250);
/// assert_eq!(Seed::try_from(0), Err(BadSeed));
/// # Ok::<(), BadSeed>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Seed(u32);

/// A u0 that the generator cannot use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct BadSeed;

impl Seed {
    /// 75, the u0 of the paper's example.
    pub const EXAMPLE: Self = Self(75);

    /// The number itself.
    #[must_use]
    pub const fn get(self) -> u32 {
        self.0
    }

    /// u(n), in O(log n).
    #[must_use]
    pub fn u(self, n: u64) -> u32 {
        self.term(n.into()) as u32
    }

    /// v(n, d) = ⌊(d + 1) · u(16n + d) / m⌋, with d taken modulo 16.
    #[must_use]
    pub fn v(self, n: u64, d: u8) -> u8 {
        v_from(self.term(16 * u128::from(n)), usize::from(d % 16)) as u8
    }

    /// π(n), a permutation of 0 … 15.
    #[must_use]
    pub fn permutation(self, n: u64) -> [u8; 16] {
        shuffle(self.term(16 * u128::from(n)), |_| ())
    }

    /// The array x after each of the sixteen steps that make π(n).
    #[must_use]
    pub fn shuffle_steps(self, n: u64) -> Vec<[u8; 16]> {
        let mut steps = Vec::new();
        shuffle(self.term(16 * u128::from(n)), |x| steps.push(*x));
        steps
    }

    /// Game number `n`.
    #[must_use]
    pub fn deal(self, n: u64) -> Deal {
        Deal::starting_at(self.term(32 * u128::from(n)))
    }

    /// Each n of `span` with its game, at one multiplication apiece.
    pub fn deals(self, span: Span) -> impl Iterator<Item = (u64, Deal)> {
        let deals = std::iter::successors(Some(self.deal(span.first())), |deal| Some(deal.next()));
        (span.first()..=span.last()).zip(deals)
    }

    /// The γ(n, ℓ) that hold no winning line, for n = 0, 1, ….
    pub fn unwon(self, length: PieceCount) -> impl Iterator<Item = Board> {
        self.unwon_under(length, Rules::Classic)
    }

    /// As [`Seed::unwon`], under `rules`.
    pub fn unwon_under(self, length: PieceCount, rules: Rules) -> impl Iterator<Item = Board> {
        let boards = self.deals(Span::up_to(Span::MAX_N)).map(move |(_, deal)| deal.board(length).under(rules));
        boards.filter(|board| !board.is_won())
    }

    /// γ(n, ℓ).
    #[must_use]
    pub fn gamma(self, n: u64, length: PieceCount) -> Board {
        self.deal(n).board(length)
    }

    fn term(self, index: u128) -> u64 {
        u64::from(self.0) * power(index) % MODULUS
    }
}

/// The multiplier to the power `exponent`, modulo m.
const fn power(mut exponent: u128) -> u64 {
    let mut power = 1;
    let mut square = MULTIPLIER;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power * square % MODULUS;
        }
        square = square * square % MODULUS;
        exponent >>= 1;
    }
    power
}

/// v(n, d), given u(16n).
#[inline]
fn v_from(first_term: u64, d: usize) -> usize {
    let term = first_term * POWERS[d] % MODULUS;
    // The mask changes nothing, and spares the caller a bounds check.
    ((d as u64 + 1) * term / MODULUS) as usize & 15
}

/// π(n), given u(16n).
#[inline]
fn shuffle(first_term: u64, mut after_step: impl FnMut(&[u8; 16])) -> [u8; 16] {
    let mut x = [0; 16];
    for d in 0..16 {
        let v = v_from(first_term, d);
        x[d] = x[v];
        x[v] = d as u8;
        after_step(&x);
    }
    x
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
