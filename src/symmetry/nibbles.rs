//! Moving all sixteen nibbles of a board at once. A board symmetry may transpose, then moves whole rows and columns.

use crate::lookup::tabulate;

#[derive(Clone, Copy)]
pub(super) struct NibblePermutation {
    transposes: bool,
    /// Where each row goes, and each column, in bits.
    rows: [u8; 4],
    columns: [u8; 4],
}

impl NibblePermutation {
    /// The one that sends cell c to `cells[c]`.
    pub const fn of(cells: &[u8; 16]) -> Self {
        let transposes = cells[0] / 4 != cells[1] / 4;
        let (down, across) = if transposes { (1, 4) } else { (4, 1) };
        Self {
            transposes,
            rows: tabulate!(4, 0, |i| cells[down * i] / 4 * 16),
            columns: tabulate!(4, 0, |j| cells[across * j] % 4 * 4),
        }
    }

    #[inline]
    pub fn apply(&self, nibbles: u64) -> u64 {
        // A transposition swaps the corners of each 2×2 block, then the corner blocks.
        let swap = |bits: u64, (mask, shift): (u64, u32)| {
            let difference = (bits ^ bits >> shift) & mask;
            bits ^ difference ^ difference << shift
        };
        let transposed = [(0x0000_f0f0_0000_f0f0, 12), (0x0000_0000_ff00_ff00, 24)].into_iter().fold(nibbles, swap);
        let start = if self.transposes { transposed } else { nibbles };
        let rows = (0..4).fold(0, |moved, i| moved | (start >> (16 * i) & 0xffff) << self.rows[i]);
        (0..4).fold(0, |moved, j| moved | (rows >> (4 * j) & 0x000f_000f_000f_000f) << self.columns[j])
    }
}
