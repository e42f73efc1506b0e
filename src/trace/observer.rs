//! What a search tells whoever watches it.

use std::ops::ControlFlow;

use super::{AlphaBeta, Ending, Finding};
use crate::game::{Code, Move, Position, Value};

/// A node's rank in the order of the search: the root is 0, and a subtree's nodes are consecutive.
pub type NodeId = u64;

/// What the table holds for one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// s, or h with symmetry.
    pub key: Code,
    /// The key modulo S.
    pub slot: usize,
    /// The value or the bound.
    pub finding: Finding,
}

/// Watches a search. `()` is the observer that does nothing, and compiles to nothing.
pub trait Observer {
    /// The search reaches a node, by `play` unless it is the root. `Break` ends the search before that node.
    fn enter(&mut self, _id: NodeId, _position: Position, _play: Option<Move>, _window: AlphaBeta) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The node being searched finds an entry for its position. That is a hit, unless it is a bound that says too little.
    fn read(&mut self, _entry: Entry) {}

    /// It writes its answer in the table.
    fn write(&mut self, _entry: Entry) {}

    /// Its answer is false, because bounds are stored as values.
    fn refute(&mut self, _right_value: Value) {}

    /// It is done.
    fn leave(&mut self, _finding: Finding, _ending: Ending) {}
}

impl Observer for () {}

impl<O: Observer> Observer for &mut O {
    fn enter(&mut self, id: NodeId, position: Position, play: Option<Move>, window: AlphaBeta) -> ControlFlow<()> {
        O::enter(self, id, position, play, window)
    }

    fn read(&mut self, entry: Entry) {
        O::read(self, entry);
    }

    fn write(&mut self, entry: Entry) {
        O::write(self, entry);
    }

    fn refute(&mut self, right_value: Value) {
        O::refute(self, right_value);
    }

    fn leave(&mut self, finding: Finding, ending: Ending) {
        O::leave(self, finding, ending);
    }
}
