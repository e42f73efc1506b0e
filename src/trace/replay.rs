//! Going through a recorded search in the order in which it ran. A subtree that is not kept passes in one step.

use super::{AlphaBeta, Ending, Finding, Node, NodeId, Tree};

/// An instant of a search: it has just reached a node, or has just finished it. Later instants are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many nodes have been reached.
    reached: u64,
    /// 0 on reaching a node. Several can finish before the next is reached, the deepest first.
    unwound: u8,
    node: NodeId,
}

impl Moment {
    /// The search has just reached `node`.
    #[must_use]
    pub const fn reaching(node: &Node) -> Self {
        Self { reached: node.id + 1, unwound: 0, node: node.id }
    }

    /// It has just finished `node`.
    #[must_use]
    pub const fn leaving(node: &Node) -> Self {
        Self { reached: node.span().end, unwound: u8::MAX - node.depth, node: node.id }
    }

    /// The node in question.
    #[must_use]
    pub const fn node(self) -> NodeId {
        self.node
    }

    /// How many nodes have been reached.
    #[must_use]
    pub const fn reached(self) -> u64 {
        self.reached
    }

    /// Whether the node has just been finished.
    #[must_use]
    pub const fn is_leaving(self) -> bool {
        self.unwound > 0
    }
}

impl Tree {
    /// The instant after `now`, unless the search is over.
    #[must_use]
    pub fn moment_after(&self, now: Moment) -> Option<Moment> {
        let node = self.nearest(now.node);
        if !now.is_leaving() {
            return Some(self.children(node).next().map_or(Moment::leaving(node), Moment::reaching));
        }
        let parent = self.parent(node)?;
        let next_sibling = self.children(parent).find(|sibling| sibling.id > node.id);
        Some(next_sibling.map_or(Moment::leaving(parent), Moment::reaching))
    }

    /// The instant before `now`, unless that is the first.
    #[must_use]
    pub fn moment_before(&self, now: Moment) -> Option<Moment> {
        let node = self.nearest(now.node);
        let host = if now.is_leaving() { node } else { self.parent(node)? };
        let finished = self.children(host).map(Moment::leaving).take_while(|&moment| moment < now).last();
        Some(finished.unwrap_or(Moment::reaching(host)))
    }

    /// The next instant at which a kept node ends in this way.
    #[must_use]
    pub fn next_ending(&self, now: Moment, ending: Ending) -> Option<Moment> {
        let later = |node: &&Node| node.ending() == Some(ending) && Moment::leaving(node) > now;
        let first_unreached = self.nodes().partition_point(|node| node.id < now.reached);
        let unreached = &self.nodes()[first_unreached..];
        // A node ends after all those under it, so the first to end lies under the first that is reached.
        let first_span = unreached.iter().find(later).map_or(0..0, Node::span);
        let candidates = unreached.iter().take_while(|node| node.id < first_span.end).chain(self.path_to(now.node));
        candidates.filter(later).map(Moment::leaving).min()
    }

    /// (α, β) of `node` at `now`: with pruning, α rises as its moves are finished.
    #[must_use]
    pub fn window_at(&self, node: &Node, now: Moment) -> AlphaBeta {
        if !self.settings.techniques.pruning {
            return node.window;
        }
        let finished = self.children(node).filter(|child| Moment::leaving(child) <= now);
        let values = finished.filter_map(Node::finding_for_parent).map(Finding::value);
        AlphaBeta { alpha: values.fold(node.window.alpha, Ord::max), ..node.window }
    }
}
