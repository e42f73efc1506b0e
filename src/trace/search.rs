//! The recurrence for g, with each of the exam's techniques behind a switch.

use std::time::{Duration, Instant};

use super::audit::Auditor;
use super::estimate::{self, Unfinished};
use super::memo::{Memo, Storing};
use super::order::{self, Moves, Seer};
use super::{AlphaBeta, Audit, Ending, Finding, NodeId, Observer, Settings, Statistics};
use crate::game::{Move, Outcome, Position, Value};
use crate::progress::{Cancelled, Progress};

/// Nodes between two looks at the cancel flag.
const CHECK_EVERY: u64 = 4096;

/// What one search found and what it cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `None` if it ran out of nodes.
    pub value: Option<Value>,
    /// If it ran out, a rough estimate of the nodes that it needs. There is none if it was foresight that ran out.
    pub estimate: Option<f64>,
    /// Exact counts of what it did.
    pub statistics: Statistics,
    /// The time taken, the observer's included.
    pub time: Duration,
    /// If it stored bounds as values, what came of that.
    pub audit: Option<Audit>,
}

/// Searches `root` on one thread from an empty table. The same arguments always visit the same nodes.
pub fn search(
    root: Position,
    settings: Settings,
    observer: &mut impl Observer,
    progress: &Progress,
) -> Result<Report, Cancelled> {
    if !settings.bounds_as_values {
        return Search::new(root, settings, observer, progress).report(root);
    }
    let mut auditor = Auditor::new(observer, progress);
    let report = Search::new(root, settings, &mut auditor, progress).report(root)?;
    Ok(Report { audit: Some(auditor.audit), ..report })
}

/// Times one search again and again, on a table that it empties but does not give back to the system.
pub struct Stopwatch<'a> {
    root: Position,
    search: Search<'a, ()>,
}

impl<'a> Stopwatch<'a> {
    /// For the search of `root` with [plain](Settings::plain) `settings`.
    #[must_use]
    pub fn new(root: Position, settings: Settings, progress: &'a Progress) -> Self {
        Self { root, search: Search::new(root, settings.plain(), (), progress) }
    }

    /// Searches from an empty table. Only the first lap pays for touching its pages.
    pub fn lap(&mut self) -> Result<Report, Cancelled> {
        self.search.memo.iter_mut().for_each(Memo::clear);
        self.search.visited = 0;
        self.search.report(self.root)
    }
}

/// The node budget, the observer or a cancel has ended the search.
pub(super) struct Stopped;

pub(super) struct Search<'a, O> {
    settings: Settings,
    memo: Option<Memo>,
    seer: Option<Seer<'a>>,
    observer: O,
    progress: &'a Progress,
    visited: NodeId,
    statistics: Statistics,
    /// After a stop, the nodes that were being searched, the deepest first.
    unfinished: Vec<Unfinished>,
}

impl<'a, O: Observer> Search<'a, O> {
    pub fn new(root: Position, settings: Settings, observer: O, progress: &'a Progress) -> Self {
        Self {
            settings,
            memo: settings.techniques.uses_table().then(|| Memo::new(settings.table_size)),
            seer: settings.foresight.map(|foresight| Seer::new(foresight, root, settings.max_nodes, progress)),
            observer,
            progress,
            visited: 0,
            statistics: Statistics::default(),
            unfinished: Vec::new(),
        }
    }

    pub fn solve(&mut self, root: Position) -> Result<Finding, Stopped> {
        self.visit(root, None, AlphaBeta::FULL, 0)
    }

    pub const fn has_run_out(&self) -> bool {
        self.visited == self.settings.max_nodes
    }

    fn report(&mut self, root: Position) -> Result<Report, Cancelled> {
        let start = Instant::now();
        let value = self.solve(root).ok().map(Finding::value);
        let time = start.elapsed();
        self.progress.check()?;
        let statistics = std::mem::take(&mut self.statistics);
        let unfinished = std::mem::take(&mut self.unfinished);
        let can_estimate = value.is_none() && !self.seer.as_ref().is_some_and(Seer::has_run_out);
        let estimate =
            can_estimate.then(|| estimate::full_size(root, self.settings.techniques, &statistics, &unfinished));
        Ok(Report { value, estimate, statistics, time, audit: None })
    }

