//! What the linked views of a tree draw, and what they report.

use std::sync::Arc;

use eframe::egui::Color32;

use super::outline::{Focus, Outline};
use crate::language::{Text, text};
use crate::trace::{Ending, Finding, Moment, Node, NodeId, Route, Settings, Tree, Viewpoint};
use crate::window::theme::Palette;
use crate::window::widgets;

/// What a view asks of the selection. It is done after drawing.
#[derive(Clone, Copy)]
pub enum Pick {
    Select(Route),
    /// Select a node, replaying the search if it is not kept.
    GoTo(NodeId),
    Toggle(Route),
    /// Show every move of this node.
    Spread(Route),
}

pub struct Scene<'a> {
    pub tree: &'a Arc<Tree>,
    pub outline: &'a Outline,
    pub focus: &'a Focus,

    /// The instant of the replay. What comes after it is not shown.
    pub now: Option<Moment>,
}

#[derive(Default)]
pub struct Touch {
    pub pick: Option<Pick>,
    pub hovered: Option<Route>,
}

impl Scene<'_> {
    /// Every value is for the player at the root.
    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint(self.tree.root().position.player())
    }

    /// The selected node, or the one that did not search it, or has not yet.
    pub fn selected(&self) -> &Node {
        let node = self.tree.fate(self.focus.selected).node();
        let mut way_up = std::iter::successors(Some(node), |node| self.tree.parent(node));
        way_up.find(|node| self.has_reached(node)).unwrap_or(node)
    }

    /// The instant shown, which is the last unless there is a replay.
    pub fn instant(&self) -> Moment {
        self.now.unwrap_or(Moment::leaving(self.tree.root()))
    }

    pub fn has_reached(&self, node: &Node) -> bool {
        self.instant() >= Moment::reaching(node)
    }

    pub fn has_left(&self, node: &Node) -> bool {
        self.instant() >= Moment::leaving(node)
    }

    pub fn ending(&self, node: &Node) -> Option<Ending> {
        node.ending().filter(|_| self.has_left(node))
    }

    /// What is known of `node` at the instant shown, for the player at the root.
    pub fn finding(&self, node: &Node) -> Option<Finding> {
        node.finding().filter(|_| self.has_left(node)).map(|finding| self.viewpoint().finding(node.position, finding))
    }

    /// The same for what it has written in the table.
    pub fn stored(&self, node: &Node) -> Option<Finding> {
        let writes = self.tree.settings.memoises(node.position) && node.stored_by().is_none();
        self.finding(node).filter(|_| writes).map(|finding| self.tree.settings.as_stored(finding))
    }

    /// α and β of `node`, from when it was reached to the instant shown.
    pub fn window(&self, node: &Node) -> [Text; 2] {
        self.viewpoint().window(node.position, node.window, self.tree.window_at(node, self.instant()))
    }

    /// What they mean there.
    pub fn window_meanings(&self) -> [Text; 2] {
        let Viewpoint(player) = self.viewpoint();
        [text!("detail-alpha", player = player), text!("detail-beta", player = player, opponent = player.opponent())]
    }

    /// What happened at `node`, or is happening.
    pub fn sentence(&self, node: &Node) -> Text {
        if self.has_left(node) {
            self.tree.explain(node).sentence(widgets::drawn)
        } else {
            text!("detail-not-finished")
        }
    }
}

pub fn title(node: &Node) -> Text {
    node.play.map_or_else(|| text!("node-root"), |play| play.name())
}

/// "−1" for a value, and "≥ 0" for a bound.
pub fn figure(finding: Finding) -> Text {
    if finding.is_bound() { finding.into() } else { finding.value().into() }
}

/// `colour`, pale enough to write on.
pub fn tint(palette: &Palette, colour: Color32) -> Color32 {
    palette.card.lerp_to_gamma(colour, 0.2)
}

/// Whether the player at `node` has more than one move.
pub fn has_choice(node: &Node) -> bool {
    node.position.moves().nth(1).is_some()
}

/// Whether α and β can make a difference at `node`.
pub fn has_window(settings: &Settings, node: &Node) -> bool {
    settings.techniques.pruning && has_choice(node)
}
