use proptest::prelude::*;
use quarto_lab::generator::{Seed, Span};

use crate::literal::{self, Generator, M};
use crate::support::{DRAWN, pieces, seed, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_generator_follows_its_definition(u0 in 1..M, n in 0..500_usize, length in 0..=16_u8, d in 0..16_u8) {
        let slow = Generator::new(u0, n);
        let fast = seed(u0);
        prop_assert_eq!(u64::from(fast.u(n as u64)), slow.0[n]);
        prop_assert_eq!(usize::from(fast.v(n as u64, d)), slow.v(n, d.into()));
        prop_assert_eq!(fast.permutation(n as u64), slow.pi(n));
        prop_assert_eq!(literal::grid(fast.gamma(n as u64, pieces(length)).into()), slow.gamma(n, length.into()));
    }

    #[test]
    fn stepping_and_jumping_agree_however_far(first in 0..Span::MAX_N - 9, size in 1..5_u64) {
        let span = Span::new(first, first + 9).unwrap();
        let stepped: Vec<_> = span.chunks(size).flat_map(|part| Seed::EXAMPLE.deals(part)).collect();
        prop_assert_eq!(stepped, (first..=first + 9).map(|n| (n, Seed::EXAMPLE.deal(n))).collect::<Vec<_>>());
    }
}

#[test]
fn the_worked_values_come_out() {
    let seed = Seed::EXAMPLE;
    assert_eq!([0, 1, 2].map(|n| seed.u(n)), [75, 5_180_250, 1_317_582_347]);
    assert_eq!(seed.permutation(0), [12, 0, 4, 3, 7, 13, 9, 8, 5, 6, 2, 1, 14, 11, 10, 15]);
    assert_eq!(seed.shuffle_steps(1)[15], [13, 11, 2, 14, 12, 0, 6, 7, 1, 15, 10, 5, 9, 4, 3, 8]);
    assert_eq!(seed.gamma(0, pieces(6)).code().0, 0x7805_03c7_0000_0000_040d);
    assert_eq!(seed.gamma(30, pieces(16)).to_string(), DRAWN);
    // m is prime, so by Fermat the sequence comes back to u0.
    assert_eq!(seed.u(1_000_000 * (M - 1)), 75);
}

#[test]
fn u0_runs_from_one_to_m_minus_one() {
    assert_eq!([0, 1, M - 1, M].map(|u0| Seed::try_from(u0).is_ok()), [false, true, true, false]);
}
