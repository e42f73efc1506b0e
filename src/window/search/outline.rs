//! Which nodes are unfolded, and where each stands: a column for each depth, a parent level with its first child.

use std::collections::HashSet;

use crate::game::Move;
use crate::trace::{Branch, Node, NodeId, Tree};

/// A tree of at most this many nodes starts wholly unfolded.
const SMALL: u64 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Searched(NodeId),
    /// A move of this node that was not tried.
    Skipped(NodeId, Move),
}

pub(super) struct Item {
    pub content: Content,
    pub column: u8,
    pub row: usize,
    /// The row of its parent.
    pub parent_row: usize,
}

pub(super) struct Outline {
    unfolded: HashSet<NodeId>,
    /// In the order of the search, so rows never decrease.
    items: Vec<Item>,
    pub best_line: Vec<NodeId>,
}

impl Outline {
    pub fn new(tree: &Tree) -> Self {
        let size = tree.root().size;
        let unfolded =
            if size <= SMALL { (0..size).collect() } else { tree.best_line().into_iter().chain([0]).collect() };
        let mut outline = Self { unfolded, items: Vec::new(), best_line: Vec::new() };
        outline.lay_out(tree);
        outline
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn item(&self, id: NodeId) -> Option<&Item> {
        self.items.iter().find(|item| item.content == Content::Searched(id))
    }

    pub fn is_unfolded(&self, id: NodeId) -> bool {
        self.unfolded.contains(&id)
    }

    pub fn set_unfolded(&mut self, tree: &Tree, id: NodeId, unfolded: bool) {
        if if unfolded { self.unfolded.insert(id) } else { self.unfolded.remove(&id) } {
            self.lay_out(tree);
        }
    }

    /// Unfolds whatever hides node `id`.
    pub fn reveal(&mut self, tree: &Tree, id: NodeId) {
        let before = self.unfolded.len();
        self.unfolded.extend(tree.path_to(id).iter().map(|node| node.id).filter(|&ancestor| ancestor != id));
        if self.unfolded.len() != before {
            self.lay_out(tree);
        }
    }

    /// The searched node above or below `id` in its column.
    pub fn neighbour(&self, id: NodeId, downwards: bool) -> Option<NodeId> {
        let own = self.item(id)?;
        let searched = |item: &Item| if let Content::Searched(id) = item.content { Some(id) } else { None };
        let mut column = self.items.iter().filter(|item| item.column == own.column).filter_map(searched);
        if downwards { column.find(|&other| other > id) } else { column.rfind(|&other| other < id) }
    }

    pub fn lay_out(&mut self, tree: &Tree) {
        self.items.clear();
        self.best_line = tree.best_line();
        self.place(tree, tree.root(), 0, 0);
    }

    /// Places `node` on `row` and its subtree from there down. Returns the next free row.
    fn place(&mut self, tree: &Tree, node: &Node, row: usize, parent_row: usize) -> usize {
        self.items.push(Item { content: Content::Searched(node.id), column: node.depth, row, parent_row });
        let mut next = row;
        for branch in if self.is_unfolded(node.id) { tree.branches(node) } else { Vec::new() } {
            next = match branch {
                Branch::Searched(child) => self.place(tree, child, next, row),
                Branch::Skipped(play) => {
                    self.items.push(Item {
                        content: Content::Skipped(node.id, play),
                        column: node.depth + 1,
                        row: next,
                        parent_row: row,
                    });
                    next + 1
                }
            };
        }
        next.max(row + 1)
    }
}
