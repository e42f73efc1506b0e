//! Undoing and redoing, in the tab in sight.

use std::sync::Arc;

use super::history::Memento;
use super::lab::Lab;
use crate::window::page::Tab;
use crate::window::store::Edit;

impl Lab {
    /// Puts `new` in place, as one step to undo in `tab`.
    pub(super) fn record(&mut self, new: Memento, tab: Tab) {
        let before = self.swap(new, tab);
        self.histories[tab as usize].remember(before);
    }

    pub(super) fn undo(&mut self, tab: Tab) {
        if let Some(earlier) = self.histories[tab as usize].past.pop_back() {
            let undone = self.swap(earlier, tab);
            self.histories[tab as usize].future.push(undone);
        }
    }

    pub(super) fn redo(&mut self, tab: Tab) {
        if let Some(later) = self.histories[tab as usize].future.pop() {
            let redone = self.swap(later, tab);
            self.histories[tab as usize].past.push_back(redone);
        }
    }

    /// Puts `memento` in place, keeps it on disk, and returns what it has replaced.
    fn swap(&mut self, memento: Memento, tab: Tab) -> Memento {
        match memento {
            Memento::Document(document) => {
                self.study.close();
                if !document.is_a_state_of(&self.document) {
                    self.study.is_reviewing = false;
                    let resumed = self.interrupted_match.take_if(|(left, _)| left.is_a_state_of(&document));
                    self.preferences.engine = resumed.map(|(_, side)| side).or(self.preferences.engine);
                }
                if document.is_generated() != self.document.is_generated() {
                    self.shows_exam = document.is_generated();
                }
                let before = Memento::Document(std::mem::replace(&mut self.document, document));
                if self.document.is_own_work() {
                    self.recent_games.keep(&self.document.game);
                }
                if tab != Tab::Board {
                    self.histories[Tab::Board as usize].remember(before.clone());
                }
                before
            }
            Memento::Paper(paper) => Memento::Paper(self.swap_paper(paper)),
            Memento::Class(roll) => {
                let before = Arc::clone(self.classes.current());
                self.classes.set(roll, Edit::Replaced);
                Memento::Class(before)
            }
            Memento::Search(setup) => {
                self.preferences.search = setup.kept_settings();
                Memento::Search(std::mem::replace(&mut self.search, setup))
            }
            Memento::Answers(seed, submission) => {
                // What is undone must be in sight.
                self.set_seed(seed, Tab::Board);
                let before = self.answers().current().clone();
                self.answers_mut().set(&submission, Edit::Replaced);
                Memento::Answers(seed, before)
            }
        }
    }
}
