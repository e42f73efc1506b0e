//! The observer that keeps the top of one subtree, as deep as a limit on nodes allows.

use std::ops::{ControlFlow, Range};

use super::{AlphaBeta, Ending, Entry, Finding, Ledger, Lookup, Moment, Node, NodeId, Observer, Settings, Writing};
use crate::game::{Move, Position, Value};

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
    path: Vec<(NodeId, Position)>,
    entered: NodeId,
    /// Per slot of the table, the node that wrote it last.
    writers: Vec<NodeId>,
    pub ledger: Ledger,
}

impl Recorder {
    pub fn new(wanted: Range<NodeId>, limit: usize, settings: Settings) -> Self {
        let writers = if settings.techniques.uses_table() { vec![0; settings.table_size.get()] } else { Vec::new() };
        let limit = limit.max(LEAST_LIMIT);
        Self {
            wanted,
            limit,
            max_depth: u8::MAX,
            nodes: Vec::new(),
            path: Vec::new(),
            entered: 0,
            writers,
            ledger: Ledger::default(),
        }
    }

    /// The nodes kept. Those that the search never finished get the size that they had reached.
    pub fn finish(mut self) -> Vec<Node> {
        while !self.path.is_empty() {
            self.close(None);
        }
        self.nodes
    }

    /// The node being searched, if it is kept.
    fn current(&mut self) -> Option<&mut Node> {
        let (&(id, _), ancestors) = self.path.split_last()?;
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
        let parent = self.path.last().map_or(0, |&(parent, _)| parent);
        if id >= self.wanted.start && depth <= self.max_depth {
            self.nodes.push(Node {
                id,
                parent,
                size: 1,
                lookup: None,
                position,
                play,
                window,
                depth,
                result: None,
                right_value: None,
            });
        }
        if self.nodes.len() > self.limit {
            let deepest = self.nodes.iter().map(|node| node.depth).max().unwrap_or(1);
            self.max_depth = deepest - 1;
            self.nodes.retain(|node| node.depth <= self.max_depth);
        }
        self.path.push((id, position));
        self.entered = id + 1;
        ControlFlow::Continue(())
    }

    fn read(&mut self, entry: Entry) {
        let writer = self.writers[entry.slot];
        if let Some(node) = self.current() {
            node.lookup = Some(Lookup { writer, finding: entry.finding });
        }
    }

    fn write(&mut self, entry: Entry) {
        let Some((&(id, position), ancestors)) = self.path.split_last() else { return };
        self.writers[entry.slot] = id;
        self.ledger.add(Writing { moment: Moment::ending(id..self.entered, ancestors.len() as u8), position, entry });
    }

    fn refute(&mut self, right_value: Value) {
        if let Some(node) = self.current() {
            node.right_value = Some(right_value);
        }
    }

    fn leave(&mut self, finding: Finding, ending: Ending) {
        self.close(Some((finding, ending)));
    }
}
