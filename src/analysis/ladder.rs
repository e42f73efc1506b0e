//! What each technique saves: the exam's stages side by side, on one position or as the pieces get fewer.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::game::{PieceCount, Position, Rules, Value};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use crate::trace::{self, Report, Settings, Stopwatch, Techniques};

/// How many unwon γ(n, d), from n = 0 up, each point of [`growth`] averages.
pub const GROWTH_SAMPLE: usize = 20;

/// A technique that divides the nodes by less than this has saved nothing to speak of.
const LEAST_SAVING: f64 = 1.05;
/// A time is steady once so many laps in a row have not beaten it by 2%, and all have taken [`LEAST_TIMING`].
const STEADY_LAPS: u32 = 5;
const LEAST_TIMING: Duration = Duration::from_millis(20);
/// Laps that have taken this long together are enough, since a long lap evens out its own noise.
const MOST_TIMING: Duration = Duration::from_millis(500);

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

/// The shortest of enough laps: whatever else the machine does can only lengthen one.
fn steady(mut lap: impl FnMut() -> Result<Duration, Cancelled>) -> Result<Duration, Cancelled> {
    let start = Instant::now();
    let mut best = lap()?;
    let mut unbeaten = 0;
    while start.elapsed() < if unbeaten < STEADY_LAPS { MOST_TIMING } else { LEAST_TIMING } {
        let time = lap()?;
        unbeaten = if time < best.mul_f64(0.98) { 0 } else { unbeaten + 1 };
        best = best.min(time);
    }
    Ok(best)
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
