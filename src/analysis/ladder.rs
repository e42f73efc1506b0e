//! What each technique saves: the exam's stages side by side, on one position or as the pieces get fewer.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::game::{PieceCount, Position, Rules, Value};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use crate::trace::{self, Settings, Techniques};

/// How many unwon γ(n, d), from n = 0 up, each point of [`growth`] averages.
pub const GROWTH_SAMPLE: usize = 20;

/// One way to search. Each of the exam's adds a technique to the one before.
///
/// ```
/// use quarto_lab::analysis::ladder::Rung;
/// use quarto_lab::{progress::Progress, trace::Settings};
///
/// let position = "8f63/1ac./72b5/90..".parse()?;
/// let bare = Rung::Bare.cost(position, Settings::default(), &Progress::default())?;
/// let pruned = Rung::Pruning.cost(position, Settings::default(), &Progress::default())?;
/// assert!(pruned.value == bare.value && pruned.nodes < bare.nodes);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// The recurrence as it stands.
    Bare,
    /// With alpha-beta.
    Pruning,
    /// And the memo table.
    Memo,
    /// And the table keyed by normal form.
    Symmetry,
    /// And move ordering.
    Ordering,
    /// The [`Solver`], without its book and on one thread.
    Fast,
}

/// What one search cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// `None` if it ran out of nodes.
    pub value: Option<Value>,
    /// The nodes visited: see [`Rung::node_meaning`].
    pub nodes: u64,
    /// If it ran out, an estimate of the nodes that it needs.
    pub estimate: Option<f64>,
    /// The time taken.
    pub time: Duration,
}

impl Rung {
    /// From the slowest.
    pub const ALL: [Self; 6] = [Self::Bare, Self::Pruning, Self::Memo, Self::Symmetry, Self::Ordering, Self::Fast];

    /// Its short name, such as "+ pruning".
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Bare => text!("rung-name-bare"),
            Self::Pruning => text!("rung-name-pruning"),
            Self::Memo => text!("rung-name-memo"),
            Self::Symmetry => text!("rung-name-symmetry"),
            Self::Ordering => text!("rung-name-ordering"),
            Self::Fast => text!("rung-name-fast"),
        }
    }

    /// What it counts as a node, in a sentence.
    #[must_use]
    pub fn node_meaning(self) -> Text {
        match self {
            Self::Fast => text!("rung-node-of-fast-solver"),
            _ => text!("rung-node-of-exam"),
        }
    }

    /// Its switches, unless it is the fast solver.
    #[must_use]
    pub fn techniques(self) -> Option<Techniques> {
        (self != Self::Fast).then(|| Techniques {
            pruning: self >= Self::Pruning,
            memo: self >= Self::Memo,
            symmetry: self >= Self::Symmetry,
            ordering: self >= Self::Ordering,
        })
    }

    /// Searches `position` from an empty table, with the table and the node budget of `settings`.
    pub fn cost(self, position: Position, settings: Settings, progress: &Progress) -> Result<Cost, Cancelled> {
        let Some(techniques) = self.techniques() else { return fast_cost(position, progress) };
        let report = trace::search(position, Settings { techniques, ..settings }, &mut (), progress)?;
        Ok(Cost { value: report.value, nodes: report.statistics.nodes(), estimate: report.estimate, time: report.time })
    }
}

fn fast_cost(position: Position, progress: &Progress) -> Result<Cost, Cancelled> {
    let start = Instant::now();
    let (value, nodes) = Solver::new().without_book().single_threaded().count_nodes(position, progress)?;
    Ok(Cost { value: Some(value), nodes, estimate: None, time: start.elapsed() })
}

/// The cost of `position` on each rung.
pub fn climb(position: Position, settings: Settings, progress: &Progress) -> Result<Vec<(Rung, Cost)>, Cancelled> {
    progress.plan(Rung::ALL.len() as u64);
    let step = |rung: Rung| {
        let cost = rung.cost(position, settings, progress)?;
        progress.advance(1)?;
        Ok((rung, cost))
    };
    Rung::ALL.into_iter().map(step).collect()
}

/// How the cost of one rung grows as d falls.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The rung.
    pub rung: Rung,
    /// The mean nodes over the first unwon γ(n, d), for d = 15, 14, … until they outgrow the node budget together.
    pub points: Vec<(PieceCount, f64)>,
}

/// The curve of each rung.
pub fn growth(seed: Seed, settings: Settings, progress: &Progress) -> Result<Vec<Curve>, Cancelled> {
    growth_under(seed, Rules::Classic, settings, progress)
}

/// As [`growth`], under `rules`.
pub fn growth_under(
    seed: Seed,
    rules: Rules,
    settings: Settings,
    progress: &Progress,
) -> Result<Vec<Curve>, Cancelled> {
    progress.plan(Rung::ALL.len() as u64);
    let curve = |rung: Rung| {
        let points = mean_nodes(rung, seed, rules, settings, progress)?;
        progress.advance(1)?;
        Ok(Curve { rung, points })
    };
    Rung::ALL.into_par_iter().map(curve).collect()
}

fn mean_nodes(
    rung: Rung,
    seed: Seed,
    rules: Rules,
    settings: Settings,
    progress: &Progress,
) -> Result<Vec<(PieceCount, f64)>, Cancelled> {
    let mut points = Vec::new();
    for pieces in PieceCount::all().rev().skip(1) {
        let mut left = settings.max_nodes;
        for board in seed.unwon_under(pieces, rules).take(GROWTH_SAMPLE) {
            let cost = rung.cost(board.into(), Settings { max_nodes: left, ..settings }, progress)?;
            match left.checked_sub(cost.nodes) {
                Some(rest) if cost.value.is_some() => left = rest,
                _ => return Ok(points),
            }
        }
        let spent = settings.max_nodes - left;
        points.push((pieces, spent as f64 / GROWTH_SAMPLE as f64));
    }
    Ok(points)
}
