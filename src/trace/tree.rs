//! The part of a search's tree that is kept, and how more of it is opened.

use std::ops::Range;

use super::recorder::Recorder;
use super::search::ordered_moves;
use super::{AlphaBeta, Ending, Finding, NodeId, Report, Settings, search};
use crate::game::{Move, Position};
use crate::progress::{Cancelled, Progress};

/// One evaluation of g(γ), or of g(γ, p) if a piece is in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Its rank in the order of the search.
    pub id: NodeId,
    pub(super) parent: NodeId,
    /// The nodes of its subtree, itself included, whether or not they are kept.
    pub size: u64,
    pub(super) stored_by: NodeId,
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
}

/// One move of a node whose children are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch<'a> {
    /// It was searched.
    Searched(&'a Node),
    /// It was pruned, or the search ran out of nodes before it.
    Skipped(Move),
}

/// A search that ran, with the top of its tree and the subtrees opened since.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// How it searched.
    pub settings: Settings,
    /// What it found and what it cost.
    pub report: Report,
    /// In the order of the search, the root first. A node's children are all here or all missing.
    nodes: Vec<Node>,
    limit: usize,
    /// The depth of the first recording, which is always kept.
    top_depth: u8,
}

impl Node {
    /// The ids of its subtree.
    pub const fn span(&self) -> Range<NodeId> {
        self.id..self.id + self.size
    }

    /// Why it ended.
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|(_, ending)| ending)
    }

    /// What it gives the player who moved to it.
    pub fn finding_for_parent(&self) -> Option<Finding> {
        Some(self.result?.0.before(self.play?))
    }

    /// For a table hit, the node that stored the entry.
    pub fn stored_by(&self) -> Option<NodeId> {
        (self.ending() == Some(Ending::TableHit)).then_some(self.stored_by)
    }
}

impl Tree {
    /// Searches `root`, keeping as many whole levels as fit in `limit` nodes.
    pub fn record(root: Position, settings: Settings, limit: usize, progress: &Progress) -> Result<Self, Cancelled> {
        let settings = Settings { max_nodes: settings.max_nodes.max(1), ..settings };
        let mut recorder = Recorder::new(0..NodeId::MAX, limit, settings);
        let report = search(root, settings, &mut recorder, progress)?;
        let nodes = recorder.finish();
        let top_depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        Ok(Self { settings, report, nodes, limit, top_depth })
    }

    /// The same tree with node `id` and its children kept. A subtree depends on what the table held at that moment, so
    /// the search is replayed from the root. Earlier openings are dropped when the tree outgrows twice its limit.
    pub fn opened(&self, id: NodeId, progress: &Progress) -> Result<Self, Cancelled> {
        let mut tree = self.clone();
        loop {
            let nearest = *tree.nearest(id);
            if !tree.is_closed(&nearest) {
                return Ok(tree);
            }
            let mut recorder = Recorder::new(nearest.span(), self.limit / 4, self.settings);
            search(self.root().position, self.settings, &mut recorder, progress)?;
            if tree.nodes.len() + self.limit / 4 > 2 * self.limit {
                let path: Vec<NodeId> = tree.path_to(nearest.id).iter().map(|node| node.id).collect();
                tree.nodes.retain(|node| node.depth <= self.top_depth || path.contains(&node.parent));
            }
            let at = tree.nodes.partition_point(|node| node.id < nearest.id);
            tree.nodes.splice(at..=at, recorder.finish());
        }
    }

    /// The root.
    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    /// The nodes kept, in the order of the search.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Node `id`, if it is kept.
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        Some(self.nearest(id)).filter(|node| node.id == id)
    }

    /// Node `id`, or its deepest ancestor that is kept.
    pub fn nearest(&self, id: NodeId) -> &Node {
        // Where the levels down to a node are whole, its id is its index.
        let direct = usize::try_from(id).ok().and_then(|index| self.nodes.get(index)).filter(|node| node.id == id);
        direct.unwrap_or_else(|| &self.nodes[self.nodes.partition_point(|node| node.id <= id) - 1])
    }

    /// The node above `node`.
    pub fn parent(&self, node: &Node) -> Option<&Node> {
        (node.depth > 0).then(|| self.nearest(node.parent))
    }

    /// The kept nodes from the root down to `id`.
    pub fn path_to(&self, id: NodeId) -> Vec<&Node> {
        let mut path: Vec<&Node> = std::iter::successors(Some(self.nearest(id)), |node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Whether `node` has children that are not kept.
    pub fn is_closed(&self, node: &Node) -> bool {
        node.size > 1 && self.node(node.id + 1).is_none()
    }

    /// The kept children of `node`, in the order of the search.
    pub fn children(&self, node: &Node) -> impl Iterator<Item = &Node> + use<'_> {
        let end = node.span().end;
        let child = move |id: NodeId| if id < end { self.node(id) } else { None };
        std::iter::successors(child(node.id + 1), move |previous| child(previous.span().end))
    }

    /// The children of `node` followed by the moves that it did not try. Nothing if it is closed or a table hit.
    pub fn branches(&self, node: &Node) -> Vec<Branch<'_>> {
        let mut branches: Vec<Branch<'_>> = self.children(node).map(Branch::Searched).collect();
        if matches!(node.ending(), None | Some(Ending::CutOff)) && !self.is_closed(node) {
            let moves = ordered_moves(node.position, self.settings.techniques.ordering);
            branches.extend(moves[branches.len()..].iter().copied().map(Branch::Skipped));
        }
        branches
    }

    /// The first child that gave `node` its result.
    pub fn best_child(&self, node: &Node) -> Option<&Node> {
        let value = node.result?.0.value();
        self.children(node).find(|child| child.finding_for_parent().map(Finding::value) == Some(value))
    }

    /// The best line from the root, as far as it is kept. A search with no value has none.
    pub fn best_line(&self) -> Vec<NodeId> {
        std::iter::successors(self.report.value.map(|_| self.root()), |node| self.best_child(node))
            .map(|node| node.id)
            .collect()
    }
}
