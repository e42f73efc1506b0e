//! One search, or two of the same root, with the selection and the replay that they share.

use std::sync::Arc;

use super::focus::Focus;
use super::outline::Outline;
use super::pane::{Arrival, Errand, Pane};
use super::scene::{Pick, Scene};
use crate::trace::{Fate, Moment, Node, Route, Step, Stride, Tree, Viewpoint};
use crate::window::command::Command;
use crate::window::job::Jobs;

pub struct Linked {
    pub panes: Vec<Pane>,
    /// The pane that was last touched. The keys walk it, and the other follows its replay.
    pub active: usize,
    pub focus: Focus,
    /// A step that has been found to lead nowhere from this instant.
    stuck: Option<(Moment, Step)>,
}

impl Linked {
    /// One pane for each recording.
    pub fn new(recordings: &[Arc<Tree>], selected: Route) -> Self {
        let focus = Focus::new(recordings.iter().map(Arc::as_ref));
        let mut linked =
            Self { panes: recordings.iter().cloned().map(Pane::new).collect(), active: 0, focus, stuck: None };
        linked.select(selected);
        linked
    }

    pub fn pane(&self) -> &Pane {
        &self.panes[self.active]
    }

    pub fn scene(&self, pane: usize, viewpoint: Viewpoint) -> Scene<'_> {
        let Pane { tree, outline, now, .. } = &self.panes[pane];
        Scene { tree, outline, focus: &self.focus, viewpoint, now: *now }
    }

    pub fn work(&mut self, jobs: &Jobs) {
        for index in 0..self.panes.len() {
            match self.panes[index].work(jobs, &self.focus) {
                Some(Arrival::Opened) => self.lay_out(),
                Some(Arrival::AtNode(id)) => self.pick(index, Pick::GoTo(id)),
                Some(Arrival::AtMoment(moment)) => self.show(index, moment),
                Some(Arrival::Stuck(now, step)) => self.stuck = Some((now, step)),
                None => {}
            }
        }
    }

    pub fn pick(&mut self, pane: usize, pick: Pick) {
        self.active = pane;
        self.panes.iter_mut().for_each(|pane| pane.errand = None);
        let tree = Arc::clone(&self.pane().tree);
        match pick {
            Pick::Select(route) => self.select(route),
            Pick::GoTo(id) => {
                self.panes[pane].errand = tree.node(id).is_none().then_some(Errand::Visit(id));
                self.select(tree.route(tree.nearest(id)));
            }
            Pick::Toggle(route) => {
                if self.pane().outline.item(route).is_some_and(|item| item.shows_children) {
                    self.focus.fold(route);
                } else {
                    self.focus.unfold(route);
                }
                self.select(route);
            }
        }
    }

    /// Moves the selection as `command` says, among the nodes that the replay has reached.
    pub fn walk(&mut self, command: Command) {
        let scene = self.scene(self.active, Viewpoint::ToAct);
        let node = scene.selected();
        let route = scene.tree.route(node);
        let mut level =
            scene.outline.items.iter().filter_map(|item| item.node()).filter(|other| other.depth == node.depth);
        let to = |node: Option<&Node>| node.filter(|node| scene.has_reached(node)).map(|node| Pick::GoTo(node.id));
        let pick = match command {
            Command::SelectParent => to(scene.tree.parent(node)),
            Command::SelectChild if scene.tree.is_closed(node) && scene.now.is_none() => Some(Pick::GoTo(node.id + 1)),
            Command::SelectChild => to(scene.tree.children(node).next()),
            Command::SelectLeft => to(level.rfind(|other| other.id < node.id)),
            Command::SelectRight => to(level.find(|other| other.id > node.id)),
            Command::SelectRoot => Some(Pick::Select(Route::ROOT)),
            Command::FoldNode => Some(Pick::Toggle(route)),
            _ => None,
        };
        if let Some(pick) = pick {
            self.pick(self.active, pick);
        }
    }

    /// Where `step` leads. Out of a replay, a step back starts from the end and any other from the start.
    fn stride(&self, step: Step) -> (Moment, Stride) {
        let Pane { tree, now, .. } = self.pane();
        let start = Moment::reaching(tree.root());
        let from = now.unwrap_or(if step == Step::Back { Moment::leaving(tree.root()) } else { start });
        match step {
            Step::Forward | Step::Over if now.is_none() => (from, Stride::To(start)),
            _ if self.stuck == Some((from, step)) => (from, Stride::Nowhere),
            _ => (from, tree.stride(from, step)),
        }
    }

    pub fn can_step(&self, step: Step) -> bool {
        self.stride(step).1 != Stride::Nowhere
    }

    pub fn step(&mut self, step: Step) {
        self.panes[self.active].errand = None;
        match self.stride(step) {
            (_, Stride::To(moment)) => self.show(self.active, moment),
            (from, Stride::Unknown) => self.panes[self.active].errand = Some(Errand::Step(from, step)),
            (_, Stride::Nowhere) => {}
        }
    }

    pub fn leave_replay(&mut self) {
        for pane in &mut self.panes {
            pane.now = None;
            pane.errand = None;
        }
    }

    /// Brings the replay of `pane` to `moment`, and the other to the same node, or to where it skipped that node.
    fn show(&mut self, pane: usize, moment: Moment) {
        self.active = pane;
        let tree = &self.pane().tree;
        let route = tree.route(tree.nearest(moment.node()));
        for pane in &mut self.panes {
            pane.now = Some(match pane.tree.fate(route) {
                Fate::Searched(node) if moment.is_leaving() => Moment::leaving(node),
                Fate::Searched(node) | Fate::Unknown(node) => Moment::reaching(node),
                Fate::Skipped(node) => Moment::leaving(node),
            });
        }
        if route == Route::ROOT && !moment.is_leaving() {
            // The best line, unfolded, would tell how it ends.
            self.focus.conceal();
        }
        self.select(route);
    }

    /// Selects `route`, and brings it into sight with the node whose entry it has read.
    fn select(&mut self, route: Route) {
        let tree = &self.pane().tree;
        let writer = tree.fate(route).node().lookup.and_then(|lookup| tree.node(lookup.writer));
        let routes = [route].into_iter().chain(writer.map(|writer| tree.route(writer))).collect();
        self.focus.selected = route;
        self.focus.reveal(routes);
        self.lay_out();
        self.panes.iter_mut().for_each(|pane| pane.camera.follow_selection());
    }

    fn lay_out(&mut self) {
        for index in 0..self.panes.len() {
            let other = self.panes.get(index ^ 1).map(|other| &*other.tree);
            self.panes[index].outline = Outline::new(&self.panes[index].tree, other, &self.focus);
        }
    }
}
