//! The unfolded part of a tree, laid out from the top down. Nothing else is ever drawn, however large the tree.

use eframe::egui::{Rangef, Rect, Vec2, pos2, vec2};

use super::focus::Focus;
use super::tidy::Contour;
use crate::game::Move;
use crate::trace::{Branch, Fate, Node, NodeId, Route, Settings, Tree};
use crate::window::theme::space;

/// The picture of a move. One that was not searched has nothing else.
pub const EMBLEM: Vec2 = Vec2::splat(28.0);
/// A node with its value under that picture.
pub const NARROW: Vec2 = vec2(36.0, 48.0);
/// The top of one that has its value beside it, and lines below for its window or its entry in the table.
pub const HEAD: Vec2 = vec2(66.0, 34.0);
pub const LINE: f32 = 13.5;
/// From the bottom of one level to the top of the next.
pub const LEVEL_GAP: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Content {
    Searched(Node),
    Skipped(Move),
}

pub struct Item {
    pub content: Content,
    pub route: Route,
    /// Its place among the items.
    pub parent: Option<usize>,
    /// At a zoom of 1, from the middle of the root's top.
    pub rect: Rect,
    pub shows_children: bool,
    /// The other search did without it.
    pub is_extra: bool,
}

#[derive(Default)]
pub struct Outline {
    /// A parent before its children, and each level from left to right.
    pub items: Vec<Item>,
    /// The top and the bottom of each level.
    pub levels: Vec<Rangef>,
    pub best_line: Vec<NodeId>,
    /// Whether another search stands beside it.
    pub has_twin: bool,
}

impl Item {
    pub const fn node(&self) -> Option<&Node> {
        if let Content::Searched(node) = &self.content { Some(node) } else { None }
    }
}

/// Whether α and β can make a difference at `node`: they cannot with a single move.
pub fn has_window(settings: &Settings, node: &Node) -> bool {
    settings.techniques.pruning && node.position.moves().nth(1).is_some()
}

fn size_of(settings: &Settings, node: &Node) -> Vec2 {
    match 2 * u8::from(has_window(settings, node)) + u8::from(settings.memoises(node.position)) {
        0 => NARROW,
        lines => HEAD + vec2(0.0, f32::from(lines) * LINE + space::HAIR),
    }
}

impl Outline {
    pub fn new(tree: &Tree, other: Option<&Tree>, focus: &Focus) -> Self {
        let mut builder = Builder { tree, other, focus, items: Vec::new() };
        builder.add(Content::Searched(*tree.root()), Route::ROOT, None);
        let mut items = builder.items;
        let levels = levels(&items);
        for index in 0..items.len() {
            let parent_x = items[index].parent.map_or(0.0, |parent| items[parent].rect.center().x);
            let top = levels[usize::from(items[index].route.depth())].min;
            items[index].rect = items[index].rect.translate(vec2(parent_x, top));
        }
        Self { items, levels, best_line: tree.best_line(), has_twin: other.is_some() }
    }

    /// The item of `route`, or the last one on the way to it.
    pub fn item(&self, route: Route) -> Option<&Item> {
        self.items.iter().rfind(|item| item.route.leads_to(route))
    }

    pub fn item_of(&self, id: NodeId) -> Option<&Item> {
        self.items.iter().find(|item| item.node().is_some_and(|node| node.id == id))
    }

    /// All the items, and the room under the last for a handle or an arrow.
    pub fn bounds(&self) -> Rect {
        let cards = self.items.iter().fold(Rect::NOTHING, |bounds, item| bounds.union(item.rect));
        cards.with_max_y(cards.bottom() + LEVEL_GAP)
    }
}

/// Each level is as tall as its tallest item.
fn levels(items: &[Item]) -> Vec<Rangef> {
    let mut levels: Vec<Rangef> = Vec::new();
    let at_depth = |depth: usize| items.iter().filter(move |item| usize::from(item.route.depth()) == depth);
    while let Some(height) = at_depth(levels.len()).map(|item| item.rect.height()).reduce(f32::max) {
        let top = levels.last().map_or(0.0, |above| above.max + LEVEL_GAP);
        levels.push(Rangef::new(top, top + height));
    }
    levels
}

struct Builder<'a> {
    tree: &'a Tree,
    other: Option<&'a Tree>,
    focus: &'a Focus,
    /// Each is placed across from its parent only.
    items: Vec<Item>,
}

impl Builder<'_> {
    fn add(&mut self, content: Content, route: Route, parent: Option<usize>) -> Contour {
        let settings = &self.tree.settings;
        let (size, branches) = match &content {
            Content::Searched(node) => (
                size_of(settings, node),
                if self.focus.is_unfolded(route) { self.tree.branches(node) } else { Vec::new() },
            ),
            Content::Skipped(_) => (EMBLEM, Vec::new()),
        };
        let index = self.items.len();
        let rect = Rect::from_min_size(pos2(-size.x / 2.0, 0.0), size);
        let is_extra = self.other.is_some_and(|other| matches!(other.fate(route), Fate::Skipped(_)));
        self.items.push(Item { content, route, parent, rect, shows_children: !branches.is_empty(), is_extra });

        let mut children = Vec::new();
        let mut contours = Vec::new();
        for branch in branches {
            let (child, play) = match branch {
                Branch::Searched(node) => (Content::Searched(*node), node.play),
                Branch::Skipped(play) => (Content::Skipped(play), Some(play)),
            };
            children.push(self.items.len());
            contours.push(self.add(child, play.into_iter().fold(route, Route::then), Some(index)));
        }
        if children.is_empty() && matches!(content, Content::Searched(node) if node.size > 1) {
            // Its handle hangs where the edges of a neighbour would pass.
            contours.push(Contour::over(NARROW.x / 2.0, Vec::new()).0);
        }
        let (contour, places) = Contour::over(size.x, contours);
        for (child, place) in children.into_iter().zip(places) {
            self.items[child].rect = self.items[child].rect.translate(vec2(place, 0.0));
        }
        contour
    }
}
