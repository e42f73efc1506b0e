//! Slips in s and h.

use std::cmp::Reverse;

use super::{Row, digits_reversed, transposed};
use crate::exam::Function;
use crate::exam::diagnosis::program::{Choice, Grid, Program, Relabelling, sum_over_pieces as sum};
use crate::language::{Text, text};
use crate::symmetry::BoardSymmetry;

/// A slip in s, with each way that h may then choose its image.
fn coding(description: Text, codes: &[fn(Grid) -> u128]) -> Row {
    let row = Row::new(Function::S, description).ways(codes.to_vec(), |p, s| p.s = s);
    let row = row.ways(codes.to_vec(), |p, s| {
        p.s = s;
        p.h.rank = Some(Grid::code);
    });
    row.ways(codes.to_vec(), |p, s| {
        p.s = s;
        p.h.choice = Choice::Exhaustive;
    })
}

pub(super) fn s() -> Vec<Row> {
    vec![
        coding(
            text!("slip-code-cut"),
            &[
                |grid| grid.nibbles.into(),
                |grid| (grid.nibbles % (1 << 63)).into(),
                // A processor takes the length of a shift modulo 64.
                |grid| grid.nibbles.wrapping_add(grid.occupied.into()).into(),
                |grid| (grid.nibbles.wrapping_add(grid.occupied.into()) % (1 << 63)).into(),
                |grid| (grid.nibbles | u64::from(grid.occupied)).into(),
            ],
        )
        .classic(),
        coding(
            text!("slip-s-narrow"),
            &[
                |grid| (grid.nibbles % (1 << 32)).into(),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + u128::from((k as u32).wrapping_shl(4 * c))),
                |grid| sum(grid, |c, k| (1_u128 << (64 + c)).wrapping_add((k as i32).wrapping_shl(4 * c) as u128)),
            ],
        ),
        coding(text!("slip-s-float"), &[|grid| grid.code() as f64 as u128, summed_as_floats]),
        coding(
            text!("slip-s-occupied-term"),
            &[
                |grid| sum(grid, |c, k| (1 << 64) + u128::from(c) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << 64) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (u128::from(c) << 64) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (63 + c)) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (65 + c)) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (60 + c)) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (32 + c)) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (64 + 4 * c)) + (k << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (64 + k)) + (k << (4 * c))),
            ],
        ),
        coding(
            text!("slip-s-piece-term"),
            &[
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (k << c)),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (k << (2 * c))),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (k << (4 + c))),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (k << (4 * c + 4))),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + k * 16 * u128::from(c)),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + k * 4 * u128::from(c)),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + ((k + 1) << (4 * c))),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (1 << (4 * c)) + k),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (u128::from(c) << (4 * k))),
            ],
        ),
        coding(
            text!("slip-s-cell-order"),
            &[
                |grid| grid.map(|cell, piece| (15 - cell, piece)).code(),
                |grid| grid.map(|cell, piece| (transposed(cell), piece)).code(),
                |grid| sum(grid, |c, k| (1 << (64 + c)) + (k << (60 - 4 * c))),
            ],
        ),
        coding(text!("slip-s-digits"), &[|grid| grid.map(|cell, piece| (cell, digits_reversed(piece))).code()]),
        coding(text!("slip-s-zero-empty"), &[|grid| sum(grid, |c, k| if k == 0 { 0 } else { term(c, k) })]),
        coding(
            text!("slip-s-range"),
            &[
                |grid| sum(grid, |c, k| if c == 15 { 0 } else { term(c, k) }),
                |grid| sum(grid, |c, k| if c == 0 { 0 } else { term(c, k) }),
            ],
        ),
        coding(
            text!("slip-s-empty-counts"),
            &[
                |grid| Grid { occupied: u16::MAX, ..grid }.code(),
                |grid| Grid { occupied: !grid.occupied, ..grid }.code(),
                |grid| (0..16).fold(grid, |full, cell| full.with(cell, grid.get(cell).unwrap_or(15))).code(),
                |grid| {
                    let empty = Grid { occupied: !grid.occupied, nibbles: 0 };
                    grid.code() + sum(empty, |c, _| (1 << (64 + c)) - (1 << (4 * c)))
                },
            ],
        ),
        coding(
            text!("slip-s-overwritten"),
            &[|grid| grid.pieces().last().map_or(0, |(c, k)| term(c.into(), k.into()))],
        ),
    ]
}

