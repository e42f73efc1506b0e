//! The search near the root, where a node is worth a sort, the table and a second thread.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::endgame::{self, Endgame};
use super::kernel::Kernel;
use super::node::{Node, Ranked};
use super::open_turns::OpenTurns;
use super::reduced::Turn;
use super::score::Score;
use super::shared_table::SharedTable;
use super::weighing::{WEIGH_FROM, lightest_first};
use crate::progress::Progress;

/// From this many empty cells, a node uses the table, reports progress and may be shared between threads.
const TABLE_FROM: usize = 10;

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
    /// The first turn to succeed. The others then no longer matter.
    success: OnceLock<Turn>,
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

    /// Whether the player of `node` can force a score of `target` or more.
    #[inline(always)]
    pub fn reaches(&mut self, node: &Node<K>, target: Score) -> bool {
        debug_assert!(!node.reduced().wins_at_once(), "the gift was safe");
        match node.empties {
            ..=endgame::MAX_EMPTIES => self.endgame.reaches(&node.loaded, node.empties, target),
            TABLE_FROM.. => self.search_with_table(node, target),
            _ => self.search_without_table(node, target),
        }
    }

    #[inline(never)]
    fn search_without_table(&mut self, node: &Node<K>, target: Score) -> bool {
        const { assert!(endgame::MAX_EMPTIES + 2 == TABLE_FROM) };
        self.endgame.nodes += 1;
        node.kernel.enabled(
            #[inline(always)]
            || {
                // Only one size comes here, and saying so lets the compiler drop the code for the others.
                let node = Node { empties: TABLE_FROM - 1, ..*node };
                let mut turns = match node.safe_turns(target) {
                    Break(answer) => return answer,
                    Continue(turns) => turns,
                };
                turns.sort_unstable();
                for ranked in &turns {
                    if !self.reaches(&node.after(ranked.turn()), target.denial()) {
                        return true;
                    }
                }
                false
            },
        )
    }

    #[inline(never)]
    fn search_with_table(&mut self, node: &Node<K>, target: Score) -> bool {
        if self.is_stopped() {
            return false;
        }
        self.endgame.nodes += 1;
        let table = self.context.table;
        let mut open = match OpenTurns::of(node, target, table) {
            Break(answer) => return answer,
            Continue(open) => open,
        };
        open.turns.sort_unstable();
        if node.empties >= WEIGH_FROM && target <= Score::DRAW {
            lightest_first(node, &mut open.turns, target, table);
        }
        let success = self.first_success(node, &open.turns, target);
        if !self.is_stopped() {
            open.record(success, target, table);
        }
        self.context.progress.add_searched(self.nodes() - self.reported);
        self.reported = self.nodes();
        success.is_some()
    }

    fn first_success(&mut self, node: &Node<K>, turns: &[Ranked], target: Score) -> Option<Turn> {
        // The first turn usually settles a node that can be settled, so helpers wait until it has failed.
        let is_shared = self.context.share_work && rayon::current_num_threads() > 1;
        let tried_alone = if is_shared { turns.len().min(1) } else { turns.len() };
        let (alone, together) = turns.split_at(tried_alone);
        let success = alone.iter().map(|ranked| ranked.turn()).find(|&turn| self.succeeds(node, turn, target));
        if success.is_some() || together.is_empty() {
            return success;
        }
        self.first_success_together(node, together, target)
    }

    /// Idle threads join in, and all take the turns in order. A success stops the others wherever they are.
    fn first_success_together(&mut self, node: &Node<K>, turns: &[Ranked], target: Score) -> Option<Turn> {
        let split = Split { success: OnceLock::new(), parent: self.context.split };
        let context = Context { split: Some(&split), ..self.context };
        let next = AtomicUsize::new(0);
        let work = |_| {
            let mut search = Midgame::within(node.kernel, context);
            while let Some(ranked) = turns.get(next.fetch_add(1, Relaxed)).filter(|_| !search.is_stopped()) {
                if search.succeeds(node, ranked.turn(), target) {
                    split.success.get_or_init(|| ranked.turn());
                }
            }
            Effort { nodes: search.nodes(), reported: search.reported }
        };
        let threads = rayon::current_num_threads().min(turns.len());
        let effort = (0..threads).into_par_iter().map(work).reduce(Effort::default, Effort::plus);
        self.endgame.nodes += effort.nodes;
        self.reported += effort.reported;
        split.success.into_inner()
    }

    fn succeeds(&mut self, node: &Node<K>, turn: Turn, target: Score) -> bool {
        node.kernel.enabled(
            #[inline(always)]
            || !self.reaches(&node.after(turn), target.denial()),
        )
    }

    /// Whether the work is cancelled, or another thread has settled a node above.
    fn is_stopped(&self) -> bool {
        let mut splits = std::iter::successors(self.context.split, |split| split.parent);
        self.context.progress.is_cancelled() || splits.any(|split| split.success.get().is_some())
    }
}
