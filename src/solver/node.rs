//! A position in the midgame, and its safe turns.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::kernel::{Counting, Kernel, LAYOUTS, Lanes, Layout, UNSAFE};
use super::reduced::{Reduced, Turn, ones};
use super::score::Score;
use crate::game::Board;

/// Each cell with each gift.
pub(super) const MAX_TURNS: usize = 16 * 15;

/// A position whose player holds a piece that cannot win at once.
#[derive(Clone, Copy)]
pub(super) struct Node<K: Kernel> {
    pub kernel: K,
    pub loaded: K::Loaded,
    pub board: Board,
    pub empties: usize,
}

/// A turn below its count of replies, so that sorting numbers sorts turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u16);

pub(super) type RankedTurns = ArrayVec<Ranked, MAX_TURNS>;

impl Ranked {
    fn new(replies: u8, turn: Turn) -> Self {
        Self(u16::from_be_bytes([replies, turn.cell << 4 | turn.gift]))
    }

    pub fn turn(self) -> Turn {
        Turn { cell: self.0 as u8 >> 4, gift: self.0 as u8 & 15 }
    }
}

impl<K: Kernel> Node<K> {
    #[inline(always)]
    pub fn reduced(&self) -> Reduced {
        self.kernel.unload(&self.loaded)
    }

    /// The opponent's node after `turn`, which is safe.
    #[inline(always)]
    pub fn after(&self, turn: Turn) -> Self {
        let reduced = self.reduced();
        Self {
            kernel: self.kernel,
            loaded: self.kernel.after(&self.loaded, turn),
            board: self.board.with(reduced.cell(turn.cell), reduced.hand()),
            empties: self.empties - 1,
        }
    }

    /// Its safe turns, cell by cell, or at once whether it reaches `target` if their counts of replies tell.
    #[inline(always)]
    pub fn safe_turns(&self, target: Score) -> ControlFlow<bool, RankedTurns> {
        let mut turns = RankedTurns::new();
        let fewest = self.count_replies(
            #[inline(always)]
            |layout, counts| {
                let safe = self.kernel.lanes_with(counts, UNSAFE) ^ u64::from(u32::MAX);
                let replies: Lanes = counts.into();
                turns.extend(ones(safe).map(|lane| Ranked::new(replies[lane % 32], layout.turn(lane))));
            },
        );
        match target.settled(self.empties, fewest == 0, fewest != UNSAFE) {
            Some(answer) => Break(answer),
            None => Continue(turns),
        }
    }

    /// The fewest safe replies that one of its turns leaves, or [`UNSAFE`].
    #[inline(always)]
    pub fn fewest_replies(&self) -> u8 {
        self.count_replies(|_, _| ())
    }

    /// Shows `visit` each vector of counts, and returns the least count.
    #[inline(always)]
    fn count_replies(&self, visit: impl FnMut(&Layout, K::Counts)) -> u8 {
        // The commonest sizes get their own copies, whose loops the compiler unrolls.
        match self.empties {
            9 => self.count_replies_with(9, visit),
            10 => self.count_replies_with(10, visit),
            11 => self.count_replies_with(11, visit),
            empties => self.count_replies_with(empties, visit),
        }
    }

    #[inline(always)]
    fn count_replies_with(&self, empties: usize, mut visit: impl FnMut(&Layout, K::Counts)) -> u8 {
        let mut fewest = UNSAFE;
        for (part, layout) in LAYOUTS[empties][..Layout::parts(empties)].iter().enumerate() {
            let counts = self.kernel.replies(&self.loaded, empties, part, Counting::All);
            fewest = fewest.min(self.kernel.least(counts, 0));
            // A trap settles the node, whatever the other turns leave.
            if fewest == 0 {
                break;
            }
            visit(layout, counts);
        }
        fewest
    }
}