const fn term(c: u32, k: u128) -> u128 {
    (1 << (64 + c)) + (k << (4 * c))
}

fn summed_as_floats(grid: Grid) -> u128 {
    grid.pieces().map(|(c, k)| term(c.into(), k.into()) as f64).sum::<f64>() as u128
}

/// Parts of [`BoardSymmetry::ALL`], a bit for each: a byte for each rearrangement, and in it the turns first.
const PARTS_OF_THE_GROUP: [u32; 12] = [
    0x0000_ffff,
    0x00ff_00ff,
    0xff00_00ff,
    0x00ff_ffff,
    0xff00_ffff,
    0xffff_00ff,
    0x0f0f_0f0f,
    0x3535_3535,
    0x0101_0101,
    0x0000_000f,
    0x0001_01ff,
    0x0000_0001,
];

fn keep(program: &mut Program, part: u32) {
    let kept = BoardSymmetry::ALL.into_iter().filter(|rho| part >> rho.index() & 1 == 1);
    program.h.rhos = kept.map(BoardSymmetry::table).collect();
}

/// The square's 8 after each of `moves`, which rearranges the rows and leaves the columns.
fn rows_alone(moves: [[u8; 4]; 4]) -> Vec<[u8; 16]> {
    let after = |rows: [u8; 4], rho: &BoardSymmetry| {
        std::array::from_fn(|cell| rho.table()[usize::from(4 * rows[cell / 4]) + cell % 4])
    };
    moves.into_iter().flat_map(|rows| BoardSymmetry::ALL[..8].iter().map(move |rho| after(rows, rho))).collect()
}

pub(super) fn h() -> Vec<Row> {
    let slip = |description| Row::new(Function::H, description);
    let all_but_one = (0..32).map(|rho| !(1 << rho));
    let all_but_one_of_the_square = (0..8).map(|square| !(0x0101_0101 << square));
    let once = [Choice::PiecesThenBoard, Choice::BoardThenPieces, Choice::Alternating];
    vec![
        slip(text!("slip-only-square")).way(|p| keep(p, 0xff)).classic(),
        slip(text!("slip-h-part-of-group"))
            .ways(PARTS_OF_THE_GROUP.into_iter().chain(all_but_one_of_the_square).chain(all_but_one), keep),
        slip(text!("slip-h-rows-alone"))
            .way(|p| p.h.rhos = rows_alone([[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]])),
        slip(text!("slip-relabelled-once")).ways(once, |p, choice| p.h.choice = choice).classic(),
        slip(text!("slip-h-no-relabelling"))
            .way(|p| p.h.relabelling = Relabelling { inverted: |_| 0, ordered: |words| words }),
        slip(text!("slip-h-no-inversion")).way(|p| p.h.relabelling.inverted = |_| 0),
        slip(text!("slip-h-no-permutation")).way(|p| p.h.relabelling.ordered = |words| words),
        slip(text!("slip-h-lowest-cell"))
            .way(|p| p.h.relabelling.inverted = |grid| grid.pieces().next().map_or(0, |(_, piece)| piece)),
        slip(text!("slip-h-word-order"))
            .way(|p| p.h.relabelling.ordered = |words| sorted_by(words, |word| word))
            .way(|p| p.h.relabelling.ordered = |words| sorted_by(words, |word| Reverse(word.reverse_bits()))),
        slip(text!("slip-h-greatest")).way(|p| p.h.rank = Some(|grid| !grid.code())).way(|p| {
            p.h.rank = Some(|grid| !grid.code());
            p.h.choice = Choice::Exhaustive;
        }),
        slip(text!("slip-h-remainders"))
            .ways([Choice::Afresh, Choice::Exhaustive], |p, choice| {
                p.h.rank = Some(|grid| grid.code() % 10_000);
                p.h.choice = choice;
            })
            .unforeseeable_in(&[11]),
    ]
}

fn sorted_by<K: Ord>(mut words: [u64; 4], key: fn(u64) -> K) -> [u64; 4] {
    words.sort_by_key(|&word| key(word));
    words
}
