//! Slips in the questions' own code.

use super::{Row, digits_reversed};
use crate::exam::Function;
use crate::language::text;

const COUNTING: &[u8] = &[3, 4, 6, 7, 9, 11];

const OTHER_ROWS: [&[[u8; 4]]; 4] = [
    &[[12, 13, 14, 15]],
    &[[0, 4, 8, 12]],
    &[[1, 2, 3, 4]],
    &[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
];

pub(super) fn count() -> Vec<Row> {
    let slip = |description, questions| Row::new(Function::Count, description).only_in(questions);
    fn at(permutation: &[u8; 16], length: u8, back: u8) -> Option<u8> {
        permutation.get(usize::from(length.checked_sub(back)?)).copied()
    }
    vec![
        slip(text!("slip-last-left-out"), COUNTING).way(|p| p.counting.range = |last| 0..last).classic(),
        slip(text!("slip-first-left-out"), COUNTING).way(|p| p.counting.range = |last| 1..last + 1).classic(),
        slip(text!("slip-one-too-many"), COUNTING).way(|p| p.counting.range = |last| 0..last + 2),
        slip(text!("slip-modulo"), &[1, 8, 10]).ways([1000, 100_000], |p, modulus| p.counting.modulus = modulus),
        slip(text!("slip-digits-reversed"), &[2, 5]).way(|p| p.counting.written = digits_reversed).classic(),
        slip(text!("slip-corners"), &[2])
            .ways([[15, 0], [0, 3], [0, 12], [3, 12], [12, 3]], |p, corners| p.counting.corners = corners)
            .classic(),
        slip(text!("slip-other-row"), &[3]).ways(OTHER_ROWS, |p, rows| p.counting.subject.rows = rows),
        slip(text!("slip-lines-counted"), &[4]).way(|p| p.counting.weight = u64::from),
        slip(text!("slip-opposite"), &[3, 4, 11]).way(|p| p.counting.weight = |hits| (hits == 0).into()),
        slip(text!("slip-stop-count"), &[5])
            .way(|p| p.counting.stop = |length, pieces, _| Some((length - 1, at(pieces, length, 1)?)))
            .way(|p| p.counting.stop = |length, pieces, _| Some((length + 1, at(pieces, length, 1)?)))
            .classic(),
        slip(text!("slip-stop-piece"), &[5])
            .way(|p| p.counting.stop = |length, pieces, _| Some((length, at(pieces, length, 0)?)))
            .way(|p| p.counting.stop = |length, pieces, _| Some((length, at(pieces, length, 2)?)))
            .way(|p| p.counting.stop = |length, _, cells| Some((length, at(cells, length, 1)?)))
            .classic(),
        slip(text!("slip-stop-move"), &[5])
            .way(|p| p.counting.stop = |length, pieces, _| Some((length + 1, at(pieces, length, 0)?)))
            .way(|p| p.counting.stop = |length, pieces, _| Some((length - 1, at(pieces, length, 2)?))),
        slip(text!("slip-won-included"), &[6, 7, 9])
            .ways([false, true], |p, searches_won| {
                p.counting.counted_as = |g, _| Some(g);
                p.counting.subject.searches_won = searches_won;
            })
            .way(|p| p.counting.counted_as = |g, is_won| Some(if is_won { 0 } else { g }))
            .classic(),
        slip(text!("slip-other-value"), &[6])
            .way(|p| p.counting.counted_as = |g, is_won| (!is_won).then_some(-g))
            .way(|p| p.counting.counted_as = |g, is_won| (!is_won).then_some(g.abs()))
            .way(|p| p.counting.counted_as = |g, is_won| (!is_won && g >= 0).then_some(1)),
        slip(text!("slip-not-least"), &[6])
            .way(|p| p.counting.least = |counted| counted.last().copied())
            .way(|p| p.counting.least = |counted| counted.first().map(|n| n + 1))
            .classic(),
        slip(text!("slip-value-order"), &[7, 9])
            .way(|p| p.counting.counted_as = |g, is_won| (!is_won).then_some(-g))
            .way(|p| p.counting.counted_as = |g, is_won| (!is_won).then_some(g.rem_euclid(3) - 1)),
        slip(text!("slip-reference-left-out"), &[11]).way(|p| p.counting.left_out = Some(42)).classic(),
        slip(text!("slip-other-reference"), &[11]).ways([41, 43, 24], |p, n| p.counting.subject.reference = n),
        slip(text!("slip-equal-boards"), &[11]).way(|p| p.counting.subject.normalises = false),
        slip(text!("slip-remainders-compared"), &[11]).way(|p| p.counting.subject.compared_modulo = 10_000),
    ]
}
