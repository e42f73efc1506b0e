//! Checking a search that stores bounds as values: which of its hits are false, and which one spoils the result.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::oracle::Oracle;
use super::{AlphaBeta, Ending, Entry, Finding, NodeId, Observer};
use crate::game::{Move, Position, Value};
use crate::progress::Progress;

/// What storing bounds as values did to a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    /// How many hits were false. Most change nothing at the root.
    pub false_hits: u64,
    /// The first, in the order of the search.
    pub first_false_hit: Option<FalseHit>,
    /// `None` if the root's value is right all the same, or if it has none.
    pub mistake: Option<Mistake>,
}

/// A table hit that gave a value other than g of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseHit {
    /// The node that read the table.
    pub node: NodeId,
    /// Its position.
    pub position: Position,
    /// What the table gave.
    pub value: Value,
}

/// A result that is wrong even as a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The true value.
    pub right_value: Value,
    /// The hit from which the error came, which took a true bound for a value.
    pub cause: FalseHit,
}

/// A node that is being searched.
struct Visit {
    id: NodeId,
    position: Position,
    play: Option<Move>,
    window: AlphaBeta,
    /// The slot that it has read or written.
    slot: Option<usize>,
    /// What each of its wrong moves seemed to be worth, and is worth.
    wrong_moves: Vec<(Value, Mistake)>,
}

/// Passes on all that it sees to `observer`, and tells it which results are false.
pub(super) struct Auditor<'a, O> {
    observer: O,
    oracle: Oracle<'a>,
    path: Vec<Visit>,
    /// The slots that hold a mistake, each with its cause.
    spoilt: HashMap<usize, FalseHit>,
    pub audit: Audit,
}

impl<'a, O: Observer> Auditor<'a, O> {
    pub fn new(observer: O, progress: &'a Progress) -> Self {
        let oracle = Oracle::new(u64::MAX, progress);
        Self { observer, oracle, path: Vec::new(), spoilt: HashMap::new(), audit: Audit::default() }
    }

    fn check_hit(&mut self, visit: &Visit, value: Value) -> Option<Mistake> {
        let right_value = self.oracle.value(visit.position).ok().filter(|&right| right != value)?;
        let hit = FalseHit { node: visit.id, position: visit.position, value };
        self.audit.false_hits += 1;
        self.audit.first_false_hit.get_or_insert(hit);
        self.observer.refute(right_value);
        let cause = self.spoilt.get(&visit.slot?).copied().unwrap_or(hit);
        visit.window.tells_apart(value, right_value).then_some(Mistake { right_value, cause })
    }

    /// A node can only be wrong through one of its moves.
    fn check_moves(&mut self, visit: &Visit, value: Value) -> Option<Mistake> {
        visit.wrong_moves.first()?;
        let right_value = self.oracle.value(visit.position).ok()?;
        let is_to_blame = |(seeming, wrong): &&(Value, Mistake)| {
            if value > right_value { *seeming == value } else { wrong.right_value == right_value }
        };
        let is_wrong = visit.window.tells_apart(value, right_value);
        let (_, wrong) = visit.wrong_moves.iter().find(is_to_blame).filter(|_| is_wrong)?;
        self.observer.refute(right_value);
        Some(Mistake { right_value, cause: wrong.cause })
    }

    fn use_slot(&mut self, slot: usize) {
        if let Some(visit) = self.path.last_mut() {
            visit.slot = Some(slot);
        }
    }
}

impl<O: Observer> Observer for Auditor<'_, O> {
    fn enter(&mut self, id: NodeId, position: Position, play: Option<Move>, window: AlphaBeta) -> ControlFlow<()> {
        self.path.push(Visit { id, position, play, window, slot: None, wrong_moves: Vec::new() });
        self.observer.enter(id, position, play, window)
    }

    fn read(&mut self, entry: Entry) {
        self.use_slot(entry.slot);
        self.observer.read(entry);
    }

    fn write(&mut self, entry: Entry) {
        self.use_slot(entry.slot);
        self.spoilt.remove(&entry.slot);
        self.observer.write(entry);
    }

    fn leave(&mut self, finding: Finding, ending: Ending) {
        let Some(visit) = self.path.pop() else { return };
        let value = finding.value();
        let is_hit = ending == Ending::TableHit;
        let mistake = if is_hit { self.check_hit(&visit, value) } else { self.check_moves(&visit, value) };
        self.observer.leave(finding, ending);
        let Some(mistake) = mistake else { return };
        if !is_hit {
            self.spoilt.extend(visit.slot.map(|slot| (slot, mistake.cause)));
        }
        match self.path.last_mut().zip(visit.play) {
            Some((parent, play)) => {
                let right_value = mistake.right_value.before(play);
                parent.wrong_moves.push((value.before(play), Mistake { right_value, ..mistake }));
            }
            None => self.audit.mistake = Some(mistake),
        }
    }
}
