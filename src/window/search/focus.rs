//! What is selected and what is unfolded. It is told by routes, so two searches of one root share it.

use std::collections::HashSet;

use crate::trace::{Route, Tree};

/// A large tree starts with its best line unfolded, as far as that shows no more moves than this.
const FIRST_MOVES: usize = 16;

#[derive(Default)]
pub struct Focus {
    pub selected: Route,
    pub hovered: Option<Route>,
    /// These stay unfolded until the user folds them.
    unfolded: HashSet<Route>,
    /// The way to these is unfolded until others are revealed, so that a long walk leaves no clutter behind.
    revealed: Vec<Route>,
}

impl Focus {
    /// A tree of at most this many nodes starts wholly unfolded.
    pub const SMALL: u64 = 48;

    pub fn new<'a>(trees: impl Iterator<Item = &'a Tree>) -> Self {
        let mut focus = Self { unfolded: HashSet::from([Route::ROOT]), ..Self::default() };
        for tree in trees {
            if tree.root().size <= Self::SMALL {
                focus.unfolded.extend(tree.nodes().iter().filter(|node| node.size > 1).map(|node| tree.route(node)));
            } else {
                focus.revealed.extend(first_line(tree));
            }
        }
        focus
    }

    pub fn is_unfolded(&self, route: Route) -> bool {
        self.unfolded.contains(&route) || self.revealed.iter().any(|&end| end != route && route.leads_to(end))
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
        self.revealed.iter_mut().filter(|end| route.leads_to(**end)).for_each(|end| *end = route);
    }
}

fn first_line(tree: &Tree) -> Option<Route> {
    let mut moves_shown = 0;
    let line = tree.best_line().into_iter().map(|id| tree.nearest(id));
    let in_sight = line.take_while(|node| {
        let fits = moves_shown <= FIRST_MOVES;
        moves_shown += node.position.moves().count();
        fits
    });
    in_sight.last().map(|end| tree.route(end))
}
