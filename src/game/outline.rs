//! A game in reading order.

use super::{Game, Move, StepId};

/// One item of [`Game::outline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A move and the place that it leads to.
    Move(StepId, Move),
    /// A variation starts.
    Open,
    /// It ends.
    Close,
}

impl Game {
    /// The moves in reading order: each variation, between brackets, follows the move that it replaces.
    #[must_use]
    pub fn outline(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        self.outline_after(StepId::START, &mut entries);
        entries
    }

    fn outline_after(&self, mut step: StepId, entries: &mut Vec<Entry>) {
        let entry = |step: StepId| self.arrival(step).map(|(_, play)| Entry::Move(step, play));
        while let [main, variations @ ..] = self.continuations(step) {
            entries.extend(entry(*main));
            for &variation in variations {
                entries.push(Entry::Open);
                entries.extend(entry(variation));
                self.outline_after(variation, entries);
                entries.push(Entry::Close);
            }
            step = *main;
        }
    }
}
