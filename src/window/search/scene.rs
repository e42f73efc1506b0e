//! What the linked views of a tree draw, and what they report.

use std::sync::Arc;

use eframe::egui::Color32;

use super::focus::Focus;
use super::outline::Outline;
use crate::game::Value;
use crate::language::{Text, text};
use crate::trace::{Ending, Finding, Moment, Node, NodeId, Route, Tree, Viewpoint};
use crate::window::theme::Palette;

/// What a view asks of the selection. It is done after drawing.
#[derive(Clone, Copy)]
pub enum Pick {
    Select(Route),
    /// Select a node, replaying the search if it is not kept.
    GoTo(NodeId),
    Toggle(Route),
}

pub struct Scene<'a> {
    pub tree: &'a Arc<Tree>,
    pub outline: &'a Outline,
    pub focus: &'a Focus,
    pub viewpoint: Viewpoint,
    /// The instant of the replay. What comes after it is not shown.
    pub now: Option<Moment>,
}

#[derive(Default)]
pub struct Touch {
    pub pick: Option<Pick>,
    pub hovered: Option<Route>,
}

impl Scene<'_> {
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

    /// What is known of `node` at the instant shown, from the side chosen.
    pub fn finding(&self, node: &Node) -> Option<Finding> {
        node.finding().filter(|_| self.has_left(node)).map(|finding| self.viewpoint.finding(node.position, finding))
    }

    /// The same for what it has written in the table.
    pub fn stored(&self, node: &Node) -> Option<Finding> {
        let writes = self.tree.settings.memoises(node.position) && node.stored_by().is_none();
        self.finding(node).filter(|_| writes).map(|finding| self.tree.settings.as_stored(finding))
    }

    /// Whether the move to `node` is known to win or to lose, for the player who makes it.
    pub fn worth(&self, node: &Node) -> Option<Value> {
        let worth = node.finding_for_parent().filter(|_| self.has_left(node))?.value();
        (worth != Value::Draw).then_some(worth)
    }

    /// α and β of `node`, from when it was reached to the instant shown.
    pub fn window(&self, node: &Node) -> [Text; 2] {
        self.viewpoint.window(node.position, node.window, self.tree.window_at(node, self.instant()))
    }

    /// What they mean there.
    pub fn window_meanings(&self, node: &Node) -> [Text; 2] {
        let player = self.viewpoint.player(node.position);
        [text!("detail-alpha", player = player), text!("detail-beta", player = player, opponent = player.opponent())]
    }

    /// What happened at `node`, or is happening.
    pub fn sentence(&self, node: &Node) -> Text {
        if self.has_left(node) { self.tree.explain(node).into() } else { text!("detail-not-finished") }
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
