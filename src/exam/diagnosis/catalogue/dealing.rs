//! Slips in v, π and γ.

use super::{Row, digits_reversed, transposed};
use crate::exam::diagnosis::program::Dealing;
use crate::exam::diagnosis::script::Script;
use crate::exam::{Function, Question};
use crate::language::text;

const IDENTITY: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// On a board with holes or repeated pieces, what these questions give depends on how they are written.
const NEEDING_WHOLE_BOARDS: &[u8] = &[3, 4, 5, 6, 7, 9, 10, 11];

pub(super) fn v() -> Vec<Row> {
    let slip = |description| Row::new(Function::V, description);
    vec![
        slip(text!("slip-v-factor"))
            .way(|p| p.dealing.scale = |d, u, m| d * u / m)
            .way(|p| p.dealing.scale = |_, u, m| 16 * u / m)
            .way(|p| p.dealing.scale = |d, u, m| (d + 2) * u / m)
            .way(|p| p.dealing.scale = |d, u, m| d.saturating_sub(1) * u / m),
        slip(text!("slip-v-brackets")).way(|p| p.dealing.scale = |d, u, m| d + u / m),
        slip(text!("slip-v-zero")).way(|p| p.dealing.scale = |_, _, _| 0),
        slip(text!("slip-v-rounded"))
            .way(|p| p.dealing.scale = |d, u, m| ((d + 1) * u + m / 2) / m)
            .way(|p| p.dealing.scale = |d, u, m| (((d + 1) * u + m / 2) / m).min(d))
            .way(|p| p.dealing.scale = |d, u, m| ((d + 1) * u).div_ceil(m)),
        slip(text!("slip-v-remainder")).way(|p| p.dealing.scale = |d, u, _| u % (d + 1)),
        slip(text!("slip-v-divisor")).ways([1 << 31, 1 << 33], |p, divisor| p.dealing.divisor = divisor),
        slip(text!("slip-v-index"))
            .way(|p| p.dealing.index = |n, d| 16 * n + d + 1)
            .way(|p| p.dealing.index = |n, d| (16 * n + d).saturating_sub(1))
            .way(|p| p.dealing.index = |n, d| 15 * n + d)
            .way(|p| p.dealing.index = |n, d| 6 * n + d)
            .way(|p| p.dealing.index = |n, d| 4 * n + d)
            .way(|p| p.dealing.index = |n, d| n + d)
            .way(|p| p.dealing.index = |n, d| 16 + n + d)
            .way(|p| p.dealing.index = |n, d| 16 * (n + d))
            .way(|p| p.dealing.index = |n, d| 16 * (n + 1) + d)
            .way(|p| p.dealing.index = |n, d| n + 16 * d)
            .way(|p| p.dealing.index = |n, _| 16 * n)
            .way(|p| p.dealing.index = |n, _| n),
    ]
}

pub(super) fn pi() -> Vec<Row> {
    let slip = |description| Row::new(Function::Pi, description);
    let broken = |description| slip(description).unforeseeable_in(NEEDING_WHOLE_BOARDS);
    vec![
        broken(text!("slip-pi-order")).way(|p| p.dealing.shuffle = |v| each_step([0; 16], v, assign_backwards)),
        broken(text!("slip-pi-assignment"))
            .way(|p| p.dealing.shuffle = |v| each_step([0; 16], v, |x, d, v| x[v] = d as u8))
            .way(|p| p.dealing.shuffle = |v| each_step([0; 16], v, |x, d, v| [x[d], x[v]] = [v as u8, d as u8]))
            .way(|p| p.dealing.shuffle = |v| each_step([0; 16], v, |x, d, v| [x[d], x[v]] = [x[v], v as u8]))
            .way(|p| p.dealing.shuffle = |v| each_step([0; 16], v, |x, d, v| [x[v], x[d]] = [d as u8, x[v]]))
            .way(|p| p.dealing.shuffle = |v| v.map(|v| v as u8)),
        broken(text!("slip-pi-short"))
            .way(|p| p.dealing.shuffle = |v| Dealing::shuffled([0; 16], 0..15, v))
            .way(|p| p.dealing.shuffle = |v| Dealing::shuffled(IDENTITY, 0..15, v)),
        broken(text!("slip-pi-downwards"))
            .way(|p| p.dealing.shuffle = |v| Dealing::shuffled([0; 16], (0..16).rev(), v))
            .way(|p| p.dealing.shuffle = swapped_downwards),
        slip(text!("slip-pi-reversed")).way(|p| {
            p.dealing.shuffle = |v| {
                let mut x = (Dealing::RIGHT.shuffle)(v);
                x.reverse();
                x
            };
        }),
    ]
}

