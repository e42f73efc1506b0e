//! The search near the root, where a node is worth a sort, a table entry and a second thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::endgame::{self, Endgame, settled};
use super::kernel::{Kernel, LAYOUTS, Lanes, Layout, UNSAFE};
use super::key::TableKey;
use super::reduced::{Turn, ones};
use super::score::Score;
use super::shared_table::SharedTable;
use crate::progress::Progress;

/// From this many empty cells, a node is kept in the table, reports progress and may be shared between threads.
const TABLE_FROM: usize = 10;
/// From this many, its children are all looked up before any is searched.
const LOOK_AHEAD_FROM: usize = 12;
/// Each cell with each gift.
const MAX_TURNS: usize = 16 * 15;

/// One thread's view of a search. Once [`Midgame::is_stopped`], its answers mean nothing and are never recorded.
pub(super) struct Midgame<'a, K> {
    endgame: Endgame<K>,
    /// How many of the nodes `progress` has been told of.
    reported: u64,
    context: Context<'a>,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    table: &'a SharedTable,
    progress: &'a Progress,
    share_work: bool,
    /// The nearest node above whose turns several threads share.
    split: Option<&'a Split<'a>>,
}

/// A node whose turns several threads share.
struct Split<'a> {
    /// Some turn has succeeded, so the others no longer matter.
    succeeded: AtomicBool,
    parent: Option<&'a Self>,
}

/// The nodes that some threads have searched, and how many of them they have reported.
#[derive(Default)]
struct Effort {
    nodes: u64,
    reported: u64,
}

impl Effort {
    const fn plus(self, other: Self) -> Self {
        Self { nodes: self.nodes + other.nodes, reported: self.reported + other.reported }
    }
}

/// A turn below its count of replies, so that sorting numbers sorts turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u16);

type RankedTurns = ArrayVec<Ranked, MAX_TURNS>;

impl Ranked {
    fn new(replies: u8, turn: Turn) -> Self {
        Self(u16::from_be_bytes([replies, turn.cell << 4 | turn.gift]))
    }

    fn turn(self) -> Turn {
        Turn { cell: self.0 as u8 >> 4, gift: self.0 as u8 & 15 }
    }
}

impl<'a, K: Kernel> Midgame<'a, K> {
    pub fn new(kernel: K, table: &'a SharedTable, progress: &'a Progress, share_work: bool) -> Self {
        Self::within(kernel, Context { table, progress, share_work, split: None })
    }

    fn within(kernel: K, context: Context<'a>) -> Self {
        Self { endgame: Endgame { kernel, nodes: 0 }, reported: 0, context }
    }

    pub fn kernel(&self) -> K {
        self.endgame.kernel
    }

    pub fn nodes(&self) -> u64 {
        self.endgame.nodes
    }

    /// Whether the player of `node`, whose piece cannot win at once, can force a score of `target` or more.
    #[inline(always)]
    pub fn reaches(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        if empties <= endgame::MAX_EMPTIES {
            return self.endgame.reaches(node, empties, target);
        }
        self.call(node, empties, target)
    }

    #[inline(never)]
    fn call(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        const NINE: usize = endgame::MAX_EMPTIES + 1;
        const { assert!(NINE + 1 == TABLE_FROM) };
        self.kernel().enabled(
            #[inline(always)]
            || {
                if empties == NINE {
                    self.search(node, NINE, target)
                } else {
                    self.recall_or_search(node, empties, target)
                }
            },
        )
    }

    #[inline(always)]
    fn recall_or_search(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        let key = TableKey::of(&self.kernel().unload(node), empties);
        if let Some(answer) = self.context.table.bounds(key).reaches(target) {
            return answer;
        }
        let answer = !self.is_stopped() && self.search(node, empties, target);
        if !self.is_stopped() {
            self.context.table.record(key, target, answer);
        }
        self.context.progress.add_searched(self.nodes() - self.reported);
        self.reported = self.nodes();
        answer
    }

