//! Slips in u.

use super::Row;
use crate::exam::diagnosis::program::{Arithmetic, Start};
use crate::exam::diagnosis::script::Script;
use crate::exam::{Answer, Function, Part};
use crate::generator::{MODULUS, MULTIPLIER, Seed};
use crate::language::text;

/// Numbers that are typed for 2³² − 5. In Python and C, `2^32 - 5` is 25, and `1 << 32 - 5` is 2²⁷.
const MISWRITTEN_MODULI: [u64; 5] = [25, 29, 227, 1 << 27, 10_000];

pub(super) fn u(script: &Script<'_>) -> Vec<Row> {
    let slip = |description| Row::new(Function::U, description);
    let seed = script.sheet.seed();
    let remainders = Remainders::of(script);
    // The u0 that a shifted sequence starts from is better told as a shift.
    let is_other = |other: &Seed| ![seed, Seed::EXAMPLE].contains(other) && other.get() != seed.u(1);
    let others = remainders.iter().flat_map(Remainders::seeds).filter(is_other);
    let others = others.filter(|other| other.u(1) != seed.get());
    let multipliers = remainders.iter().flat_map(|remainders| remainders.multipliers(seed));
    let multipliers = multipliers.chain([69_069]).filter(|&multiplier| multiplier != MULTIPLIER);
    let mut rows = vec![
        slip(text!("slip-example-seed")).way(|p| p.u.u0 = Seed::EXAMPLE.into()).classic(),
        slip(text!("slip-multiplier")).ways(multipliers, |p, multiplier| p.u.multiplier = multiplier),
        slip(text!("slip-modulus"))
            .ways(misread_moduli(), |p, modulus| {
                p.u.modulus = modulus;
                p.dealing.divisor = modulus;
            })
            .ways([10_000, 1 << 31], |p, modulus| p.u.modulus = modulus),
        slip(text!("slip-u-overflow")).way(|p| p.u.arithmetic = Arithmetic::Wraps32),
        slip(text!("slip-u-float")).way(|p| p.u.arithmetic = Arithmetic::SinglePrecision),
        slip(text!("slip-u-sum")).way(|p| p.u.arithmetic = Arithmetic::Adds),
        slip(text!("slip-u-early")).way(|p| p.u.start = Start::Early),
        slip(text!("slip-u-late")).way(|p| p.u.start = Start::Late),
    ];
    rows.extend(others.map(|other| slip(text!("slip-other-seed", u0 = other)).way(move |p| p.u.u0 = other.into())));
    rows
}

fn misread_moduli() -> Vec<u64> {
    let near_powers = [30, 31, 32, 33, 23, 16].into_iter().flat_map(|power| {
        let offsets = if power == 32 { -9..=9 } else { -5..=0 };
        offsets.map(move |offset| (1_u64 << power).saturating_add_signed(offset))
    });
    // Modulo 2³² is just what an overflow gives.
    near_powers
        .chain([(1 << 32) - 15])
        .chain(MISWRITTEN_MODULI)
        .filter(|modulus| ![MODULUS, 1 << 32].contains(modulus))
        .collect()
}

/// The terms of question 1 modulo 10000, as a candidate gives them. They hold 40 bits, enough to recover a constant.
struct Remainders {
    indices: [u64; 3],
    given: [u64; 3],
}

impl Remainders {
    /// Those of `script`, if they are of three different terms, all are there, and the first is wrong.
    fn of(script: &Script<'_>) -> Option<Self> {
        let first = |answer| if let Answer::Pair([remainder, _]) = answer { Some(remainder) } else { None };
        let parts = Part::new(1, 'a')?.question().parts();
        let indices = parts.map(|part| script.sheet.paper().task(part).n);
        let are_different = (0..3).all(|at| indices[at] != indices[(at + 1) % 3]);
        let [a, b, c] = parts.map(|part| script.given(part).and_then(first));
        (are_different && a != first(script.sheet.answer(parts[0]))).then_some(Self { indices, given: [a?, b?, c?] })
    }

    fn fit(&self, u0: u64, multiplier: u64) -> bool {
        let gives = |(n, remainder)| u0 * power(multiplier, n) % MODULUS % 10_000 == remainder;
        self.indices.into_iter().zip(self.given).all(gives)
    }

    /// Each u0 that gives them.
    fn seeds(&self) -> impl Iterator<Item = Seed> {
        let back_to_start = power(MULTIPLIER, MODULUS - 1 - self.indices[0]);
        let on_to_second = back_to_start * power(MULTIPLIER, self.indices[1]) % MODULUS;
        let terms = (self.given[0]..MODULUS).step_by(10_000);
        let terms = terms.filter(move |term| term * on_to_second % MODULUS % 10_000 == self.given[1]);
        let seeds = terms.map(move |term| term * back_to_start % MODULUS);
        seeds.filter(|&u0| self.fit(u0, MULTIPLIER)).filter_map(|u0| Seed::try_from(u0).ok())
    }

    /// Each multiplier of up to six digits that gives them.
    fn multipliers(&self, seed: Seed) -> impl Iterator<Item = u64> {
        (2..1_000_000).filter(move |&multiplier| self.fit(seed.into(), multiplier))
    }
}

fn power(base: u64, exponent: u64) -> u64 {
    let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
    bits.fold(1, |result, bit| result * result % MODULUS * if exponent >> bit & 1 == 1 { base } else { 1 } % MODULUS)
}
