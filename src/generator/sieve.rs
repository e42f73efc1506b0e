//! Ruling games out on their cells alone, many at once, so that only the few others need to be dealt.
//!
//! v(n, d) = ⌊(d + 1) · u/m⌋ depends only on the first digits of the fraction u/m. So the sieve works with 16-bit
//! estimates of it, a game to a lane, in loops that compile to vector instructions. It lets a game through whenever an
//! estimate is too close to call, so it never decides a result.

use fearless_simd::{Level, dispatch};

use super::{Deal, MODULUS, Seed, Span, power};
use crate::game::{CellSet, PieceCount};
use crate::lookup::tabulate;

const LANES: usize = 64;

/// A number for each of some consecutive games.
type Lanes = [u16; LANES];

/// What takes the first term of a game to that of each of the next.
const GAMES_ON: [u64; LANES + 1] = tabulate!(LANES + 1, 0, |games| power(32 * games as u128));

/// Per step d of π(2n + 1): the factor from the first game's first term to each lane's term, over m, as its first three
/// digits in base 2¹⁶.
static FACTORS: [[Lanes; 3]; 16] = tabulate!(16, [[0; LANES]; 3], |d| tabulate!(3, [0; LANES], |digit| {
    tabulate!(LANES, 0, |lane| {
        let factor = (GAMES_ON[lane] * power(16 + d as u128) % MODULUS) as u128;
        ((factor << (16 * (digit + 1))) / MODULUS as u128) as u16
    })
}));

/// An estimate of 2¹⁶ · u/m falls short by less than this, modulo 2¹⁶: it drops four terms, each below 1.
const SHORTFALL: u16 = 4;

impl Seed {
    /// The games of `span` whose γ(n, `length`) occupies one of `patterns`, and about 1% of the others, with their n.
    pub(crate) fn sift(self, span: Span, length: PieceCount, patterns: &[CellSet]) -> Vec<(u64, Deal)> {
        let level = Level::new();
        let mut kept = Vec::new();
        let mut first_term = self.term(32 * u128::from(span.first()));
        for group in span.chunks(LANES as u64) {
            let mut lanes = dispatch!(level, _ => lanes_to_keep(first_term as u32, length.index(), patterns));
            lanes &= u64::MAX >> (LANES as u64 - group.count());
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                kept.push((group.first() + lane as u64, Deal::starting_at(first_term * GAMES_ON[lane] % MODULUS)));
                lanes &= lanes - 1;
            }
            first_term = first_term * GAMES_ON[LANES] % MODULUS;
        }
        kept
    }
}

/// A bit for each of the games from `first_term` on whose first `length` cells may make one of `patterns`.
#[inline(always)]
fn lanes_to_keep(first_term: u32, length: usize, patterns: &[CellSet]) -> u64 {
    let mut is_kept = [0; LANES];
    // The places of the shuffle, each with its cell as a bit. Only the first `length` are kept up to date.
    let mut x = [[0; LANES]; 16];
    for d in 0..16 {
        let v = estimate_v(first_term, d, &mut is_kept);
        // Lanes cannot index, so each place asks whether it is x[v].
        let mut displaced = [1 << d; LANES];
        for (place, cells) in (0..).zip(&mut x[..length.min(d)]) {
            for lane in 0..LANES {
                let exchange = if v[lane] == place { cells[lane] ^ 1 << d } else { 0 };
                cells[lane] ^= exchange;
                displaced[lane] ^= exchange;
            }
        }
        x[d] = displaced;
    }
    let mut occupied = [0; LANES];
    for cells in &x[..length] {
        for lane in 0..LANES {
            occupied[lane] |= cells[lane];
        }
    }
    for pattern in patterns {
        for lane in 0..LANES {
            is_kept[lane] |= all_ones_if(occupied[lane] == pattern.bits());
        }
    }
    (0..LANES).fold(0, |lanes, lane| lanes | u64::from(is_kept[lane] != 0) << lane)
}

/// v(2n + 1, d) for each lane. It may be wrong in the lanes that it marks in `is_in_doubt`.
#[inline(always)]
fn estimate_v(first_term: u32, d: usize, is_in_doubt: &mut Lanes) -> Lanes {
    let high = (first_term >> 16) as u16;
    let low = first_term as u16;
    let [first, second, third] = &FACTORS[d];
    let choices = d as u16 + 1;
    let mut v = [0; LANES];
    for lane in 0..LANES {
        // One column of a long multiplication: the first digit after the point.
        let from_high = high.wrapping_mul(second[lane]).wrapping_add(carry(high, third[lane]));
        let from_low = low.wrapping_mul(first[lane]).wrapping_add(carry(low, second[lane]));
        let fraction = from_high.wrapping_add(from_low);
        v[lane] = carry(fraction, choices);
        is_in_doubt[lane] |= all_ones_if(fraction.wrapping_mul(choices) > u16::MAX - SHORTFALL * choices);
    }
    v
}

/// The high digit of a product.
#[inline(always)]
const fn carry(a: u16, b: u16) -> u16 {
    ((a as u32 * b as u32) >> 16) as u16
}

#[inline(always)]
const fn all_ones_if(condition: bool) -> u16 {
    if condition { u16::MAX } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_right_unless_it_is_in_doubt() {
        let mut corrected = 0;
        for first in (0..200_000).step_by(LANES) {
            for d in 0..16 {
                let mut is_in_doubt = [0; LANES];
                let v = estimate_v(Seed::EXAMPLE.u(32 * first), d, &mut is_in_doubt);
                let terms = GAMES_ON.map(|factor| u64::from(Seed::EXAMPLE.u(32 * first + 16)) * factor % MODULUS);
                for lane in (0..LANES).filter(|&lane| usize::from(v[lane]) != super::super::v_from(terms[lane], d)) {
                    assert_ne!(is_in_doubt[lane], 0);
                    corrected += 1;
                }
            }
        }
        assert!(corrected > 100, "{corrected}");
    }

    #[test]
    fn the_sieve_keeps_every_game_on_a_pattern_and_few_others() {
        let seed = Seed::EXAMPLE;
        for length in PieceCount::all() {
            let span = Span::new(1000 - u64::from(length.get()), 4000).unwrap();
            let cells = |deal: Deal| deal.board(length).occupied();
            let patterns: Vec<CellSet> = seed.deals(span).step_by(9).map(|(_, deal)| cells(deal)).collect();
            let is_wanted = |&(_, deal): &(u64, Deal)| patterns.contains(&cells(deal));
            let (wanted, others): (Vec<_>, Vec<_>) =
                seed.sift(span, length, &patterns).into_iter().partition(is_wanted);
            assert_eq!(wanted, seed.deals(span).filter(is_wanted).collect::<Vec<_>>());
            assert!(others.len() < 60, "{}", others.len());
        }
    }
}
