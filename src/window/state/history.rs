//! What can be undone and redone.

use std::collections::VecDeque;
use std::sync::Arc;

use super::search::SearchSetup;
use crate::exam::{Paper, Submission};
use crate::generator::Seed;
use crate::window::document::Document;
use crate::window::store::Roll;

/// The most steps that can be undone.
const MAX_STEPS: usize = 1000;

/// One thing as it was before a change.
#[derive(Clone)]
pub enum Memento {
    Document(Document),
    Search(SearchSetup),
    Paper(Paper),
    Answers(Seed, Submission),
    Class(Arc<Roll>),
}

#[derive(Default)]
pub struct History {
    pub past: VecDeque<Memento>,
    pub future: Vec<Memento>,
}

impl History {
    pub fn remember(&mut self, before: Memento) {
        if self.past.len() >= MAX_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    pub fn mementos(&mut self) -> impl Iterator<Item = &mut Memento> {
        self.past.iter_mut().chain(&mut self.future)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
