//! One node of a recorded search.

use std::ops::Range;

use super::{AlphaBeta, Ending, Finding, NodeId};
use crate::game::{Move, Position, Value};

/// One evaluation of g(γ), or of g(γ, p) if a piece is in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Its rank in the order of the search.
    pub id: NodeId,
    pub(super) parent: NodeId,
    /// The nodes of its subtree, itself included, whether or not they are kept.
    pub size: u64,
    /// The entry that it found in the table.
    pub lookup: Option<Lookup>,
    /// Its position.
    pub position: Position,
    /// The move from its parent.
    pub play: Option<Move>,
    /// (α, β) when the search reached it.
    pub window: AlphaBeta,
    /// Moves from the root.
    pub depth: u8,
    /// What was found and why it ended, unless the search ran out of nodes first.
    pub result: Option<(Finding, Ending)>,
    /// Its true value, if storing bounds as values has made its result false.
    pub right_value: Option<Value>,
}

/// An entry that a node found for its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookup {
    /// The node that stored it.
    pub writer: NodeId,
    /// What it held.
    pub finding: Finding,
}

impl Node {
    /// The ids of its subtree.
    #[must_use]
    pub const fn span(&self) -> Range<NodeId> {
        self.id..self.id + self.size
    }

    /// What was found.
    #[must_use]
    pub fn finding(&self) -> Option<Finding> {
        self.result.map(|(finding, _)| finding)
    }

    /// Why it ended.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|(_, ending)| ending)
    }

    /// What it gives the player who moved to it.
    #[must_use]
    pub fn finding_for_parent(&self) -> Option<Finding> {
        Some(self.finding()?.before(self.play?))
    }

    /// For a table hit, the node that stored the entry.
    #[must_use]
    pub fn stored_by(&self) -> Option<NodeId> {
        self.lookup.filter(|_| self.ending() == Some(Ending::TableHit)).map(|lookup| lookup.writer)
    }
}
