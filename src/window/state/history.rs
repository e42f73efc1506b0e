//! Undoing and redoing. The game has one history, and the Answer sheet tab another.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Lab;
use crate::exam::{Paper, Submission};
use crate::game::Game;
use crate::generator::Seed;
use crate::window::document::Document;
use crate::window::navigation::{Page, Tab};
use crate::window::store::{Edit, Roll};

/// The most steps that can be undone.
const MAX_STEPS: usize = 1000;

/// One thing as it was before a change.
pub enum Memento {
    Document(Document),
    Paper(Paper),
    Answers(Seed, Submission),
    Class(Arc<Roll>),
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Memento>,
    future: Vec<Memento>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn documents(&mut self) -> impl Iterator<Item = &mut Document> {
        let mementos = self.past.iter_mut().chain(&mut self.future);
        mementos.filter_map(|memento| if let Memento::Document(document) = memento { Some(document) } else { None })
    }

    pub(super) fn holds(&self, game: &Game) -> bool {
        self.past.iter().any(|memento| matches!(memento, Memento::Document(earlier) if earlier.game.holds(game)))
    }
}

impl Lab {
    /// That of the tab in sight.
    pub fn history(&self) -> &History {
        if self.navigation.tab == Tab::Sheet { &self.exam_history } else { &self.game_history }
    }

    fn history_mut(&mut self) -> &mut History {
        if self.navigation.tab == Tab::Sheet { &mut self.exam_history } else { &mut self.game_history }
    }

    pub(super) fn remember(&mut self, before: Memento) {
        let history = if let Memento::Document(_) = before { &mut self.game_history } else { &mut self.exam_history };
        if history.past.len() >= MAX_STEPS {
            history.past.pop_front();
        }
        history.past.push_back(before);
        history.future.clear();
    }

    /// Puts `new` in place, as one step to undo.
    pub(super) fn record(&mut self, new: Memento) {
        let before = self.swap(new);
        self.remember(before);
    }

    pub(super) fn undo(&mut self) {
        if self.navigation.tab != Tab::Sheet
            && let Some(exercise) = self.referee.exercise_mut()
        {
            return exercise.take_back();
        }
        if let Some(earlier) = self.history_mut().past.pop_back() {
            let undone = self.bring_back(earlier);
            self.history_mut().future.push(undone);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.history_mut().future.pop() {
            let redone = self.bring_back(later);
            self.history_mut().past.push_back(redone);
        }
    }

    /// What is undone or redone must be in sight.
    fn bring_back(&mut self, memento: Memento) -> Memento {
        match memento {
            Memento::Class(_) => self.visit(Page::Class),
            Memento::Answers(..) => self.visit(Page::Sheet),
            Memento::Document(_) | Memento::Paper(_) => {}
        }
        self.swap(memento)
    }

    /// Puts `memento` in place, keeps it on disk, and returns what it has replaced.
    fn swap(&mut self, memento: Memento) -> Memento {
        match memento {
            Memento::Document(document) => {
                let before = self.referee.set_document(document);
                self.keep_game(None);
                Memento::Document(before)
            }
            Memento::Paper(paper) => Memento::Paper(self.swap_paper(paper)),
            Memento::Class(roll) => {
                let before = Arc::clone(self.classes.current());
                self.classes.set(roll, Edit::Replaced);
                Memento::Class(before)
            }
            Memento::Answers(seed, submission) => {
                self.set_seed(seed);
                let before = self.answers().current().clone();
                self.answers_mut().set(&submission, Edit::Replaced);
                Memento::Answers(seed, before)
            }
        }
    }
}
