//! The Tree page: the drawing, the overview, the replay and the selected node, all linked.

use std::sync::Arc;

use eframe::egui::{CentralPanel, Panel, Ui};

use super::canvas::Canvas;
use super::detail;
use super::icicle::Icicle;
use super::outline::{Direction, Outline};
use super::replay::Replay;
use super::scene::{Pick, Scene, Touch};
use crate::game::Position;
use crate::language::text;
use crate::trace::{Moment, NodeId, Tree};
use crate::window::command::Command;
use crate::window::job::Job;
use crate::window::panels::Side;
use crate::window::view::{self, View};
use crate::window::widgets;

pub struct Inspector {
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
        Self {
            outline: Outline::new(&recording),
            tree: Arc::clone(&recording),
            recording,
            selected: 0,
            hovered: None,
            wanted: None,
            opening: Job::default(),
            canvas: Canvas::default(),
            icicle: Icicle::default(),
            replay: Replay::default(),
        }
    }

    pub fn recording(&self) -> &Arc<Tree> {
        &self.recording
    }

    pub fn root(&self) -> Position {
        self.tree.root().position
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.open_wanted(view);
        let before = self.replay.now;
        widgets::bar(ui, Panel::bottom("replay"), |ui| self.replay.show(ui, view, &self.tree));
        self.follow_replay(before);

        let scene = Scene {
            tree: &self.tree,
            outline: &self.outline,
            selected: self.selected,
            hovered: self.hovered,
            now: self.replay.now,
        };
        let mut touch = Touch::default();
        if widgets::is_tall(ui) {
            widgets::bar(ui, Panel::bottom("overview"), |ui| self.icicle.show(ui, &scene, &mut touch));
        }
        view.side_panel(ui, Side::Right, |ui| {
            widgets::scrolling(ui, "node", |ui| {
                if self.wanted.is_some() {
                    ui.weak(text!("tree-opening-meaning"));
                    view::stopped(ui, &mut self.opening);
                }
                detail::show(ui, view, &scene, &mut touch);
            });
        });
        CentralPanel::no_frame().show(ui, |ui| self.canvas.show(ui, &scene, &mut touch));
        if self.hovered != touch.hovered || touch.pick.is_some() {
            ui.request_repaint();
        }
        self.hovered = touch.hovered;
        self.pick(touch.pick);
    }

    pub fn run(&mut self, command: Command, time: f64) {
        let before = self.replay.now;
        self.replay.run(command, &self.tree, time);
        self.follow_replay(before);
        self.pick(self.pick_for(command));
    }

    fn pick_for(&self, command: Command) -> Option<Pick> {
        let id = self.selected;
        let node = self.tree.nearest(id);
        let shows_children = self.outline.is_unfolded(id) && !self.tree.is_closed(node);
        match command {
            Command::SelectParent => self.tree.parent(node).map(|parent| Pick::GoTo(parent.id)),
            Command::SelectChild if node.size == 1 => None,
            Command::SelectChild if shows_children => Some(Pick::GoTo(id + 1)),
            Command::SelectChild | Command::FoldNode => Some(Pick::Toggle(id)),
            Command::SelectAbove => self.outline.neighbour(id, Direction::Up).map(Pick::GoTo),
            Command::SelectBelow => self.outline.neighbour(id, Direction::Down).map(Pick::GoTo),
            Command::SelectRoot => Some(Pick::GoTo(0)),
            _ => None,
        }
    }

    fn pick(&mut self, pick: Option<Pick>) {
        match pick {
            Some(Pick::Select(id)) => self.selected = id,
            Some(Pick::GoTo(id)) => self.go_to(id),
            Some(Pick::Toggle(id)) => self.toggle(id),
            None => {}
        }
    }

    /// Goes to the replay's node, if its instant is no longer `before`.
    fn follow_replay(&mut self, before: Option<Moment>) {
        if let Some(now) = self.replay.now.filter(|&now| Some(now) != before) {
            self.go_to(now.node());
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

    fn open_wanted(&mut self, view: &View<'_>) {
        let Some(id) = self.wanted else { return };
        let tree = Arc::clone(&self.tree);
        let opened =
            self.opening.long(view.jobs, text!("tree-opening"), id, move |id, tools| tree.opened(id, tools.progress));
        let Some(opened) = opened else { return };
        self.tree = opened;
        self.wanted = None;
        self.opening.clear();
        self.replay.now = self.replay.now.filter(|now| self.tree.node(now.node()).is_some());
        self.outline.lay_out(&self.tree);
        self.go_to(id);
    }
}
