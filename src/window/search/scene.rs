//! What the linked views of a tree draw, and what they report.

use std::sync::Arc;

use eframe::egui::Color32;

use super::outline::Outline;
use crate::language::{Text, text};
use crate::trace::{AlphaBeta, Ending, Moment, Node, NodeId, Tree};
use crate::window::theme::Palette;

/// What a view asks of the selection. It is done after drawing.
#[derive(Clone, Copy)]
pub enum Pick {
    /// Select a node that is in sight.
    Select(NodeId),
    /// Select a node and bring it into sight, replaying the search if it is not kept.
    GoTo(NodeId),
    Toggle(NodeId),
}

pub struct Scene<'a> {
    pub tree: &'a Arc<Tree>,
    pub outline: &'a Outline,
    pub selected: NodeId,
    pub hovered: Option<NodeId>,
    /// The instant of the replay. What comes after it is not shown.
    pub now: Option<Moment>,
}

#[derive(Default)]
pub struct Touch {
    pub pick: Option<Pick>,
    pub hovered: Option<NodeId>,
}

impl Scene<'_> {
    /// Whether the search has left `node` by the instant shown.
    pub fn has_left(&self, node: &Node) -> bool {
        self.now.is_none_or(|now| now >= Moment::leaving(node))
    }

    /// (α, β) of `node` at the instant shown.
    pub fn window_of(&self, node: &Node) -> AlphaBeta {
        self.now.map_or(node.window, |now| self.tree.window_at(node, now))
    }
}

pub fn title(node: &Node) -> Text {
    node.play.map_or_else(|| text!("node-root"), |play| play.name())
}

/// The colour for why a node ended.
pub const fn ending_colour(palette: &Palette, ending: Option<Ending>) -> Color32 {
    match ending {
        Some(Ending::CutOff) => palette.pruning,
        Some(Ending::TableHit) => palette.memo,
        Some(Ending::Win) => palette.won,
        Some(Ending::FullBoard | Ending::AllTried) | None => palette.faint,
    }
}
