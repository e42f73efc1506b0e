//! The Tree view: the drawing, the icicle, the replay and the selected node, all linked.

use std::sync::Arc;

use eframe::egui::{Frame, Key, Panel, Ui};

use super::canvas::Canvas;
use super::detail;
use super::icicle::Icicle;
use super::outline::Outline;
use super::replay::Replay;
use crate::trace::{AlphaBeta, Moment, Node, NodeId, Tree};
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, pressed};

/// What a view asks for. It is done after drawing.
#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Select a node that is in sight.
    Select(NodeId),
    /// Select a node and bring it into sight, replaying the search if it is not kept.
    GoTo(NodeId),
    Toggle(NodeId),
}

/// What the views draw.
pub(super) struct Scene<'a> {
    pub tree: &'a Arc<Tree>,
    pub outline: &'a Outline,
    pub selected: NodeId,
    pub hovered: Option<NodeId>,
    /// The instant of the replay. What comes after it is not shown.
    pub now: Option<Moment>,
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

/// What the views report.
#[derive(Default)]
pub(super) struct Touch {
    pub command: Option<Command>,
    pub hovered: Option<NodeId>,
}

pub(super) struct Inspector {
    recording: Arc<Tree>,
    /// The recording and the subtrees opened since.
    tree: Arc<Tree>,
    outline: Outline,
    selected: NodeId,
    hovered: Option<NodeId>,
    /// The node whose subtree is being replayed.
    wanted: Option<NodeId>,
    opening: Job<NodeId, Tree>,
    canvas: Canvas,
    icicle: Icicle,
    replay: Replay,
}

impl Inspector {
    pub fn new(recording: Arc<Tree>) -> Self {
        let (outline, tree) = (Outline::new(&recording), Arc::clone(&recording));
        let (opening, canvas, icicle, replay) = Default::default();
        Self { recording, tree, outline, selected: 0, hovered: None, wanted: None, opening, canvas, icicle, replay }
    }

    pub fn recording(&self) -> &Arc<Tree> {
        &self.recording
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        self.open_wanted(lab);
        let mut touch = Touch { command: self.key_command(ui), hovered: None };
        let bar = Frame::new().fill(Palette::of(ui).panel).inner_margin(8);
        let width = (0.22 * ui.available_width()).clamp(232.0, 340.0);
        Panel::bottom("replay").frame(bar).show(ui, |ui| {
            if let Some(moment) = self.replay.show(ui, &self.tree) {
                self.go_to(moment.node());
            }
        });
        let scene = Scene {
            tree: &self.tree,
            outline: &self.outline,
            selected: self.selected,
            hovered: self.hovered,
            now: self.replay.now,
        };
        Panel::bottom("overview").frame(bar).show(ui, |ui| self.icicle.show(ui, &scene, &mut touch));
        widgets::side_panel(ui, Panel::right("node"), width, |ui| {
            widgets::scrolling(ui, "node", |ui| {
                if self.wanted.is_some() {
                    ui.weak("Replaying the search from the root to open this part.");
                    self.opening.show_absence(ui);
                }
                detail::show(ui, lab, &scene, &mut touch);
            });
        });
        widgets::bare_rest(ui, |ui| self.canvas.show(ui, &scene, &mut touch));
        if std::mem::replace(&mut self.hovered, touch.hovered) != touch.hovered || touch.command.is_some() {
            ui.request_repaint();
        }
        match touch.command {
            Some(Command::Select(id)) => self.selected = id,
            Some(Command::GoTo(id)) => self.go_to(id),
            Some(Command::Toggle(id)) => self.toggle(id),
            None => {}
        }
    }

    fn go_to(&mut self, id: NodeId) {
        self.selected = self.tree.nearest(id).id;
        self.outline.reveal(&self.tree, self.selected);
        self.canvas.follow_selection();
        if self.selected != id {
            self.want(id);
        }
    }

    fn toggle(&mut self, id: NodeId) {
        let is_closed = self.tree.is_closed(self.tree.nearest(id));
        self.selected = id;
        self.outline.set_unfolded(&self.tree, id, is_closed || !self.outline.is_unfolded(id));
        if is_closed {
            self.want(id);
        }
    }

    fn want(&mut self, id: NodeId) {
        self.wanted = Some(id);
        self.opening.clear();
    }

    fn open_wanted(&mut self, lab: &mut Lab) {
        let (Some(id), tree) = (self.wanted, Arc::clone(&self.tree)) else { return };
        if let Some(opened) =
            self.opening.long(&mut lab.jobs, "Opening a subtree", id, move |id, tools| tree.opened(id, tools.progress))
        {
            (self.tree, self.wanted) = (opened, None);
            self.opening.clear();
            self.replay.now = self.replay.now.filter(|now| self.tree.node(now.node()).is_some());
            self.outline.lay_out(&self.tree);
            self.go_to(id);
        }
    }

    fn key_command(&self, ui: &Ui) -> Option<Command> {
        let (node, id) = (self.tree.nearest(self.selected), self.selected);
        let shows_children = self.outline.is_unfolded(id) && !self.tree.is_closed(node);
        let right = if shows_children { Command::GoTo(id + 1) } else { Command::Toggle(id) };
        let commands = [
            (Key::ArrowLeft, self.tree.parent(node).map(|parent| Command::GoTo(parent.id))),
            (Key::ArrowRight, (node.size > 1).then_some(right)),
            (Key::Home, Some(Command::GoTo(0))),
            (Key::Enter, Some(Command::Toggle(id))),
        ];
        let vertical = [(Key::ArrowUp, false), (Key::ArrowDown, true)].into_iter().find(|&(key, _)| pressed(ui, key));
        let vertical = vertical.and_then(|(_, downwards)| self.outline.neighbour(id, downwards)).map(Command::GoTo);
        vertical.or_else(|| commands.into_iter().find(|&(key, _)| pressed(ui, key))?.1)
    }
}
