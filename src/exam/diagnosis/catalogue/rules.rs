//! Slips in the win test.

use super::Row;
use crate::exam::Function;
use crate::exam::diagnosis::program::{Reading, Rules, agree};
use crate::language::{Text, text};

/// Places in [`Rules::lines`], a bit for each.
const ROWS: u16 = 0x00f;
const COLUMNS: u16 = 0x0f0;
pub(super) const FALLING: u16 = 0x100;
pub(super) const RISING: u16 = 0x200;

/// What `3 - i` becomes when it is mistyped, and `5 * i`.
const FALSE_DIAGONALS: [(usize, [u8; 4]); 6] = [
    (9, [4, 7, 10, 13]),
    (9, [0, 3, 6, 9]),
    (9, [0, 7, 10, 13]),
    (9, [6, 9, 12, 15]),
    (9, [2, 5, 8, 11]),
    (8, [0, 4, 10, 15]),
];

/// Takes the `lines` out of `rules`.
pub(super) fn forget(rules: &mut Rules, lines: u16) {
    // Another slip may have added lines, past the last bit.
    let kept = (0..).zip(&rules.lines).filter(|&(place, _)| lines.unbounded_shr(place) & 1 == 0);
    rules.lines = kept.map(|(_, &line)| line).collect();
}

/// A slip with a way for each of `values`: once with a search that calls the win test, and once with one that has its
/// own.
fn slip<T: Copy + 'static>(description: Text, values: impl IntoIterator<Item = T>, change: fn(&mut Rules, T)) -> Row {
    values.into_iter().fold(Row::new(Function::Won, description), |row, value| {
        let shared = row.way(move |p| {
            change(&mut p.won, value);
            change(&mut p.g().rules, value);
        });
        shared.way(move |p| change(&mut p.won, value))
    })
}

fn judging(description: Text, tests: &[fn([u8; 4]) -> bool]) -> Row {
    slip(description, tests.to_vec(), |rules, test| rules.agree = test)
}

fn reading(description: Text, readings: &[Reading]) -> Row {
    slip(description, readings.to_vec(), |rules, read| rules.misreading = Some(read))
}

pub(super) fn won() -> Vec<Row> {
    let single_lines = (0..8).map(|place| 1 << place);
    vec![
        slip(text!("slip-no-diagonals"), [FALLING | RISING], forget).classic(),
        slip(text!("slip-no-rising-diagonal"), [RISING], forget),
        slip(text!("slip-no-falling-diagonal"), [FALLING], forget),
        slip(text!("slip-no-columns"), [COLUMNS, COLUMNS | FALLING | RISING], forget),
        slip(text!("slip-no-rows"), [ROWS, ROWS | FALLING | RISING], forget),
        slip(text!("slip-line-missing"), single_lines.chain([0x88, 0x11]), forget),
        slip(text!("slip-one-line"), [!0x001, !0x011, !RISING, !FALLING], forget),
        slip(text!("slip-line-mistyped"), mistyped_lines(), |rules, (place, line)| rules.lines[place] = line),
        slip(text!("slip-squares"), [[0, 1, 2, 4, 5, 6, 8, 9, 10]], |rules, corners| {
            rules.lines.extend(corners.map(|cell| [cell, cell + 1, cell + 4, cell + 5]));
        }),
        judging(text!("slip-only-ones"), &[|four| agree(four, 15, 0)]).classic(),
        judging(text!("slip-only-zeros"), &[|four| agree(four, 0, 15), |four| agree(four, 1, 15)]),
        judging(
            text!("slip-attribute-missing"),
            &[
                |four| agree(four, 7, 7),
                |four| agree(four, 14, 14),
                |four| agree(four, 15, 7),
                |four| agree(four, 3, 3),
                |four| agree(four, 1, 1),
                |four| agree(four, 8, 8),
                |four| agree(four, 1, 0),
            ],
        ),
        judging(text!("slip-always-agree"), &[|_| true]),
        judging(text!("slip-never-agree"), &[|_| false]),
        judging(text!("slip-both-kinds"), &[|four| agree(four, 15, 0) && agree(four, 0, 15)]),
        reading(
            text!("slip-three-pieces"),
            &[
                |[a, b, c, _]| Some([a?, b?, c?, c?]),
                |[_, b, c, d]| Some([b?, b?, c?, d?]),
                |[a, b, c, d]| d.and(Some([a?, b?, c?, c?])),
                |[a, b, c, d]| a.and(Some([b?, b?, c?, d?])),
            ],
        ),
        judging(text!("slip-parity"), &[|[a, b, c, d]| a ^ b ^ c ^ d != 15, |[a, b, c, d]| (a ^ b) | (c ^ d) != 15]),
        reading(text!("slip-won-zero-empty"), &[|four| Rules::read(four).filter(|pieces| !pieces.contains(&0))]),
        reading(
            text!("slip-empty-counts"),
            &[
                |four| Some(four.map(|piece| piece.unwrap_or(15))),
                |four| Some(four.map(|piece| piece.unwrap_or(0))),
                |four| four[0].map(|_| four.map(|piece| piece.unwrap_or(15))),
                |[a, b, c, d]| Some([a?, b?, c?, d.unwrap_or(15)]),
                |[a, b, c, d]| Some([a.unwrap_or(15), b?, c?, d?]),
                |four| four.into_iter().flatten().next().map(|first| four.map(|piece| piece.unwrap_or(first))),
            ],
        )
        .unforeseeable_in(&[5]),
    ]
}

/// Each line with one cell number off by one, and the usual false diagonals.
fn mistyped_lines() -> Vec<(usize, [u8; 4])> {
    let mut mistyped = FALSE_DIAGONALS.to_vec();
    for (place, line) in Rules::right().lines.into_iter().enumerate() {
        for (at, step) in (0..4).flat_map(|at| [(at, -1), (at, 1)]) {
            let mut line = line;
            line[at] = line[at].wrapping_add_signed(step);
            if line[at] < 16 {
                mistyped.push((place, line));
            }
        }
    }
    mistyped
}
