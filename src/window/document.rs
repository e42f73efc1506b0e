//! The current game, where it came from, and its undo history.

use std::sync::Arc;

use crate::game::{Game, Position, StepId};
use crate::generator::Seed;
use crate::notation::Origin;

/// The most steps that can be undone.
const MAX_UNDO: usize = 1000;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Document {
    pub game: Arc<Game>,
    /// How its start was asked for.
    pub origin: Origin,
}

#[derive(Default)]
pub(super) struct History {
    past: Vec<Document>,
    future: Vec<Document>,
}

impl Document {
    pub fn of_game(game: Game) -> Self {
        Self { origin: Origin::Fixed(game.position_at(StepId::START)), game: Arc::new(game) }
    }

    /// The γ(n, ℓ) that the game starts from under `seed`, if that start is the position being looked at.
    pub fn shown_gamma(&self, seed: Seed) -> Option<Origin> {
        let is_shown = self.origin.n().is_some() && self.game.current() == StepId::START;
        (is_shown && self.origin.position(seed) == Ok(self.position())).then_some(self.origin)
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }
}

impl History {
    pub fn remember(&mut self, document: Document) {
        if self.past.len() == MAX_UNDO {
            self.past.remove(0);
        }
        self.past.push(document);
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, current: &mut Document) {
        self.future.extend(self.past.pop().map(|earlier| std::mem::replace(current, earlier)));
    }

    pub fn redo(&mut self, current: &mut Document) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(current, later)));
    }
}
