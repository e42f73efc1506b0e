//! The kernel in plain Rust, for any processor. It works on sets of pieces and skips the turns that are not safe.

use super::{Kernel, Lanes, Layout, UNSAFE};
use crate::lookup::tabulate;
use crate::solver::reduced::{Bytes, LINES_THROUGH, NO_LINE, Reduced, Turn, low_bits, ones};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Portable;

/// Per set of traits, 1 in the nibble of each piece that has none of them. Such words add up without a bit count.
static HARMLESS: [u64; 256] = tabulate!(256, 0, |traits| {
    let mut pieces = 0;
    let mut piece = 0;
    while piece < 16 {
        let own_traits = piece | (15 - piece) << 4;
        if traits & own_traits == 0 {
            pieces |= 1 << (4 * piece);
        }
        piece += 1;
    }
    pieces
});

/// Per pair of cells: the line through both, then the other lines through the second.
static LINES_OF_PAIR: [[[u8; 4]; 16]; 16] = tabulate!(16, [[0; 4]; 16], |cell| tabulate!(16, [0; 4], |other| {
    let mut lines = [NO_LINE; 4];
    let mut direction = 0;
    while direction < 3 {
        let line = LINES_THROUGH[direction][other];
        let is_common = line != NO_LINE && line == LINES_THROUGH[direction][cell];
        lines[if is_common { 0 } else { direction + 1 }] = line;
        direction += 1;
    }
    lines
}));

/// Per line, the traits that it shares if it has so many gaps, else none.
struct LinesByGaps {
    one: Bytes,
    two: Bytes,
    three: Bytes,
}

impl LinesByGaps {
    #[inline(always)]
    fn of(node: &Reduced) -> Self {
        let shared = u128::from_le_bytes(node.shared);
        let gaps = u128::from_le_bytes(node.gaps);
        let whole_bytes = |bits: u128| (bits << 8).wrapping_sub(bits);
        let ones = whole_bytes(gaps & (u128::MAX / 255));
        let twos = whole_bytes(gaps >> 1 & (u128::MAX / 255));
        let with = |lines: u128| (shared & lines).to_le_bytes();
        Self { one: with(ones & !twos), two: with(twos & !ones), three: with(ones & twos) }
    }
}

#[inline(always)]
fn at(list: &Bytes, slot: u8) -> u8 {
    list[usize::from(slot & 15)]
}

fn nibble_of(traits: u8) -> u64 {
    1 << (4 * (traits & 15))
}

fn sum_of_nibbles(word: u64) -> u8 {
    const LOW_NIBBLES: u64 = u64::MAX / 17;
    (((word & LOW_NIBBLES) + (word >> 4 & LOW_NIBBLES)).wrapping_mul(u64::MAX / 255) >> 56) as u8
}

impl Kernel for Portable {
    type Loaded = Reduced;
    type Counts = Lanes;

    #[inline(never)]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, node: &Reduced) -> Reduced {
        *node
    }

    #[inline(always)]
    fn unload(self, node: &Reduced) -> Reduced {
        *node
    }

    #[inline(always)]
    fn after(self, node: &Reduced, turn: Turn) -> Reduced {
        node.placed(turn.cell).given(turn.gift)
    }

    #[inline(always)]
    fn replies(self, node: &Reduced, empties: usize, part: usize) -> Lanes {
        let lines = LinesByGaps::of(node);
        let mut winning_now = [0; 16];
        for (winning, &cell) in winning_now.iter_mut().zip(&node.cells[..empties]) {
            *winning = LINES_THROUGH.iter().fold(0, |all, through| all | at(&lines.one, at(through, cell)));
        }
        let gifts = &node.pool[..empties - 1];
        let pool: u64 = gifts.iter().map(|&gift| nibble_of(gift)).sum();
        let mut slots = [0; 16];
        for (slot, gift) in (0_u8..).zip(gifts) {
            slots[usize::from(gift & 15)] = slot;
        }

        let mut replies = [UNSAFE; 32];
        for slot in Layout::cells(empties, part) {
            // With the piece in hand on this cell, the traits in `winning` complete a line on another.
            let lines_to = &LINES_OF_PAIR[usize::from(node.cells[slot & 15] & 15)];
            let other = |k: usize| k + usize::from(k >= slot);
            let lines_of = |k: usize| lines_to[usize::from(node.cells[other(k)] & 15)];
            let mut winning = [0; 16];
            let mut once = 0;
            let mut twice = 0;
            for k in 0..gifts.len() {
                winning[k] = winning_now[other(k)] | at(&lines.two, lines_of(k)[0]) & node.hand;
                twice |= once & winning[k];
                once |= winning[k];
            }
            let safe = HARMLESS[usize::from(once)] & pool;
            if safe == 0 {
                continue;
            }
            // Per cell of the reply: what wins elsewhere, and what a piece there would leave one piece short.
            let mut elsewhere = [0; 16];
            let mut ripening = [0; 16];
            for k in 0..gifts.len() {
                let [common, rest @ ..] = lines_of(k);
                elsewhere[k] = twice | once & !winning[k];
                ripening[k] =
                    rest.iter().fold(at(&lines.three, common) & node.hand, |all, &line| all | at(&lines.two, line));
            }
            for piece in ones(safe).map(|bit| bit / 4) {
                let choice = usize::from(slots[piece & 15]);
                let gift = node.pool[choice & 15];
                let cells_per_piece: u64 =
                    (0..gifts.len()).map(|k| HARMLESS[usize::from(elsewhere[k] | ripening[k] & gift)]).sum();
                let count = sum_of_nibbles(cells_per_piece & (15 * (pool ^ nibble_of(gift))));
                replies[(Layout::first_lane(empties, slot) + choice) % 32] = count;
                if count == 0 {
                    return replies;
                }
            }
        }
        replies
    }

    #[inline(always)]
    fn lanes_with(self, lanes: Lanes, count: u8) -> u64 {
        let mut flags = [0; 32];
        for (flag, lane) in flags.iter_mut().zip(lanes) {
            *flag = u8::from(lane == count);
        }
        flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | low_bits(u64::from_le_bytes(*eight)))
    }

    #[inline(always)]
    fn least(self, lanes: Lanes, floor: u8) -> u8 {
        lanes.iter().fold(UNSAFE, |least, &count| least.min(count.wrapping_sub(floor))).saturating_add(floor)
    }
}
