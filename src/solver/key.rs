//! The table's key: a node up to symmetry, whole, so that no two different games ever share one.
//!
//! ```text
//! bits 111..96      95..80                     79..0
//!      empty cells  pieces left, relabelled    per attribute, the lines that share each of its two traits (4 × 2 × 10)
//! ```
//!
//! The piece in hand is relabelled to P(0), so it needs no bits. Equivalent nodes nearly always get the same key; they
//! may not when two attributes have the same lines, which only costs a search.

use super::reduced::{Reduced, low_bits};
use crate::game::{CellSet, Line};
use crate::lookup::tabulate;
use crate::symmetry::BoardSymmetry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TableKey(pub u128);

pub(super) const KEY_BITS: u32 = 112;

/// Per symmetry and per half of a set of ten lines, its image.
static LINE_IMAGES: [[[u16; 32]; 2]; 32] =
    tabulate!(32, [[0; 32]; 2], |rho| tabulate!(2, [0; 32], |half| tabulate!(32, 0, |lines| {
        let mut image = 0;
        let mut line = 0;
        while line < 5 {
            let target = BoardSymmetry::ALL[rho].line(Line::ALL[5 * half + line]);
            image |= (lines as u16 >> line & 1) << target.index();
            line += 1;
        }
        image
    })));

/// Per order of the attributes (two bits for the source of each), what each piece becomes.
static REORDERED: [[u8; 16]; 256] = tabulate!(256, [0; 16], |order| tabulate!(16, 0, |piece| {
    let digits = tabulate!(4, 0, |k| (piece as u8 >> (order >> (2 * k) & 3) & 1) << k);
    digits[0] | digits[1] | digits[2] | digits[3]
}));

impl TableKey {
    #[inline(always)]
    pub fn of(node: &Reduced, empties: usize) -> Self {
        let pool = &node.pool[..empties - 1];
        let cells = node.cells[..empties].iter().fold(0, |cells, cell| cells | 1 << (cell & 15));
        let (cells, symmetries) = BoardSymmetry::least_image(CellSet::from_bits(cells));
        let lines = live_lines(node, pool);
        let mut least = u128::MAX;
        for rho in symmetries {
            let [low, high] = &LINE_IMAGES[rho.index()];
            let image = |lines: usize| u32::from(low[lines & 31] | high[lines >> 5 & 31]);
            let mut attributes: [u32; 4] = std::array::from_fn(|k| {
                let like_hand = k + 4 * usize::from(node.hand >> k & 1);
                image(lines[like_hand]) << 12 | image(lines[like_hand ^ 4]) << 2 | k as u32
            });
            // A sorting network, which needs no branch.
            for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                (attributes[a], attributes[b]) = (attributes[a].min(attributes[b]), attributes[a].max(attributes[b]));
            }
            let order = &REORDERED[(0..4).fold(0, |order, k| order | (attributes[k] as usize & 3) << (2 * k))];
            let pieces =
                pool.iter().fold(0_u16, |set, piece| set | 1 << (order[usize::from((piece ^ node.hand) & 15)] & 15));
            let head = u128::from(cells.bits()) << 16 | u128::from(pieces);
            let key = attributes.iter().fold(head, |key, attribute| key << 20 | u128::from(attribute >> 2));
            least = least.min(key);
        }
        Self(least)
    }
}

/// Per trait, the lines that share it and that enough pieces are left to complete.
#[inline(always)]
fn live_lines(node: &Reduced, pool: &[u8]) -> [usize; 8] {
    // `plenty[n]` holds the traits of at least n of the pieces to be placed.
    let mut plenty = [u8::MAX, node.hand, 0, 0, 0, 0, 0, 0];
    for piece in pool {
        for n in (1..=4).rev() {
            plenty[n] |= plenty[n - 1] & piece;
        }
    }
    let live = |line: usize| u128::from(node.shared[line + 1] & plenty[usize::from(node.gaps[line + 1] & 7)]);
    let live = (0..10).fold(0, |all, line| all | live(line) << (8 * line));
    std::array::from_fn(|bit| (low_bits(live as u64 >> bit) | low_bits((live >> 64) as u64 >> bit) << 8) as usize)
}
