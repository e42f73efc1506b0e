//! Changing the paper, the answers and the class, so that each change is kept and can be undone.
//!
//! Each paper has its own answers and classes, which only a paper with its code shares.

use crate::files::Date;
use std::sync::Arc;

use super::Lab;
use super::change::ClassField;
use super::history::Memento;
use crate::class::Class;
use crate::exam::{Paper, Part, Submission};
use crate::window::store::{Edit, Roll};

impl Lab {
    /// It is a step in the history of the answers and the class, so each of theirs is undone under its own paper.
    pub(super) fn open_paper(&mut self, paper: Paper) {
        if paper == *self.paper() {
            return;
        }
        let class = self.classes.current().class.clone();
        self.record(Memento::Paper(paper));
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

    pub(super) fn type_answer(&mut self, part: Part, text: String, types_on: bool) {
        self.answers_mut().refresh();
        let mut submission = self.answers().current().clone();
        if !types_on {
            self.remember(Memento::Answers(self.seed(), submission.clone()));
        }
        submission.set(part, text);
        self.answers_mut().set(&submission, if types_on { Edit::Typed } else { Edit::Replaced });
    }

    pub(super) fn load_answers(&mut self, loaded: &Submission) {
        self.answers_mut().refresh();
        let mut merged = self.answers().current().clone();
        merged.merge(loaded, self.paper());
        self.replace_answers(merged);
    }

    pub(super) fn replace_answers(&mut self, submission: Submission) {
        if submission != *self.answers().current() {
            self.record(Memento::Answers(self.seed(), submission));
        }
    }

    pub(super) fn open_class(&mut self, roll: Arc<Roll>) {
        if roll != *self.classes.current() {
            self.record(Memento::Class(roll));
        }
    }

    pub(super) fn edit_class(&mut self, edit: impl FnOnce(&mut Class)) {
        self.catch_up_on_class();
        let mut class = self.classes.current().class.clone();
        class.list_everyone();
        edit(&mut class);
        self.open_class(Arc::new(Roll::new(class)));
    }

    /// Takes in what another window has done to this class. If that one has turned to another, this one stays.
    fn catch_up_on_class(&mut self) {
        let shown = Arc::clone(self.classes.current());
        self.classes.refresh();
        let newest = self.classes.current();
        let keeps_its_row = |row: usize| row < newest.size() && newest.student(row).name == shown.student(row).name;
        if !(0..shown.size()).all(keeps_its_row) {
            self.classes.set(shown, Edit::Replaced);
        }
    }

    pub(super) fn add_student(&mut self, name: &str) {
        self.edit_class(|class| class.add_student(name));
    }

    pub(super) fn remove_student(&mut self, row: usize) {
        self.edit_class(|class| class.remove_student(row));
    }

    pub(super) fn type_in_class(&mut self, row: usize, field: ClassField, text: String, types_on: bool) {
        self.catch_up_on_class();
        let before = Arc::clone(self.classes.current());
        let mut class = before.class.clone();
        class.list_everyone();
        let Some(student) = class.students.get_mut(row) else { return };
        match field {
            ClassField::Name => (student.name, student.date) = (text, Date::now()),
            ClassField::Seed => (student.u0, student.date) = (text, Date::now()),
            ClassField::Answer(part) => student.type_in(part, text),
        }
        if !types_on {
            self.remember(Memento::Class(before));
        }
        self.classes.set(Arc::new(Roll::new(class)), Edit::Typed);
    }
}
