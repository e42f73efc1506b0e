//! The part of a search's tree that is kept, and how more of it is opened.

use std::sync::Arc;

use super::recorder::Recorder;
use super::{Ending, Entry, Finding, Ledger, Node, NodeId, Report, Settings, search};
use crate::game::{Move, Position};
use crate::progress::{Cancelled, Progress};

/// One move of a node whose children are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch<'a> {
    /// It was searched.
    Searched(&'a Node),
    /// It was pruned, or the search ran out of nodes before it.
    Skipped(Move),
}

/// A search that ran, with the top of its tree and the subtrees opened since.
///
/// ```
/// use quarto_lab::trace::{Settings, Tree};
/// use quarto_lab::{language::Text, progress::Progress};
///
/// let tree = Tree::record("f2ed/8ca3/.614/597.:b".parse()?, Settings::default(), 1000, &Progress::default())?;
/// assert_eq!(tree.root().size, 2);
/// assert_eq!(
///     Text::from(tree.explain(tree.root())).to_string(),
///     "Nothing beats a win, and cell C(0) gives Gauche one, so the last cell was skipped."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// How it searched.
    pub settings: Settings,
    /// What it found and what it cost.
    pub report: Report,
    /// What it wrote in its table.
    pub ledger: Arc<Ledger>,
    /// In the order of the search, the root first. A node's children are all here or all missing.
    nodes: Vec<Node>,
    limit: usize,
    /// The depth of the first recording, which is always kept.
    top_depth: u8,
}

impl Tree {
    /// Searches `root`, keeping as many whole levels as fit in `limit` nodes.
    pub fn record(root: Position, settings: Settings, limit: usize, progress: &Progress) -> Result<Self, Cancelled> {
        let settings = Settings { max_nodes: settings.max_nodes.max(1), ..settings };
        let mut recorder = Recorder::new(0..NodeId::MAX, limit, settings);
        let report = search(root, settings, &mut recorder, progress)?;
        let ledger = Arc::new(std::mem::take(&mut recorder.ledger));
        let nodes = recorder.finish();
        let top_depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        Ok(Self { settings, report, ledger, nodes, limit, top_depth })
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
            let opening_limit = self.limit / 4;
            let mut recorder = Recorder::new(nearest.span(), opening_limit, self.settings);
            search(self.root().position, self.settings, &mut recorder, progress)?;
            if tree.nodes.len() + opening_limit > self.limit.saturating_mul(2) {
                let path: Vec<NodeId> = tree.path_to(nearest.id).iter().map(|node| node.id).collect();
                tree.nodes.retain(|node| node.depth <= self.top_depth || path.contains(&node.parent));
            }
            let at = tree.nodes.partition_point(|node| node.id < nearest.id);
            tree.nodes.splice(at..=at, recorder.finish());
        }
    }

    /// The root.
    #[must_use]
    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    /// The nodes kept, in the order of the search.
    #[must_use]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Node `id`, if it is kept.
    #[must_use]
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        Some(self.nearest(id)).filter(|node| node.id == id)
    }

    /// Node `id`, or its deepest ancestor that is kept.
    #[must_use]
    pub fn nearest(&self, id: NodeId) -> &Node {
        // Where the levels down to a node are whole, its id is its index.
        if let Some(node) = usize::try_from(id).ok().and_then(|index| self.nodes.get(index))
            && node.id == id
        {
            return node;
        }
        let first_later = self.nodes.partition_point(|node| node.id <= id);
        &self.nodes[first_later - 1]
    }

    /// The node above `node`.
    #[must_use]
    pub fn parent(&self, node: &Node) -> Option<&Node> {
        (node.depth > 0).then(|| self.nearest(node.parent))
    }

    /// The kept nodes from the root down to `id`.
    #[must_use]
    pub fn path_to(&self, id: NodeId) -> Vec<&Node> {
        let mut path: Vec<&Node> = std::iter::successors(Some(self.nearest(id)), |node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Whether `node` has children that are not kept.
    #[must_use]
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
    #[must_use]
    pub fn branches(&self, node: &Node) -> Vec<Branch<'_>> {
        let mut branches: Vec<Branch<'_>> = self.children(node).map(Branch::Searched).collect();
        if matches!(node.ending(), None | Some(Ending::CutOff)) && !self.is_closed(node) {
            let tried: Vec<Move> = self.children(node).filter_map(|child| child.play).collect();
            branches.extend(node.position.moves().filter(|play| !tried.contains(play)).map(Branch::Skipped));
        }
        branches
    }

    /// The entry that `node` wrote, or for a hit the one that it read.
    #[must_use]
    pub fn entry(&self, node: &Node) -> Option<Entry> {
        Some(self.settings.entry(self.settings.key(node.position)?, node.finding()?))
    }

    /// The first child that gave `node` its result.
    #[must_use]
    pub fn best_child(&self, node: &Node) -> Option<&Node> {
        let value = node.finding()?.value();
        self.children(node).find(|child| child.finding_for_parent().map(Finding::value) == Some(value))
    }

    /// The best line from the root, as far as it is kept. A search with no value has none.
    #[must_use]
    pub fn best_line(&self) -> Vec<NodeId> {
        let root = self.report.value.is_some().then(|| self.root());
        let line = std::iter::successors(root, |node| self.best_child(node));
        line.map(|node| node.id).collect()
    }
}
