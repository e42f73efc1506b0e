//! The part of a tree that is shown. Nothing else is ever drawn, however large the tree.

use std::collections::HashSet;

use crate::game::Move;
use crate::trace::{Branch, Fate, Node, NodeId, Route, Tree};

/// In a large tree, a node shows so many of its moves, alone and beside another search. The rest fold into one.
const MOVES_SHOWN: usize = 5;
const MOVES_SHOWN_IN_A_PAIR: usize = 2;

/// What is selected and what is unfolded. It is told by routes, so two searches of one root share it.
#[derive(Default)]
pub struct Focus {
    pub selected: Route,
    pub hovered: Option<Route>,
    /// These stay unfolded until the user folds them.
    unfolded: HashSet<Route>,
    /// The way to these is unfolded until others are revealed, so that a long walk leaves no clutter behind.
    revealed: Vec<Route>,
    /// The node whose entry the selected one has read.
    pub writer: Option<Route>,
    /// These show every one of their moves.
    pub spread: HashSet<Route>,
}

impl Focus {
    /// A tree of at most this many nodes starts wholly unfolded, and a larger one with its best line.
    pub const SMALL: u64 = 48;

    pub fn new<'a>(trees: impl Iterator<Item = &'a Tree>) -> Self {
        let mut focus = Self { unfolded: HashSet::from([Route::ROOT]), ..Self::default() };
        for tree in trees {
            if tree.root().size <= Self::SMALL {
                focus.unfolded.extend(tree.nodes().iter().filter(|node| node.size > 1).map(|node| tree.route(node)));
            } else {
                focus.revealed.extend(tree.best_line().last().map(|&end| tree.route(tree.nearest(end))));
            }
        }
        focus
    }

    pub fn is_unfolded(&self, route: Route) -> bool {
        self.unfolded.contains(&route) || self.revealed.iter().any(|&end| end != route && route.leads_to(end))
    }

    /// Whether the user is looking at `route`, or at something under it.
    pub fn is_wanted(&self, route: Route) -> bool {
        let mut ends = self.revealed.iter().chain([&self.selected]).chain(&self.writer);
        self.unfolded.contains(&route) || ends.any(|&end| route.leads_to(end))
    }

    fn is_in_sight(&self, route: Route) -> bool {
        (0..route.depth()).all(|depth| self.is_unfolded(route.up_to(depth)))
    }

    /// Unfolds whatever hides one of `routes`.
    pub fn reveal(&mut self, routes: Vec<Route>) {
        if !routes.iter().all(|&route| self.is_in_sight(route)) {
            self.revealed = routes;
        }
    }

    /// Folds back all that the user has not unfolded.
    pub fn conceal(&mut self) {
        self.revealed.clear();
    }

    pub fn unfold(&mut self, route: Route) {
        self.unfolded.insert(route);
    }

    pub fn fold(&mut self, route: Route) {
        self.unfolded.remove(&route);
        self.spread.remove(&route);
        self.revealed.iter_mut().filter(|end| route.leads_to(**end)).for_each(|end| *end = route);
    }
}

pub enum Content {
    Searched(Node),
    Skipped(Move),
    /// Moves that were searched, and did not decide their parent's value.
    Folded(Vec<Node>),
    /// So many moves that were not searched.
    FoldedSkips(usize),
}

pub struct Item {
    pub content: Content,
    /// What is folded has that of its parent.
    pub route: Route,
    /// Its place among the items.
    pub parent: Option<usize>,
    pub depth: usize,
    pub shows_children: bool,
    /// The other search did without it.
    pub is_extra: bool,
}

#[derive(Default)]
pub struct Outline {
    /// A parent before its children, and each level from left to right.
    pub items: Vec<Item>,
    pub best_line: Vec<NodeId>,
    /// Whether another search stands beside it.
    pub has_twin: bool,
}

impl Item {
    pub const fn node(&self) -> Option<&Node> {
        if let Content::Searched(node) = &self.content { Some(node) } else { None }
    }
}

impl Outline {
    pub fn new(tree: &Tree, other: Option<&Tree>, focus: &Focus) -> Self {
        let mut builder = Builder { tree, other, focus, items: Vec::new() };
        builder.add(Content::Searched(*tree.root()), Route::ROOT, None);
        Self { items: builder.items, best_line: tree.best_line(), has_twin: other.is_some() }
    }

    /// The place of the node at the end of `route`, or of the last one on the way to it.
    pub fn place(&self, route: Route) -> Option<usize> {
        self.items.iter().rposition(|item| item.node().is_some() && item.route.leads_to(route))
    }

    pub fn place_of(&self, id: NodeId) -> Option<usize> {
        self.items.iter().position(|item| item.node().is_some_and(|node| node.id == id))
    }
}

struct Builder<'a> {
    tree: &'a Tree,
    other: Option<&'a Tree>,
    focus: &'a Focus,
    items: Vec<Item>,
}

impl Builder<'_> {
    fn add(&mut self, content: Content, route: Route, parent: Option<usize>) {
        let children = match &content {
            Content::Searched(node) if self.focus.is_unfolded(route) => self.children(node, route),
            _ => Vec::new(),
        };
        let index = self.items.len();
        let depth = parent.map_or(0, |parent| self.items[parent].depth + 1);
        let is_extra = self.other.is_some_and(|other| matches!(other.fate(route), Fate::Skipped(_)));
        self.items.push(Item { content, route, parent, depth, shows_children: !children.is_empty(), is_extra });
        for child in children {
            let play = match child {
                Content::Searched(node) => node.play,
                Content::Skipped(play) => Some(play),
                Content::Folded(_) | Content::FoldedSkips(_) => None,
            };
            self.add(child, play.map_or(route, |play| route.then(play)), Some(index));
        }
    }

    fn children(&self, node: &Node, route: Route) -> Vec<Content> {
        let is_skipped = |branch| if let Branch::Skipped(play) = branch { Some(play) } else { None };
        let skipped: Vec<Move> = self.tree.branches(node).into_iter().filter_map(is_skipped).collect();
        let mut searched: Vec<Node> = self.tree.children(node).copied().collect();
        let shows_all = self.tree.root().size <= Focus::SMALL || self.focus.spread.contains(&route);
        let folded = if shows_all { Vec::new() } else { self.fold(node, route, &mut searched) };
        let mut children: Vec<Content> = searched.into_iter().map(Content::Searched).collect();
        children.extend((!folded.is_empty()).then_some(Content::Folded(folded)));
        if shows_all || skipped.len() <= 1 {
            children.extend(skipped.into_iter().map(Content::Skipped));
        } else {
            children.push(Content::FoldedSkips(skipped.len()));
        }
        children
    }

    /// Takes from `children` those that do not matter and have no room.
    fn fold(&self, parent: &Node, route: Route, children: &mut Vec<Node>) -> Vec<Node> {
        let room = if self.other.is_some() { MOVES_SHOWN_IN_A_PAIR } else { MOVES_SHOWN };
        let best = self.tree.best_child(parent).map(|best| best.id);
        let matters = |child: &Node| {
            let is_wanted = child.play.is_some_and(|play| self.focus.is_wanted(route.then(play)));
            is_wanted || Some(child.id) == best || child.right_value.is_some() || child.result.is_none()
        };
        let spare = room.saturating_sub(children.iter().filter(|child| matters(child)).count());
        let surplus: Vec<NodeId> =
            children.iter().filter(|child| !matters(child)).skip(spare).map(|child| child.id).collect();
        children.extract_if(.., |child| surplus.len() > 1 && surplus.contains(&child.id)).collect()
    }
}