fn each_step(mut x: [u8; 16], v: [usize; 16], step: fn(&mut [u8; 16], d: usize, v: usize)) -> [u8; 16] {
    for (d, v) in v.into_iter().enumerate() {
        step(&mut x, d, v);
    }
    x
}

fn assign_backwards(x: &mut [u8; 16], d: usize, v: usize) {
    x[v] = d as u8;
    x[d] = x[v];
}

/// The shuffle of the textbooks, which gives the inverse of π(n).
fn swapped_downwards(v: [usize; 16]) -> [u8; 16] {
    let mut x = IDENTITY;
    for d in (0..16).rev() {
        x.swap(d, v[d]);
    }
    x
}

pub(super) fn gamma(script: &Script<'_>) -> Vec<Row> {
    let slip = |description| Row::new(Function::Gamma, description);
    fn at(permutation: &[u8; 16], d: u8) -> u8 {
        permutation[usize::from(d)]
    }
    let mut rows = vec![
        slip(text!("slip-gamma-exchanged")).way(|p| p.dealing.sources = |n| [2 * n + 1, 2 * n]),
        slip(text!("slip-gamma-same"))
            .way(|p| p.dealing.sources = |n| [2 * n; 2])
            .way(|p| p.dealing.sources = |n| [2 * n + 1; 2]),
        slip(text!("slip-gamma-sources"))
            .way(|p| p.dealing.sources = |n| [n, n + 1])
            .way(|p| p.dealing.sources = |n| [n, 2 * n + 1])
            .way(|p| p.dealing.sources = |n| [2 * n, n + 1])
            .way(|p| p.dealing.sources = |n| [2 * n, 2 * n + 2])
            .way(|p| p.dealing.sources = |n| [2 * n + 1, 2 * n + 2])
            .way(|p| p.dealing.sources = |n| [2 * n + 2, 2 * n + 3]),
        slip(text!("slip-gamma-one-more")).way(|p| p.dealing.placed = |length| 0..(length + 1).min(16)),
        slip(text!("slip-gamma-one-less"))
            .way(|p| p.dealing.placed = |length| 0..length.saturating_sub(1))
            .way(|p| p.dealing.placed = |length| 1..length)
            .unforeseeable_in(&[3, 4]),
        slip(text!("slip-gamma-unshuffled"))
            .way(|p| p.dealing.placement = |d, pieces, _| (d, at(pieces, d)))
            .way(|p| p.dealing.placement = |d, _, cells| (at(cells, d), d))
            .way(|p| p.dealing.placement = |d, pieces, cells| (d, at(pieces, at(cells, d))))
            .way(|p| p.dealing.placement = |d, pieces, cells| (at(cells, d), at(pieces, at(cells, d)))),
        slip(text!("slip-gamma-transposed"))
            .way(|p| p.dealing.placement = |d, pieces, cells| (transposed(at(cells, d)), at(pieces, d))),
        slip(text!("slip-gamma-turned"))
            .way(|p| p.dealing.placement = |d, pieces, cells| (at(cells, d) ^ 15, at(pieces, d)))
            .way(|p| p.dealing.placement = |d, pieces, cells| (at(cells, d) ^ 12, at(pieces, d)))
            .way(|p| p.dealing.placement = |d, pieces, cells| (at(cells, d) ^ 3, at(pieces, d))),
    ];
    // Only s can tell this from a piece that is merely written backwards.
    if Question::new(8).is_some_and(|codes| script.has_wrong_part(codes)) {
        rows.push(
            slip(text!("slip-gamma-digits"))
                .way(|p| p.dealing.placement = |d, pieces, cells| (at(cells, d), digits_reversed(at(pieces, d)))),
        );
    }
    rows
}
