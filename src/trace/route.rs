//! A node's place in a tree, which is the same in every search of one root.

use super::{Node, Tree};
use crate::game::{Digit, Move};

/// The moves from the root to a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route {
    /// The number of each piece or cell, the first move in the lowest four bits.
    digits: u128,
    depth: u8,
}

impl Route {
    /// No move.
    pub const ROOT: Self = Self { digits: 0, depth: 0 };

    /// How many moves it has.
    #[must_use]
    pub const fn depth(self) -> u8 {
        self.depth
    }

    /// With one more move.
    #[must_use]
    pub fn then(self, play: Move) -> Self {
        let digit = match play {
            Move::Give(piece) => piece.number(),
            Move::Place(cell) => cell.number(),
        };
        Self { digits: self.digits | u128::from(digit) << (4 * self.depth), depth: self.depth + 1 }
    }

    /// Its first `depth` moves.
    #[must_use]
    pub const fn up_to(self, depth: u8) -> Self {
        if depth >= self.depth { self } else { Self { digits: self.digits & ((1 << (4 * depth)) - 1), depth } }
    }

    /// Whether `other` is this route, or goes on from it.
    #[must_use]
    pub fn leads_to(self, other: Self) -> bool {
        other.up_to(self.depth) == self
    }
}

/// What a search did about a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate<'a> {
    /// It went there: this is the node.
    Searched(&'a Node),
    /// It went no further that way than this node.
    Skipped(&'a Node),
    /// The route goes under this node, whose children are not kept.
    Unknown(&'a Node),
}

impl<'a> Fate<'a> {
    /// The last kept node on the route.
    #[must_use]
    pub const fn node(self) -> &'a Node {
        let (Self::Searched(node) | Self::Skipped(node) | Self::Unknown(node)) = self;
        node
    }
}

impl Tree {
    /// The moves that lead to `node`.
    #[must_use]
    pub fn route(&self, node: &Node) -> Route {
        self.path_to(node.id).iter().filter_map(|node| node.play).fold(Route::ROOT, Route::then)
    }

    /// What this search did about `route`.
    #[must_use]
    pub fn fate(&self, route: Route) -> Fate<'_> {
        let mut node = self.root();
        while node.depth < route.depth {
            let so_far = route.up_to(node.depth);
            let is_next = |child: &&Node| child.play.is_some_and(|play| so_far.then(play).leads_to(route));
            match self.children(node).find(is_next) {
                Some(child) => node = child,
                None if self.is_closed(node) => return Fate::Unknown(node),
                None => return Fate::Skipped(node),
            }
        }
        Fate::Searched(node)
    }
}
