//! The recurrence for g, with each of the exam's techniques behind a switch.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;

use super::estimate::{self, Unfinished};
use super::memo::{Memo, Storing};
use super::{AlphaBeta, Ending, Finding, NodeId, Observer, Settings, Statistics, Techniques};
use crate::game::{Code, Move, Outcome, Position, Value};
use crate::progress::{Cancelled, Progress};
use crate::symmetry::normal_form;

/// Nodes between two looks at the cancel flag.
const CHECK_EVERY: u64 = 4096;

/// What one search found and what it cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `None` if it ran out of nodes.
    pub value: Option<Value>,
    /// If it ran out, a rough estimate of the nodes that it needs.
    pub estimate: Option<f64>,
    /// Exact counts of what it did.
    pub statistics: Statistics,
    /// The time taken, the observer's included.
    pub time: Duration,
}

/// Searches `root` on one thread from an empty table. The same arguments always visit the same nodes.
pub fn search(
    root: Position,
    settings: Settings,
    observer: &mut impl Observer,
    progress: &Progress,
) -> Result<Report, Cancelled> {
    let start = Instant::now();
    let memo = settings.techniques.uses_table().then(|| Memo::new(settings.table_size));
    let mut search = Search {
        settings,
        memo,
        observer,
        progress,
        visited: 0,
        statistics: Statistics::default(),
        unfinished: Vec::new(),
    };
    let value = search.visit(root, None, AlphaBeta::FULL, 0).ok().map(Finding::value);
    let time = start.elapsed();
    let Search { statistics, unfinished, .. } = search;
    progress.check()?;
    let estimate = value.is_none().then(|| estimate::full_size(root, settings.techniques, &statistics, &unfinished));
    Ok(Report { value, estimate, statistics, time })
}

/// The moves of `position` in the order in which the search tries them.
pub(super) fn ordered_moves(position: Position, techniques: Techniques) -> ArrayVec<Move, 16> {
    let mut moves: ArrayVec<Move, 16> = position.moves().collect();
    if techniques.ordering {
        let mut ranked: ArrayVec<(u8, Move), 16> = moves.iter().map(|&play| (rank(position, play), play)).collect();
        ranked.sort_unstable();
        moves = ranked.into_iter().map(|(_, play)| play).collect();
    }
    moves
}

/// Lower ranks are tried first.
fn rank(position: Position, play: Move) -> u8 {
    let next = position.after(play);
    match play {
        Move::Give(piece) if position.is_deadly(piece) => 1,
        Move::Give(_) => 0,
        Move::Place(_) if next.board().is_won() => 0,
        Move::Place(_) => 1 + next.safe_gifts().len(),
    }
}

/// The node budget, the observer or a cancel has ended the search.
struct Stopped;

struct Search<'a, O> {
    settings: Settings,
    memo: Option<Memo>,
    observer: &'a mut O,
    progress: &'a Progress,
    visited: NodeId,
    statistics: Statistics,
    /// After a stop, the nodes that were being searched, the deepest first.
    unfinished: Vec<Unfinished>,
}

impl<O: Observer> Search<'_, O> {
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
        let key = self.key(position);
        if let (Some(key), Some(memo)) = (key, &self.memo) {
            self.statistics.probes += 1;
            if let Some(finding) = memo.get(key).filter(|&finding| window.is_settled_by(finding)) {
                self.statistics.hits += 1;
                self.observer.hit(memo.slot(key));
                return Ok((finding, Ending::TableHit));
            }
        }
        let (finding, ending) = self.try_moves(position, window, depth)?;
        if let (Some(key), Some(memo)) = (key, &mut self.memo) {
            self.statistics.stores += 1;
            if memo.put(key, finding) == Storing::Overwrote {
                self.statistics.overwrites += 1;
            }
            self.observer.store(memo.slot(key));
        }
        Ok((finding, ending))
    }

    fn try_moves(&mut self, position: Position, window: AlphaBeta, depth: usize) -> Result<(Finding, Ending), Stopped> {
        let moves = ordered_moves(position, self.settings.techniques);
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
                narrowed.alpha = narrowed.alpha.max(best);
                if best >= window.beta && tried < moves.len() {
                    self.statistics.cut_off(depth, tried, moves.len());
                    return Ok((window.finding(best), Ending::CutOff));
                }
            }
        }
        Ok((window.finding(best), Ending::AllTried))
    }

    /// s(γ), or h(γ) with symmetry, for the nodes that use the table.
    fn key(&self, position: Position) -> Option<Code> {
        let Settings { techniques, store_from, .. } = self.settings;
        if !techniques.uses_table() || position.hand().is_some() || position.board().empty_cells().len() < store_from {
            None
        } else if techniques.symmetry {
            Some(normal_form(position).code())
        } else {
            Some(position.board().code())
        }
    }

    fn enter(
        &mut self,
        position: Position,
        play: Option<Move>,
        window: AlphaBeta,
        depth: usize,
    ) -> Result<(), Stopped> {
        if self.visited == self.settings.max_nodes
            || self.observer.enter(self.visited, position, play, window).is_break()
        {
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
