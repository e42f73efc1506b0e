//! Going through a recorded search in the order in which it ran.

use std::ops::{ControlFlow, Range};

use super::{AlphaBeta, Ending, Finding, Node, NodeId, Observer, Tree, search};
use crate::game::{Move, Position};
use crate::progress::{Cancelled, Progress};

/// An instant of a search: it has just reached a node, or has just finished it. Later instants are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many nodes have been reached.
    reached: u64,
    /// 0 on reaching a node. Several can finish before the next is reached, the deepest first.
    unwound: u8,
    node: NodeId,
}

/// A way to go from one instant to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the next.
    Forward,
    /// To the one before.
    Back,
    /// To the end of the node just reached, or else of the next one, without going through its subtree.
    Over,
    /// To where this node is reached.
    To(NodeId),
    /// To the next node that ends in this way.
    Until(Ending),
}

/// Where a step leads, as far as the kept nodes tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To this instant.
    To(Moment),
    /// There is no such instant.
    Nowhere,
    /// It takes [`Tree::opened_for`] to know.
    Unknown,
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
        Self::ending(node.span(), node.depth)
    }

    pub(super) const fn ending(span: Range<NodeId>, depth: u8) -> Self {
        Self { reached: span.end, unwound: u8::MAX - depth, node: span.start }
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
    /// Where `step` leads from `now`, whose node must be kept.
    #[must_use]
    pub fn stride(&self, now: Moment, step: Step) -> Stride {
        let node = self.nearest(now.node);
        let moment = match step {
            Step::Forward if !now.is_leaving() && self.is_closed(node) => return Stride::Unknown,
            Step::Back if now.is_leaving() && self.is_closed(node) => return Stride::Unknown,
            Step::Forward => self.moment_after(now),
            Step::Back => self.moment_before(now),
            Step::Over if now.is_leaving() => {
                self.moment_after(now).map(|next| Moment::leaving(self.nearest(next.node)))
            }
            Step::Over => Some(Moment::leaving(node)),
            Step::To(id) if id >= self.root().size => None,
            Step::To(id) => return self.node(id).map_or(Stride::Unknown, |node| Stride::To(Moment::reaching(node))),
            Step::Until(_) => return Stride::Unknown,
        };
        moment.map_or(Stride::Nowhere, Stride::To)
    }

    /// The instant to which `step` leads from `now`, and the tree opened far enough to show it.
    pub fn opened_for(
        &self,
        now: Moment,
        step: Step,
        progress: &Progress,
    ) -> Result<Option<(Self, Moment)>, Cancelled> {
        if let Step::Until(ending) = step {
            let found = self.seek_ending(now, ending, progress)?;
            return found.map(|found| Ok((self.opened(found.node, progress)?, found))).transpose();
        }
        let tree = self.opened(if let Step::To(id) = step { id } else { now.node }, progress)?;
        Ok(if let Stride::To(moment) = tree.stride(now, step) { Some((tree, moment)) } else { None })
    }

    /// The instant after `now`, unless the search is over. A subtree that is not kept passes in one step.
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
        let ending_so = self.nodes().iter().filter(|node| node.ending() == Some(ending));
        ending_so.map(Moment::leaving).filter(|&moment| moment > now).min()
    }

    /// The same among all the nodes, which takes a search unless all are kept.
    fn seek_ending(&self, now: Moment, ending: Ending, progress: &Progress) -> Result<Option<Moment>, Cancelled> {
        if self.nodes().len() as u64 == self.root().size {
            return Ok(self.next_ending(now, ending));
        }
        let mut lookout = Lookout { after: now, ending, path: Vec::new(), reached: 0, found: None };
        search(self.root().position, self.settings, &mut lookout, progress)?;
        Ok(lookout.found)
    }

    /// (α, β) of `node` at `now`: with pruning, α rises as its moves are finished.
    #[must_use]
    pub fn window_at(&self, node: &Node, now: Moment) -> AlphaBeta {
        if !self.settings.techniques.pruning {
            return node.window;
        }
        if now >= Moment::leaving(node) && self.is_closed(node) {
            return node.finding().map(Finding::value).into_iter().fold(node.window, AlphaBeta::raised);
        }
        self.worths_at(node, now).map(Finding::value).fold(node.window, AlphaBeta::raised)
    }

    /// What each kept move of `node` that is finished at `now` gives the player who makes it.
    pub fn worths_at(&self, node: &Node, now: Moment) -> impl Iterator<Item = Finding> + use<'_> {
        self.children(node).filter(move |child| Moment::leaving(child) <= now).filter_map(Node::finding_for_parent)
    }
}

/// Stops a search once a node has ended in a given way, after a given instant.
struct Lookout {
    after: Moment,
    ending: Ending,
    path: Vec<NodeId>,
    reached: u64,
    found: Option<Moment>,
}

impl Observer for Lookout {
    fn enter(&mut self, id: NodeId, _: Position, _: Option<Move>, _: AlphaBeta) -> ControlFlow<()> {
        self.path.push(id);
        self.reached = id + 1;
        if self.found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn leave(&mut self, _: Finding, ending: Ending) {
        let Some(id) = self.path.pop() else { return };
        let moment = Moment::ending(id..self.reached, self.path.len() as u8);
        if ending == self.ending && moment > self.after {
            self.found.get_or_insert(moment);
        }
    }
}