    /// One node: g(γ), or g(γ, p) if a piece is in hand. The finding is exact if the value lies inside `window`.
    fn visit(
        &mut self,
        position: Position,
        play: Option<Move>,
        window: AlphaBeta,
        depth: usize,
    ) -> Result<Finding, Stopped> {
        self.enter(position, play, window, depth)?;
        let (finding, ending) = match Outcome::of_finished(position).map(|outcome| outcome.value) {
            Some(Value::Win) => (Finding::Exact(Value::Win), Ending::Win),
            Some(value) => (Finding::Exact(value), Ending::FullBoard),
            None => self.recall_or_search(position, window, depth)?,
        };
        self.observer.leave(finding, ending);
        Ok(finding)
    }

    fn recall_or_search(
        &mut self,
        position: Position,
        window: AlphaBeta,
        depth: usize,
    ) -> Result<(Finding, Ending), Stopped> {
        let key = self.settings.key(position);
        if let (Some(key), Some(memo)) = (key, &self.memo) {
            self.statistics.probes += 1;
            if let Some(finding) = memo.get(key) {
                self.observer.read(self.settings.entry(key, finding));
                if window.is_settled_by(finding) {
                    self.statistics.hits += 1;
                    return Ok((finding, Ending::TableHit));
                }
            }
        }
        let (finding, ending) = self.try_moves(position, window, depth)?;
        if let (Some(key), Some(memo)) = (key, &mut self.memo) {
            let entry = self.settings.entry(key, finding);
            self.statistics.stores += 1;
            if memo.put(key, entry.finding) == Storing::Overwrote {
                self.statistics.overwrites += 1;
            }
            self.observer.write(entry);
        }
        Ok((finding, ending))
    }

    fn try_moves(&mut self, position: Position, window: AlphaBeta, depth: usize) -> Result<(Finding, Ending), Stopped> {
        let moves = self.moves(position, window)?;
        let first_child = self.visited;
        let mut best = Value::Loss;
        let mut narrowed = window;
        for (tried, &play) in (1..).zip(&moves) {
            let nodes_before = self.visited - first_child;
            let Ok(child) = self.visit(position.after(play), Some(play), narrowed.after(play), depth + 1) else {
                self.unfinished.push(Unfinished { moves: moves.len(), tried, nodes_before });
                return Err(Stopped);
            };
            best = best.max(child.value().before(play));
            if self.settings.techniques.pruning {
                narrowed = narrowed.raised(best);
                if best >= window.beta && tried < moves.len() {
                    self.statistics.cut_off(depth, tried, moves.len());
                    return Ok((window.finding(best), Ending::CutOff));
                }
            }
        }
        Ok((window.finding(best), Ending::AllTried))
    }

    fn moves(&mut self, position: Position, window: AlphaBeta) -> Result<Moves, Stopped> {
        match &mut self.seer {
            Some(seer) => seer.moves(position, window),
            None if self.settings.techniques.ordering => Ok(order::by_rule_of_thumb(position)),
            None => Ok(position.moves().collect()),
        }
    }

    fn enter(
        &mut self,
        position: Position,
        play: Option<Move>,
        window: AlphaBeta,
        depth: usize,
    ) -> Result<(), Stopped> {
        if self.has_run_out() || self.observer.enter(self.visited, position, play, window).is_break() {
            return Err(Stopped);
        }
        self.visited += 1;
        self.statistics.nodes_by_depth[depth] += 1;
        if self.visited.is_multiple_of(CHECK_EVERY) {
            self.progress.add_searched(CHECK_EVERY);
            self.progress.check().map_err(|Cancelled| Stopped)?;
        }
        Ok(())
    }
}
