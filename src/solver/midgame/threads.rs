//! Sharing the turns of one node between threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Context, Midgame, Ranked};
use crate::solver::kernel::Kernel;
use crate::solver::score::Score;

/// A node whose turns several threads share.
pub(super) struct Split<'a> {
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

impl<K: Kernel> Midgame<'_, K> {
    /// Idle threads join in, and all take the turns in order. A success stops the others wherever they are.
    pub(super) fn any_succeeds_together(
        &mut self,
        node: &K::Loaded,
        empties: usize,
        turns: &[Ranked],
        target: Score,
    ) -> bool {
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
    pub(super) fn is_stopped(&self) -> bool {
        let mut splits = std::iter::successors(self.context.split, |split| split.parent);
        self.context.progress.is_cancelled() || splits.any(|split| split.succeeded.load(Relaxed))
    }
}
