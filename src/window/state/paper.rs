//! Changing the paper. Each has its own answers and its own classes, which only a paper with its code shares.

use std::sync::Arc;

use super::history::Memento;
use super::lab::Lab;
use crate::exam::Paper;
use crate::window::page::Tab;
use crate::window::store::{Edit, Roll};

impl Lab {
    /// It is a step in the history of the answers and the class, so each of theirs is undone under its own paper.
    pub(super) fn open_paper(&mut self, paper: Paper) {
        if paper == *self.paper() {
            return;
        }
        let class = self.classes.current().class.clone();
        self.record(Memento::Paper(paper), Tab::Sheet);
        // Names that have only been dealt are as good for one paper as for another.
        if !class.students.is_empty() && !class.has_answers() && self.classes.is_unused() {
            self.classes.set(Arc::new(Roll::new(class)), Edit::Replaced);
        }
    }

    /// Returns the one that it replaces.
    pub(super) fn swap_paper(&mut self, paper: Paper) -> Paper {
        let before = std::mem::replace(&mut self.preferences.paper, paper.clone());
        if before.code() != paper.code() {
            let classes = self.other_classes.remove(&paper.code()).unwrap_or_else(|| self.store().classes(&paper));
            self.other_classes.insert(before.code(), std::mem::replace(&mut self.classes, classes));
        }
        self.classes.follow(paper);
        self.answers_mut().refresh();
        before
    }
}
