//! Guessing the size of a search that ran out of nodes.

use super::{Statistics, Techniques};
use crate::game::Position;

const PROBES: u32 = 20_000;

/// A node that was being searched at the stop.
pub(super) struct Unfinished {
    pub moves: usize,
    /// The move in progress included.
    pub tried: usize,
    /// The nodes under the moves that were finished.
    pub nodes_before: u64,
}

pub(super) fn full_size(root: Position, techniques: Techniques, statistics: &Statistics, stack: &[Unfinished]) -> f64 {
    let whole_tree = !techniques.pruning && !techniques.uses_table();
    let guess = if whole_tree { by_random_games(root) } else { by_extrapolation(statistics, stack) };
    guess.max(statistics.nodes() as f64 + 1.0).round()
}

/// Knuth's estimator, which is unbiased: along a random game, each level is taken to be as wide as the choices so far.
fn by_random_games(root: Position) -> f64 {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut nodes = 0.0;
    for _ in 0..PROBES {
        let mut position = Some(root);
        let mut width = 1.0;
        while let Some(here) = position {
            nodes += width;
            let children: Vec<Position> = here.children().map(|(_, next)| next).collect();
            width *= children.len() as f64;
            position = rng.choice(children);
        }
    }
    nodes / f64::from(PROBES)
}

/// Takes each unfinished node to try as large a share of its moves as the search has so far, each costing the mean.
fn by_extrapolation(statistics: &Statistics, stack: &[Unfinished]) -> f64 {
    let moves_met = statistics.nodes() + statistics.moves_pruned;
    let share_tried = statistics.nodes() as f64 / moves_met.max(1) as f64;
    stack.iter().fold(1.0, |in_progress, node| {
        let mean = (node.nodes_before as f64 + in_progress) / node.tried as f64;
        let to_try = (node.moves as f64 * share_tried).max(node.tried as f64);
        1.0 + mean * to_try
    })
}
