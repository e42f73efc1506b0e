//! What each technique saves: the exam's stages side by side, on one position or as the pieces get fewer.

mod growth;
mod timing;

use std::time::{Duration, Instant};

use super::best_line;
use crate::game::{Move, Position, Value};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use crate::trace::{self, Report, Settings, Stopwatch, Techniques};
pub use growth::{Curve, GROWTH_SAMPLE, growth};
use timing::steady;

/// A technique that divides the nodes by less than this has saved nothing to speak of.
const LEAST_SAVING: f64 = 1.05;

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
    /// Its looks in the table. Those of the fast solver are not counted.
    pub probes: u64,
    /// Those that answered their node.
    pub hits: u64,
    /// The time taken. From [`climb`], and where there is a value, it is the steady time of the search alone.
    pub time: Duration,
}

/// Why a technique saved next to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Futility {
    /// Hardly a move could be skipped.
    FewCutOffs,
    /// No node but the root had enough empty cells to use the table.
    NothingStored,
    /// Of so many looks in the table, so few were hits.
    FewHits {
        /// The looks.
        probes: u64,
        /// The hits.
        hits: u64,
    },
    /// Normal forms found only so many more hits than codes.
    FewEquivalents(u64),
    /// Increasing order happened to be as good as the rule of thumb, or better.
    LuckyOrder,
}

impl Cost {
    /// The nodes that the whole search takes, or an estimate of them.
    #[must_use]
    pub fn size(&self) -> f64 {
        self.estimate.unwrap_or(self.nodes as f64)
    }
}

impl From<Report> for Cost {
    fn from(Report { value, estimate, statistics, time, .. }: Report) -> Self {
        Self { value, nodes: statistics.nodes(), estimate, probes: statistics.probes, hits: statistics.hits, time }
    }
}

impl From<Futility> for Text {
    fn from(futility: Futility) -> Self {
        match futility {
            Futility::FewCutOffs => text!("futile-pruning"),
            Futility::NothingStored => text!("futile-nothing-stored"),
            Futility::FewHits { probes, hits } => text!("futile-memo", probes = probes, hits = hits),
            Futility::FewEquivalents(hits) => text!("futile-symmetry", hits = hits),
            Futility::LuckyOrder => text!("futile-ordering"),
        }
    }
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
        trace::search(position, Settings { techniques, ..settings.plain() }, &mut (), progress).map(Cost::from)
    }

    /// The same, with a steady time.
    fn timed_cost(self, position: Position, settings: Settings, progress: &Progress) -> Result<Cost, Cancelled> {
        let Some(techniques) = self.techniques() else {
            let time = steady(|| Ok(fast_cost(position, progress)?.time))?;
            return Ok(Cost { time, ..fast_cost(position, progress)? });
        };
        let mut stopwatch = Stopwatch::new(position, Settings { techniques, ..settings }, progress);
        let cost = Cost::from(stopwatch.lap()?);
        if cost.value.is_none() {
            return Ok(cost);
        }
        Ok(Cost { time: steady(|| Ok(stopwatch.lap()?.time))?, ..cost })
    }

    /// By how much its `cost` divides the nodes of the rung `below`. The fast solver's nodes are not comparable, and
    /// nor are two estimates.
    #[must_use]
    pub fn saving(self, below: &Cost, cost: &Cost) -> Option<f64> {
        (self != Self::Fast && cost.value.is_some()).then(|| below.size() / cost.size())
    }

    /// Why it saved next to nothing on the rung `below`, if so.
    #[must_use]
    pub fn futility(self, below: &Cost, cost: &Cost) -> Option<Futility> {
        self.saving(below, cost).filter(|&saving| saving < LEAST_SAVING && below.value.is_some())?;
        match self {
            Self::Bare | Self::Fast => None,
            Self::Pruning => Some(Futility::FewCutOffs),
            Self::Memo | Self::Symmetry if cost.probes <= 1 => Some(Futility::NothingStored),
            Self::Memo => Some(Futility::FewHits { probes: cost.probes, hits: cost.hits }),
            Self::Symmetry => Some(Futility::FewEquivalents(cost.hits.saturating_sub(below.hits))),
            Self::Ordering => Some(Futility::LuckyOrder),
        }
    }
}

fn fast_cost(position: Position, progress: &Progress) -> Result<Cost, Cancelled> {
    let solver = Solver::new().without_book().single_threaded();
    let start = Instant::now();
    let (value, nodes) = solver.count_nodes(position, progress)?;
    Ok(Cost { value: Some(value), nodes, estimate: None, probes: 0, hits: 0, time: start.elapsed() })
}

/// The cost of `position` on each rung, with its time. Nothing else should run meanwhile.
pub fn climb(position: Position, settings: Settings, progress: &Progress) -> Result<Vec<(Rung, Cost)>, Cancelled> {
    progress.plan(Rung::ALL.len() as u64);
    let step = |rung: Rung| {
        let cost = rung.timed_cost(position, settings, progress)?;
        progress.advance(1)?;
        Ok((rung, cost))
    };
    Rung::ALL.into_iter().map(step).collect()
}

/// The best line from `position`, up to where a search with `settings` ends within its budget of nodes.
pub fn line_until_it_fits(
    solver: &Solver,
    position: Position,
    settings: Settings,
    progress: &Progress,
) -> Result<Vec<Move>, Cancelled> {
    let mut line = best_line(solver, position, progress)?;
    // From the end, so that only one search runs out of nodes.
    while let [.., (_, before), _] = line[..]
        && trace::search(before, settings, &mut (), progress)?.value.is_some()
    {
        line.pop();
    }
    Ok(line.into_iter().map(|(play, _)| play).collect())
}
