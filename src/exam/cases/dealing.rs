//! Cases for u, v, π and γ.

use super::{Case, Datum};
use crate::exam::Function;
use crate::game::PieceCount;
use crate::generator::Seed;
use crate::language::{Text, text};

const SEED: Seed = Seed::EXAMPLE;

fn case(function: Function, arguments: &[u32], expected: Datum, tells: Text) -> Case {
    let arguments = arguments.iter().map(|&number| Datum::Number(number.into())).collect();
    Case { function, arguments, expected, tells }
}

pub(super) fn u() -> Vec<Case> {
    let u = |n: u32, tells| case(Function::U, &[n], Datum::Number(SEED.u(n.into()).into()), tells);
    let first = [u(0, text!("case-u-start")), u(1, text!("case-u-step")), u(2, text!("case-u-modulus"))];
    let later = [3, 100, 10_000].map(|n| u(n, text!("case-u-later")));
    let farthest = [(160_015, "1c"), (320_031, "3c"), (3_200_031, "9a")];
    first.into_iter().chain(later).chain(farthest.map(|(n, part)| u(n, text!("case-u-far", part = part)))).collect()
}

pub(super) fn v() -> Vec<Case> {
    let v = |n: u32, d: u8, tells| case(Function::V, &[n, d.into()], Datum::Number(SEED.v(n.into(), d).into()), tells);
    let first = (0..16).map(|d| v(0, d, text!("case-v-first")));
    let later = [(1, 0), (1, 7), (1, 15), (2, 15), (100, 9), (10_000, 15)];
    first.chain(later.map(|(n, d)| v(n, d, text!("case-v-later")))).collect()
}

pub(super) fn pi() -> Vec<Case> {
    let pi = |n: u32, tells| case(Function::Pi, &[n], Datum::Permutation(SEED.permutation(n.into())), tells);
    let later = [1, 2, 3, 60, 2001].map(|n| pi(n, text!("case-pi-later")));
    [pi(0, text!("case-pi-first"))].into_iter().chain(later).collect()
}

pub(super) fn gamma() -> Vec<Case> {
    let gamma = |n: u32, length, tells| {
        let board = SEED.gamma(n.into(), PieceCount::clamped(length));
        case(Function::Gamma, &[n, length.into()], Datum::Board(board), tells)
    };
    vec![
        gamma(0, 0, text!("case-gamma-empty")),
        gamma(0, 1, text!("case-gamma-one")),
        gamma(0, 2, text!("case-gamma-zero")),
        gamma(0, 6, text!("case-gamma-several")),
        gamma(0, 16, text!("case-gamma-full")),
        gamma(1, 3, text!("case-gamma-later")),
        gamma(30, 15, text!("case-gamma-later")),
        gamma(1000, 16, text!("case-gamma-later")),
        gamma(100_000, 10, text!("case-gamma-far")),
    ]
}
