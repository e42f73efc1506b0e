//! One search, or two of the same root, with the selection and the replay that they share.

use std::sync::Arc;

use super::outline::{Focus, Item, Outline};
use super::scene::{Pick, Scene};
use crate::language::text;
use crate::progress::{Cancelled, Progress};
use crate::trace::{Fate, Moment, Node, NodeId, Route, Step, Stride, Tree};
use crate::window::job::{self, Job, Jobs};

#[derive(Clone, Copy)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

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

    pub fn scene(&self, pane: usize) -> Scene<'_> {
        let Pane { tree, outline, now, .. } = &self.panes[pane];
        Scene { tree, outline, focus: &self.focus, now: *now }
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
        self.panes.iter_mut().for_each(|pane| pane.opening = None);
        let tree = Arc::clone(&self.pane().tree);
        match pick {
            Pick::Select(route) => self.select(route),
            Pick::Spread(route) => {
                self.focus.spread.insert(route);
                self.lay_out();
            }
            Pick::GoTo(id) => {
                self.panes[pane].opening = tree.node(id).is_none().then_some(Opening::Visit(id));
                self.select(tree.route(tree.nearest(id)));
            }
            Pick::Toggle(route) => {
                let outline = &self.pane().outline;
                if outline.place(route).is_some_and(|place| outline.items[place].shows_children) {
                    self.focus.fold(route);
                } else {
                    self.focus.unfold(route);
                }
                self.select(route);
            }
        }
    }

    /// Moves the selection, among the nodes that the replay has reached.
    pub fn walk(&mut self, way: Way) {
        let scene = self.scene(self.active);
        let node = scene.selected();
        // Its siblings, folded or not, and its cousins in sight.
        let siblings = scene.tree.parent(node).into_iter().flat_map(|parent| scene.tree.children(parent));
        let cousins = scene.outline.items.iter().filter_map(Item::node).filter(|other| other.depth == node.depth);
        let level: Vec<&Node> = siblings.chain(cousins).collect();
        let to = |node: Option<&Node>| node.filter(|node| scene.has_reached(node)).map(|node| node.id);
        let target = match way {
            Way::Up => to(scene.tree.parent(node)),
            Way::Down if scene.tree.is_closed(node) && scene.now.is_none() => Some(node.id + 1),
            Way::Down => to(scene.tree.children(node).next()),
            Way::Left => to(level.into_iter().filter(|other| other.id < node.id).max_by_key(|other| other.id)),
            Way::Right => to(level.into_iter().filter(|other| other.id > node.id).min_by_key(|other| other.id)),
        };
        if let Some(id) = target {
            self.pick(self.active, Pick::GoTo(id));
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
        self.panes[self.active].opening = None;
        match self.stride(step) {
            (_, Stride::To(moment)) => self.show(self.active, moment),
            (from, Stride::Unknown) => self.panes[self.active].opening = Some(Opening::Step(from, step)),
            (_, Stride::Nowhere) => {}
        }
    }

    pub fn leave_replay(&mut self) {
        for pane in &mut self.panes {
            pane.now = None;
            pane.opening = None;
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
        self.focus.writer = writer.map(|writer| tree.route(writer));
        self.focus.selected = route;
        self.focus.reveal([route].into_iter().chain(self.focus.writer).collect());
        self.lay_out();
        self.panes.iter_mut().for_each(|pane| pane.follows_selection = true);
    }

    fn lay_out(&mut self) {
        for index in 0..self.panes.len() {
            let other = self.panes.get(index ^ 1).map(|other| &*other.tree);
            self.panes[index].outline = Outline::new(&self.panes[index].tree, other, &self.focus);
        }
    }
}

/// Why the search is being replayed from its root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// To keep this node's children.
    Open(NodeId),
    /// To select this node.
    Visit(NodeId),
    Step(Moment, Step),
}

/// What is left to do once an opening is over.
#[derive(Clone, Copy)]
pub enum Arrival {
    Opened,
    AtNode(NodeId),
    AtMoment(Moment),
    /// The step leads nowhere.
    Stuck(Moment, Step),
}

/// One search in sight: its tree, as far as it has been opened, and where its replay stands.
pub struct Pane {
    pub recording: Arc<Tree>,
    /// The recording and the subtrees opened since.
    pub tree: Arc<Tree>,
    pub outline: Outline,
    /// The selection is to be scrolled into sight.
    pub follows_selection: bool,
    /// None shows the finished search.
    pub now: Option<Moment>,
    pub opening: Option<Opening>,
    pub job: Job<Opening, (Arc<Tree>, Arrival)>,
}

impl Pane {
    pub fn new(recording: Arc<Tree>) -> Self {
        Self {
            tree: Arc::clone(&recording),
            recording,
            outline: Outline::default(),
            follows_selection: false,
            now: None,
            opening: None,
            job: Job::default(),
        }
    }

    /// Runs the opening that was asked for, or else opens what the selection needs.
    pub fn work(&mut self, jobs: &Jobs, focus: &Focus) -> Option<Arrival> {
        let Some(opening) = self.opening.or_else(|| self.closed_in_the_way(focus).map(Opening::Open)) else {
            self.job.clear();
            return None;
        };
        let tree = Arc::clone(&self.tree);
        let done =
            self.job.long(jobs, text!("tree-opening"), opening, |opening, tools| opening.run(tree, tools.progress))?;
        let (tree, arrival) = &*done;
        job::discard(std::mem::replace(&mut self.tree, Arc::clone(tree)));
        self.opening = None;
        self.job.clear();
        if let Some(now) = self.now.filter(|now| tree.node(now.node()).is_none()) {
            self.now = Some(Moment::reaching(tree.nearest(now.node())));
        }
        Some(*arrival)
    }

    fn closed_in_the_way(&self, focus: &Focus) -> Option<NodeId> {
        match self.tree.fate(focus.selected) {
            Fate::Unknown(node) => Some(node.id),
            Fate::Searched(node) if self.tree.is_closed(node) && focus.is_unfolded(focus.selected) => Some(node.id),
            Fate::Searched(_) | Fate::Skipped(_) => None,
        }
    }
}

impl Opening {
    fn run(self, tree: Arc<Tree>, progress: &Progress) -> Result<(Arc<Tree>, Arrival), Cancelled> {
        Ok(match self {
            Self::Open(id) => (tree.opened(id, progress)?.into(), Arrival::Opened),
            Self::Visit(id) => (tree.opened(id, progress)?.into(), Arrival::AtNode(id)),
            Self::Step(now, step) => match tree.opened_for(now, step, progress)? {
                Some((opened, moment)) => (opened.into(), Arrival::AtMoment(moment)),
                None => (tree, Arrival::Stuck(now, step)),
            },
        })
    }
}
