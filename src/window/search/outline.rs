//! Which nodes are unfolded, and where each stands: a column for each depth, with siblings together and as high as they fit.

use std::collections::HashSet;

use crate::game::Move;
use crate::trace::{Branch, NodeId, Tree};

/// A tree of at most this many nodes starts wholly unfolded.
const SMALL: u64 = 40;
/// The root, then a gift and a placement for each of 16 pieces.
const COLUMNS: usize = 33;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Searched(NodeId),
    /// A move of this node that was not tried.
    Skipped(NodeId, Move),
}

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
}

pub struct Item {
    pub content: Content,
    pub column: u8,
    pub row: usize,
    /// The row of its parent.
    pub parent_row: usize,
}

pub struct Outline {
    unfolded: HashSet<NodeId>,
    /// In the order of the search, which is that of the rows within a column.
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
        let changed = if unfolded { self.unfolded.insert(id) } else { self.unfolded.remove(&id) };
        if changed {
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
    pub fn neighbour(&self, id: NodeId, direction: Direction) -> Option<NodeId> {
        let own = self.item(id)?;
        let searched = |item: &Item| if let Content::Searched(id) = item.content { Some(id) } else { None };
        let mut column = self.items.iter().filter(|item| item.column == own.column).filter_map(searched);
        match direction {
            Direction::Up => column.rfind(|&other| other < id),
            Direction::Down => column.find(|&other| other > id),
        }
    }

    pub fn lay_out(&mut self, tree: &Tree) {
        self.items.clear();
        self.best_line = tree.best_line();
        self.place(tree, Content::Searched(0), 0, 0, &mut [0; COLUMNS]);
    }

    /// Places `content` and what is unfolded under it. `free_rows` holds the first free row of each column.
    fn place(&mut self, tree: &Tree, content: Content, column: u8, parent_row: usize, free_rows: &mut [usize]) {
        let row = free_rows[usize::from(column)].max(parent_row);
        free_rows[usize::from(column)] = row + 1;
        self.items.push(Item { content, column, row, parent_row });
        let Content::Searched(id) = content else { return };
        for branch in if self.is_unfolded(id) { tree.branches(tree.nearest(id)) } else { Vec::new() } {
            let child = match branch {
                Branch::Searched(child) => Content::Searched(child.id),
                Branch::Skipped(play) => Content::Skipped(id, play),
            };
            self.place(tree, child, column + 1, row, free_rows);
        }
    }
}
