//! Changing the game and the answers, so that what they were is never lost.

use std::path::PathBuf;

use super::history::{History, Memento};
use super::lab::Lab;
use crate::exam::{Part, Submission};
use crate::game::{Game, Rules};
use crate::generator::Seed;
use crate::language::text;
use crate::notation::Origin;
use crate::window::document::Document;
use crate::window::page::Tab;
use crate::window::store::Edit;

impl Lab {
    /// A position shown as γ(n, ℓ) follows u0, until a move has been played from it.
    pub(super) fn set_seed(&mut self, seed: Seed, tab: Tab) {
        let follower = self.shown_gamma().filter(|_| seed != self.seed() && self.game().is_blank());
        self.preferences.seed = seed;
        self.answers_mut().refresh();
        if let Some(origin) = follower {
            self.set_up(origin.fitted_to(seed), tab);
        }
    }

    pub(super) fn set_up(&mut self, origin: Origin, tab: Tab) {
        let position = match origin.position(self.seed()) {
            Ok(position) => position,
            Err(why) => return self.complain(text!("position-impossible", position = origin, cause = &why)),
        };
        let document = Document::new(Game::new(position), origin);
        // Looking at a position is not an invitation to the engine to move in it.
        self.dismiss_engine();
        // Stepping through one generated game, or through values of u0, is a single step to undo.
        if self.document.game.is_blank() && origin.n().is_some() && origin.n() == self.document.origin.n() {
            self.study.close();
            self.document = document;
        } else {
            self.replace(document, tab);
        }
    }

    /// It is then another game, which does not belong in the file of the first.
    pub(super) fn set_rules(&mut self, rules: Rules, tab: Tab) {
        match (self.document.game.under(rules), self.document.origin.under(rules)) {
            (Ok(game), Ok(origin)) => self.replace(Document::new(game, origin), tab),
            (Err(why), _) | (_, Err(why)) => self.complain(text!("rules-impossible", cause = &why)),
        }
    }

    /// Whether all of `game` is in the current game, in a recent one, or in one that undoing would bring back.
    pub fn can_bring_back(&self, game: &Game) -> bool {
        let holds_it = |memento: &Memento| matches!(memento, Memento::Document(earlier) if earlier.game.holds(game));
        let is_in_the_past = || self.history(Tab::Board).past.iter().any(holds_it);
        self.document.game.holds(game) || self.recent_games.holds(game) || is_in_the_past()
    }

    /// Undoing a move afterwards does not part the game from its file.
    pub(super) fn set_file(&mut self, file: PathBuf) {
        for memento in self.histories.iter_mut().flat_map(History::mementos) {
            if let Memento::Document(state) = memento
                && state.is_a_state_of(&self.document)
            {
                state.file = Some(file.clone());
            }
        }
        self.document.file = Some(file);
    }

    pub(super) fn replace(&mut self, document: Document, tab: Tab) {
        self.study.close();
        if document != self.document {
            self.record(Memento::Document(document), tab);
        }
    }

    pub(super) fn type_answer(&mut self, part: Part, text: String, types_on: bool) {
        let mut submission = self.answers().current().clone();
        if !types_on {
            let before = Memento::Answers(self.seed(), submission.clone());
            self.histories[Tab::Sheet as usize].remember(before);
        }
        submission.set(part, text);
        self.answers_mut().set(&submission, if types_on { Edit::TypedOn } else { Edit::Typed });
        self.typing = Some(part);
    }

    pub(super) fn replace_answers(&mut self, submission: Submission) {
        if submission != *self.answers().current() {
            self.record(Memento::Answers(self.seed(), submission), Tab::Sheet);
        }
    }
}
