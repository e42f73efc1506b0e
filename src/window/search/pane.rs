//! One search in sight: its tree, as far as it has been opened, and where its replay stands.

use std::sync::Arc;

use super::camera::Camera;
use super::focus::Focus;
use super::outline::Outline;
use crate::language::text;
use crate::progress::{Cancelled, Progress};
use crate::trace::{Fate, Moment, NodeId, Step, Tree};
use crate::window::job::{Job, Jobs};

/// Why the search is being replayed from its root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    /// To keep this node's children.
    Open(NodeId),
    /// To select this node.
    Visit(NodeId),
    Step(Moment, Step),
}

/// What is left to do once an errand is over.
#[derive(Clone, Copy)]
pub enum Arrival {
    Opened,
    AtNode(NodeId),
    AtMoment(Moment),
    /// The step leads nowhere.
    Stuck(Moment, Step),
}

pub struct Pane {
    pub recording: Arc<Tree>,
    /// The recording and the subtrees opened since.
    pub tree: Arc<Tree>,
    pub outline: Outline,
    pub camera: Camera,
    /// None shows the finished search.
    pub now: Option<Moment>,
    pub errand: Option<Errand>,
    pub opening: Job<Errand, (Arc<Tree>, Arrival)>,
}

impl Pane {
    pub fn new(recording: Arc<Tree>) -> Self {
        Self {
            tree: Arc::clone(&recording),
            recording,
            outline: Outline::default(),
            camera: Camera::default(),
            now: None,
            errand: None,
            opening: Job::default(),
        }
    }

    /// Runs the errand that was asked for, or else opens what the selection needs.
    pub fn work(&mut self, jobs: &Jobs, focus: &Focus) -> Option<Arrival> {
        let Some(errand) = self.errand.or_else(|| self.closed_in_the_way(focus).map(Errand::Open)) else {
            self.opening.clear();
            return None;
        };
        let tree = Arc::clone(&self.tree);
        let done =
            self.opening.long(jobs, text!("tree-opening"), errand, |errand, tools| errand.run(tree, tools.progress))?;
        let (tree, arrival) = &*done;
        // Giving a million nodes back to the system takes longer than a frame.
        let outdated = std::mem::replace(&mut self.tree, Arc::clone(tree));
        std::thread::spawn(move || drop(outdated));
        self.errand = None;
        self.opening.clear();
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

impl Errand {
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
