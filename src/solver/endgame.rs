//! The search with few empty cells, where nearly all the time goes: no table and no threads.
//!
//! It is written once and compiled once for each number of empty cells and each role. The *attacker* has a target
//! above a draw, and the *defender* does not.

use super::kernel::{Counting, Kernel, LAYOUTS, Layout, UNSAFE};
use super::reduced::ones;
use super::score::Score;

/// The most empty cells that this search takes: their turns fit two vectors.
pub(super) const MAX_EMPTIES: usize = 8;

pub(super) struct Endgame<K> {
    pub kernel: K,
    /// The nodes whose turns have been scored.
    pub nodes: u64,
}

impl<K: Kernel> Endgame<K> {
    /// Whether the player of `node`, whose piece cannot win at once, can force a score of `target` or more.
    #[inline(always)]
    pub fn reaches(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        if target > Score::DRAW {
            self.at::<true>(node, empties, target)
        } else {
            self.at::<false>(node, empties, target)
        }
    }

    #[inline(always)]
    fn at<const ATTACK: bool>(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        match empties {
            0 | 1 => !ATTACK,
            2 => self.call::<2, ATTACK>(node, target),
            3 => self.call::<3, ATTACK>(node, target),
            4 => self.call::<4, ATTACK>(node, target),
            5 => self.call::<5, ATTACK>(node, target),
            6 => self.call::<6, ATTACK>(node, target),
            7 => self.call::<7, ATTACK>(node, target),
            _ => self.call::<MAX_EMPTIES, ATTACK>(node, target),
        }
    }

    /// The search of a child. The last levels are inlined, so that their nodes stay in registers.
    #[inline(always)]
    fn below<const EMPTIES: usize, const ATTACK: bool>(&mut self, child: &K::Loaded, target: Score) -> bool {
        match EMPTIES {
            8 => self.call::<7, ATTACK>(child, target),
            7 => self.call::<6, ATTACK>(child, target),
            6 => self.search::<5, ATTACK>(child, target),
            5 => self.search::<4, ATTACK>(child, target),
            4 => self.search::<3, ATTACK>(child, target),
            _ => unreachable!("a node with three empty cells is always settled"),
        }
    }

    #[inline(always)]
    fn call<const EMPTIES: usize, const ATTACK: bool>(&mut self, node: &K::Loaded, target: Score) -> bool {
        self.kernel.enabled(
            #[inline(always)]
            || self.search::<EMPTIES, ATTACK>(node, target),
        )
    }

    #[inline(always)]
    fn search<const EMPTIES: usize, const ATTACK: bool>(&mut self, node: &K::Loaded, target: Score) -> bool {
        self.nodes += 1;
        // This changes nothing, but shows the compiler which cases of `settled` cannot arise.
        let target = if ATTACK { target.max(Score::SLOWEST_WIN) } else { target.min(Score::DRAW) };
        // With few empty cells, a player loses more by sorting turns than they gain.
        let is_sorted = EMPTIES >= if ATTACK { 7 } else { 6 };
        let counting = if is_sorted { Counting::All } else { Counting::UpToOne };
        let turns = Turns::<K, EMPTIES>::of(self.kernel, node, counting);
        if let Some(answer) = target.settled(EMPTIES, turns.leaving(0) != 0, turns.safe() != 0) {
            return answer;
        }
        if !is_sorted {
            return self.any_succeeds::<EMPTIES, ATTACK>(node, turns.safe(), target);
        }
        let mut replies = turns.fewest_replies(0);
        while replies != UNSAFE {
            if self.any_succeeds::<EMPTIES, ATTACK>(node, turns.leaving(replies), target) {
                return true;
            }
            replies = turns.fewest_replies(replies + 1);
        }
        false
    }

    #[inline(always)]
    fn any_succeeds<const EMPTIES: usize, const ATTACK: bool>(
        &mut self,
        node: &K::Loaded,
        lanes: u64,
        target: Score,
    ) -> bool {
        for lane in ones(lanes) {
            let layout = &LAYOUTS[EMPTIES][lane / 32 % Layout::parts(EMPTIES)];
            let child = self.kernel.after(node, layout.turn(lane));
            let denied = if ATTACK {
                self.below::<EMPTIES, false>(&child, target.denial())
            } else {
                self.below::<EMPTIES, true>(&child, target.denial())
            };
            if !denied {
                return true;
            }
        }
        false
    }
}

/// The counts of replies in one vector or two. Sets of turns are 64 bits, the first vector's lanes in the low half.
struct Turns<K: Kernel, const EMPTIES: usize> {
    kernel: K,
    first: K::Counts,
    second: Option<K::Counts>,
}

impl<K: Kernel, const EMPTIES: usize> Turns<K, EMPTIES> {
    #[inline(always)]
    fn of(kernel: K, node: &K::Loaded, counting: Counting) -> Self {
        let first = kernel.replies(node, EMPTIES, 0, counting);
        // A trap settles the node, whatever the other turns leave.
        let needs_more = Layout::parts(EMPTIES) > 1 && kernel.lanes_with(first, 0) == 0;
        let second = if needs_more { Some(kernel.replies(node, EMPTIES, 1, counting)) } else { None };
        Self { kernel, first, second }
    }

    #[inline(always)]
    fn fewest_replies(&self, floor: u8) -> u8 {
        let first = self.kernel.least(self.first, floor);
        if let Some(second) = self.second { first.min(self.kernel.least(second, floor)) } else { first }
    }

    #[inline(always)]
    fn leaving(&self, replies: u8) -> u64 {
        let first = self.kernel.lanes_with(self.first, replies);
        if let Some(second) = self.second { first | self.kernel.lanes_with(second, replies) << 32 } else { first }
    }

    #[inline(always)]
    fn safe(&self) -> u64 {
        self.leaving(UNSAFE) ^ if self.second.is_some() { u64::MAX } else { u32::MAX.into() }
    }
}
