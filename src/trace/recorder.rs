//! The observer that keeps the top of one subtree, as deep as a limit on nodes allows.

use std::ops::{ControlFlow, Range};

use super::{AlphaBeta, Ending, Finding, Node, NodeId, Observer, Settings};
use crate::game::{Move, Position};

/// Room for a node and all its children.
const LEAST_LIMIT: usize = 1 + 16;

pub(super) struct Recorder {
    /// The nodes wanted. The search is stopped after them.
    wanted: Range<NodeId>,
    limit: usize,
    /// Deeper nodes are not kept. It falls each time the limit is reached, so every kept node has all its siblings.
    max_depth: u8,
    /// In the order of the search.
    nodes: Vec<Node>,
    /// The nodes being searched, from the root.
    path: Vec<NodeId>,
    entered: NodeId,
    /// Per slot of the table, the node that wrote it last.
    writers: Vec<NodeId>,
}

impl Recorder {
    pub fn new(wanted: Range<NodeId>, limit: usize, settings: Settings) -> Self {
        let writers = if settings.techniques.uses_table() { vec![0; settings.table_size.get()] } else { Vec::new() };
        let limit = limit.max(LEAST_LIMIT);
        Self { wanted, limit, max_depth: u8::MAX, nodes: Vec::new(), path: Vec::new(), entered: 0, writers }
    }

    /// The nodes kept. Those that the search never finished get the size that they had reached.
    pub fn finish(mut self) -> Vec<Node> {
        while !self.path.is_empty() {
            self.close(None);
        }
        self.nodes
    }

    /// The node being searched, or the root before the search starts.
    fn innermost(&self) -> NodeId {
        self.path.last().copied().unwrap_or(0)
    }

    /// The node being searched, if it is kept.
    fn current(&mut self) -> Option<&mut Node> {
        let (&id, ancestors) = self.path.split_last()?;
        if ancestors.len() > self.max_depth.into() || !self.wanted.contains(&id) {
            return None;
        }
        let index = match self.nodes.last() {
            Some(last) if last.id == id => self.nodes.len() - 1,
            _ => self.nodes.binary_search_by_key(&id, |node| node.id).ok()?,
        };
        self.nodes.get_mut(index)
    }

    fn close(&mut self, result: Option<(Finding, Ending)>) {
        let entered = self.entered;
        if let Some(node) = self.current() {
            node.size = entered - node.id;
            node.result = result;
        }
        self.path.pop();
    }
}

impl Observer for Recorder {
    fn enter(&mut self, id: NodeId, position: Position, play: Option<Move>, window: AlphaBeta) -> ControlFlow<()> {
        if id >= self.wanted.end {
            return ControlFlow::Break(());
        }
        let depth = self.path.len() as u8;
        let parent = self.innermost();
        if id >= self.wanted.start && depth <= self.max_depth {
            self.nodes.push(Node { id, parent, size: 1, stored_by: 0, position, play, window, depth, result: None });
        }
        if self.nodes.len() > self.limit {
            let deepest = self.nodes.iter().map(|node| node.depth).max().unwrap_or(1);
            self.max_depth = deepest - 1;
            self.nodes.retain(|node| node.depth <= self.max_depth);
        }
        self.path.push(id);
        self.entered = id + 1;
        ControlFlow::Continue(())
    }

    fn hit(&mut self, slot: usize) {
        let writer = self.writers[slot];
        if let Some(node) = self.current() {
            node.stored_by = writer;
        }
    }

    fn store(&mut self, slot: usize) {
        self.writers[slot] = self.innermost();
    }

    fn leave(&mut self, finding: Finding, ending: Ending) {
        self.close(Some((finding, ending)));
    }
}
