//! The kernel in plain Rust, for any processor. It works on sets of pieces and skips the turns that are not safe.

use super::{Counting, Kernel, Lanes, Layout, UNSAFE};
use crate::game::Rules;
use crate::lookup::tabulate;
use crate::solver::geometry::{Bytes, Family, MAX_BANKS, NO_LINE, banks, families, rules_with};
use crate::solver::reduced::{Reduced, Turn, low_bits, ones};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Portable<const BANKS: usize>;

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

/// The lines through a cell, as another cell sees them. A line is 16 times its bank, plus its lane.
#[derive(Clone, Copy)]
struct Pair {
    /// Per family, the line through both.
    common: [u8; 3],
    /// Per direction, the line through the cell, unless that is common.
    own: [u8; 7],
}

/// Per cell that sees, and per cell seen. The classic rule reads only the first family, and its three directions.
static PAIRS: [[Pair; 16]; 16] =
    tabulate!(16, [Pair::NONE; 16], |cell| tabulate!(16, Pair::NONE, |other| Pair::of(cell, other)));

impl Pair {
    const NONE: Self = Self { common: [NO_LINE; 3], own: [NO_LINE; 7] };

    const fn of(cell: usize, other: usize) -> Self {
        let mut pair = Self::NONE;
        let mut family = 0;
        let mut seen = 0;
        while family < pair.common.len() {
            let Family { bank, mut directions } = families(Rules::Squares)[family];
            while let [lanes, rest @ ..] = directions {
                let line = 16 * bank as u8 + lanes[other];
                if lanes[other] != NO_LINE && lanes[other] == lanes[cell] {
                    pair.common[family] = line;
                } else {
                    pair.own[seen] = line;
                }
                seen += 1;
                directions = rest;
            }
            family += 1;
        }
        pair
    }
}

/// Per bank and line, the traits that it shares if it has so many gaps, else none.
#[derive(Default)]
struct LinesByGaps {
    one: [Bytes; MAX_BANKS],
    two: [Bytes; MAX_BANKS],
    three: [Bytes; MAX_BANKS],
}

impl LinesByGaps {
    #[inline(always)]
    fn of(node: &Reduced, rules: Rules) -> Self {
        let mut lines = Self::default();
        for bank in 0..banks(rules) {
            let shared = u128::from_le_bytes(node.shared[bank]);
            let gaps = u128::from_le_bytes(node.gaps[bank]);
            let whole_bytes = |bits: u128| (bits << 8).wrapping_sub(bits);
            let ones = whole_bytes(gaps & (u128::MAX / 255));
            let twos = whole_bytes(gaps >> 1 & (u128::MAX / 255));
            lines.one[bank] = (shared & ones & !twos).to_le_bytes();
            lines.two[bank] = (shared & twos & !ones).to_le_bytes();
            lines.three[bank] = (shared & ones & twos).to_le_bytes();
        }
        lines
    }
}

/// The traits that `traits` gives to any of `lines`.
#[inline(always)]
fn on_any(traits: &[Bytes; MAX_BANKS], lines: &[u8]) -> u8 {
    lines.iter().fold(0, |all, &line| all | traits.as_flattened()[usize::from(line & 31)])
}

fn nibble_of(traits: u8) -> u64 {
    1 << (4 * (traits & 15))
}

fn sum_of_nibbles(word: u64) -> u8 {
    const LOW_NIBBLES: u64 = u64::MAX / 17;
    (((word & LOW_NIBBLES) + (word >> 4 & LOW_NIBBLES)).wrapping_mul(u64::MAX / 255) >> 56) as u8
}

impl<const BANKS: usize> Kernel for Portable<BANKS> {
    const RULES: Rules = rules_with(BANKS);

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
        node.placed(turn.cell, Self::RULES).given(turn.gift)
    }

    #[inline(always)]
    fn replies(self, node: &Reduced, empties: usize, part: usize, counting: Counting) -> Lanes {
        let families = families(Self::RULES);
        let directions = families.iter().map(|family| family.directions.len()).sum();
        let lines = LinesByGaps::of(node, Self::RULES);
        let mut winning_now = [0; 16];
        for (winning, &cell) in winning_now.iter_mut().zip(&node.cells[..empties]) {
            for family in families {
                for lanes in family.directions {
                    *winning |= lines.one[family.bank][usize::from(lanes[usize::from(cell & 15)] & 15)];
                }
            }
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
            let pairs = &PAIRS[usize::from(node.cells[slot & 15] & 15)];
            let other = |k: usize| k + usize::from(k >= slot);
            let pair = |k: usize| &pairs[usize::from(node.cells[other(k)] & 15)];
            let common = |k: usize| &pair(k).common[..families.len()];
            let mut winning = [0; 16];
            let mut once = 0;
            let mut twice = 0;
            for k in 0..gifts.len() {
                winning[k] = winning_now[other(k)] | on_any(&lines.two, common(k)) & node.hand;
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
                elsewhere[k] = twice | once & !winning[k];
                ripening[k] =
                    on_any(&lines.three, common(k)) & node.hand | on_any(&lines.two, &pair(k).own[..directions]);
            }
            for piece in ones(safe).map(|bit| bit / 4) {
                let choice = usize::from(slots[piece & 15]);
                let gift = node.pool[choice & 15];
                let harmless = (0..gifts.len()).map(|k| HARMLESS[usize::from(elsewhere[k] | ripening[k] & gift)]);
                let cells_per_piece = harmless.sum::<u64>() & (15 * (pool ^ nibble_of(gift)));
                let count = match counting {
                    Counting::All => sum_of_nibbles(cells_per_piece),
                    Counting::UpToOne => u8::from(cells_per_piece != 0),
                };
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
