//! The search near the root, where a node is worth a sort, a table entry and a second thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::endgame::{self, Endgame, settled};
use super::kernel::{Kernel, LAYOUTS, Lanes, Layout, UNSAFE};
use super::key::Key;
use super::node::{Turn, ones};
use super::score::Score;
use super::table::Table;
use crate::progress::Progress;

/// From this many empty cells, a node is kept in the table, reports progress and may be shared between threads.
const TABLE_FROM: usize = 10;
/// From this many, its children are all looked up before any is searched.
const LOOK_AHEAD_FROM: usize = 12;

/// One thread's view of a search. Once [`Search::is_stopped`], its answers mean nothing and are never recorded.
pub(super) struct Search<'a, K> {
    endgame: Endgame<K>,
    /// How many of the nodes `progress` has been told of.
    reported: u64,
    context: Context<'a>,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    table: &'a Table,
    progress: &'a Progress,
    share_work: bool,
    /// The nearest node above whose turns several threads share.
    split: Option<&'a Split<'a>>,
}

struct Split<'a> {
    /// Some turn has succeeded, so the others no longer matter.
    succeeded: AtomicBool,
    parent: Option<&'a Self>,
}

/// A turn below its count of replies, so that sorting numbers sorts turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u16);

type Turns = ArrayVec<Ranked, { 16 * 15 }>;

impl Ranked {
    fn new(replies: u8, turn: Turn) -> Self {
        Self(u16::from_be_bytes([replies, turn.cell << 4 | turn.gift]))
    }

    fn turn(self) -> Turn {
        Turn { cell: self.0 as u8 >> 4, gift: self.0 as u8 & 15 }
    }
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(kernel: K, table: &'a Table, progress: &'a Progress, share_work: bool) -> Self {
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
    pub fn reaches(&mut self, node: &K::State, empties: usize, target: Score) -> bool {
        if empties <= endgame::MAX_EMPTIES {
            return self.endgame.reaches(node, empties, target);
        }
        self.call(node, empties, target)
    }

    #[inline(never)]
    fn call(&mut self, node: &K::State, empties: usize, target: Score) -> bool {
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
    fn recall_or_search(&mut self, node: &K::State, empties: usize, target: Score) -> bool {
        let key = Key::of(&self.kernel().unload(node), empties);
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
    fn search(&mut self, node: &K::State, empties: usize, target: Score) -> bool {
        self.endgame.nodes += 1;
        let (kernel, mut turns, mut fewest) = (self.kernel(), Turns::new(), UNSAFE);
        for (part, layout) in LAYOUTS[empties][..Layout::parts(empties)].iter().enumerate() {
            let counts = kernel.replies(node, empties, part);
            fewest = fewest.min(kernel.least(counts, 0));
            let (safe, replies): (u64, Lanes) =
                (kernel.lanes_with(counts, UNSAFE) ^ u64::from(u32::MAX), counts.into());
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
        let shared = empties >= TABLE_FROM && self.context.share_work && rayon::current_num_threads() > 1;
        let (alone, together) = turns.split_at(if shared { turns.len().min(1) } else { turns.len() });
        for ranked in alone {
            if self.succeeds(node, empties, ranked.turn(), target) {
                return true;
            }
        }
        !together.is_empty() && self.any_succeeds_together(node, empties, together, target)
    }

    #[inline(always)]
    fn succeeds(&mut self, node: &K::State, empties: usize, turn: Turn, target: Score) -> bool {
        !self.reaches(&self.kernel().after(node, turn), empties - 1, target.denial())
    }

    /// Whether the table knows of a turn that succeeds. If not, drops the turns that it knows to fail, and those that a
    /// symmetry makes equal to an earlier one, which two threads would otherwise search at the same time.
    #[inline(always)]
    fn look_ahead(&self, node: &K::State, empties: usize, turns: &mut Turns, target: Score) -> bool {
        let (kernel, mut keys) = (self.kernel(), ArrayVec::<Key, { 16 * 15 }>::new());
        for ranked in std::mem::take(turns) {
            let key = Key::of(&kernel.unload(&kernel.after(node, ranked.turn())), empties - 1);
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
    fn any_succeeds_together(&mut self, node: &K::State, empties: usize, turns: &[Ranked], target: Score) -> bool {
        let split = Split { succeeded: AtomicBool::new(false), parent: self.context.split };
        let (kernel, context, next) =
            (self.kernel(), Context { split: Some(&split), ..self.context }, AtomicUsize::new(0));
        let work = |_| {
            let mut search = Search::within(kernel, context);
            while let Some(ranked) = turns.get(next.fetch_add(1, Relaxed)).filter(|_| !search.is_stopped()) {
                let succeeded = kernel.enabled(
                    #[inline(always)]
                    || search.succeeds(node, empties, ranked.turn(), target),
                );
                if succeeded {
                    split.succeeded.store(true, Relaxed);
                }
            }
            (search.nodes(), search.reported)
        };
        let helpers = (0..rayon::current_num_threads().min(turns.len())).into_par_iter().map(work);
        let (nodes, reported) = helpers.reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        self.endgame.nodes += nodes;
        self.reported += reported;
        split.succeeded.into_inner()
    }

    fn is_stopped(&self) -> bool {
        let mut splits = std::iter::successors(self.context.split, |split| split.parent);
        self.context.progress.is_cancelled() || splits.any(|split| split.succeeded.load(Relaxed))
    }
}