    #[inline(always)]
    fn search(&mut self, node: &K::Loaded, empties: usize, target: Score) -> bool {
        self.endgame.nodes += 1;
        let kernel = self.kernel();
        let mut turns = RankedTurns::new();
        let mut fewest = UNSAFE;
        for (part, layout) in LAYOUTS[empties][..Layout::parts(empties)].iter().enumerate() {
            let counts = kernel.replies(node, empties, part);
            fewest = fewest.min(kernel.least(counts, 0));
            let safe = kernel.lanes_with(counts, UNSAFE) ^ u64::from(u32::MAX);
            let replies: Lanes = counts.into();
            turns.extend(ones(safe).map(|lane| Ranked::new(replies[lane % 32], layout.turn(lane))));
        }
        if let Some(answer) = settled(fewest, empties, target) {
            return answer;
        }
        turns.sort_unstable();
        if empties >= LOOK_AHEAD_FROM && self.look_ahead(node, empties, &mut turns, target) {
            return true;
        }
        // The first turn usually settles a node that can be settled, so helpers wait until it has failed.
        let is_shared = empties >= TABLE_FROM && self.context.share_work && rayon::current_num_threads() > 1;
        let tried_alone = if is_shared { turns.len().min(1) } else { turns.len() };
        let (alone, together) = turns.split_at(tried_alone);
        for ranked in alone {
            if self.succeeds(node, empties, ranked.turn(), target) {
                return true;
            }
        }
        !together.is_empty() && self.any_succeeds_together(node, empties, together, target)
    }

    #[inline(always)]
    fn succeeds(&mut self, node: &K::Loaded, empties: usize, turn: Turn, target: Score) -> bool {
        !self.reaches(&self.kernel().after(node, turn), empties - 1, target.denial())
    }

    /// Whether the table knows of a turn that succeeds. If not, drops the turns that it knows to fail, and those that a
    /// symmetry makes equal to an earlier one, which two threads would otherwise search at the same time.
    #[inline(always)]
    fn look_ahead(&self, node: &K::Loaded, empties: usize, turns: &mut RankedTurns, target: Score) -> bool {
        let kernel = self.kernel();
        let mut keys = ArrayVec::<TableKey, MAX_TURNS>::new();
        for ranked in std::mem::take(turns) {
            let key = TableKey::of(&kernel.unload(&kernel.after(node, ranked.turn())), empties - 1);
            match self.context.table.bounds(key).reaches(target.denial()) {
                Some(false) => return true,
                None if !keys.contains(&key) => {
                    keys.push(key);
                    turns.push(ranked);
                }
                _ => {}
            }
        }
        false
    }

    /// Idle threads join in, and all take the turns in order. A success stops the others wherever they are.
    fn any_succeeds_together(&mut self, node: &K::Loaded, empties: usize, turns: &[Ranked], target: Score) -> bool {
        let split = Split { succeeded: AtomicBool::new(false), parent: self.context.split };
        let kernel = self.kernel();
        let context = Context { split: Some(&split), ..self.context };
        let next = AtomicUsize::new(0);
        let work = |_| {
            let mut search = Midgame::within(kernel, context);
            while let Some(ranked) = turns.get(next.fetch_add(1, Relaxed)).filter(|_| !search.is_stopped()) {
                let succeeded = kernel.enabled(
                    #[inline(always)]
                    || search.succeeds(node, empties, ranked.turn(), target),
                );
                if succeeded {
                    split.succeeded.store(true, Relaxed);
                }
            }
            Effort { nodes: search.nodes(), reported: search.reported }
        };
        let threads = rayon::current_num_threads().min(turns.len());
        let effort = (0..threads).into_par_iter().map(work).reduce(Effort::default, Effort::plus);
        self.endgame.nodes += effort.nodes;
        self.reported += effort.reported;
        split.succeeded.into_inner()
    }

    /// Whether the work is cancelled, or another thread has settled a node above.
    fn is_stopped(&self) -> bool {
        let mut splits = std::iter::successors(self.context.split, |split| split.parent);
        self.context.progress.is_cancelled() || splits.any(|split| split.succeeded.load(Relaxed))
    }
}
