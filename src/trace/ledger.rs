//! What a search wrote in its table, so that the slots can be shown at any instant.

use std::collections::HashMap;

use super::{Entry, Moment};
use crate::game::Position;

/// One entry written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writing {
    /// The instant at which its node was left.
    pub moment: Moment,
    /// That node's position.
    pub position: Position,
    /// What was written, and where.
    pub entry: Entry,
}

/// What a slot holds at some instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The last entry written there.
    pub writing: Writing,
    /// The entry of another position that it replaced.
    pub overwritten: Option<Writing>,
}

/// The first [`Ledger::LIMIT`] writings of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// The writings of each slot, with the slots in the order in which they were first filled.
    histories: Vec<Vec<Writing>>,
    /// Where each slot is in `histories`.
    ranks: HashMap<usize, usize>,
    count: usize,
    /// The instant of the first writing that was not kept.
    overflow: Option<Moment>,
}

impl Ledger {
    /// The most writings that are kept.
    pub const LIMIT: usize = 50_000;

    pub(super) fn add(&mut self, writing: Writing) {
        if self.count == Self::LIMIT {
            self.overflow.get_or_insert(writing.moment);
            return;
        }
        self.count += 1;
        let rank = *self.ranks.entry(writing.entry.slot).or_insert(self.histories.len());
        match self.histories.get_mut(rank) {
            Some(history) => history.push(writing),
            None => self.histories.push(vec![writing]),
        }
    }

    /// Whether every writing up to `now` is kept.
    #[must_use]
    pub fn is_whole_at(&self, now: Moment) -> bool {
        self.overflow.is_none_or(|overflow| now < overflow)
    }

    /// How many slots are filled at `now`.
    #[must_use]
    pub fn filled_at(&self, now: Moment) -> usize {
        self.histories.partition_point(|history| history[0].moment <= now)
    }

    /// How many slots were filled before `slot` was.
    #[must_use]
    pub fn rank_of(&self, slot: usize) -> Option<usize> {
        self.ranks.get(&slot).copied()
    }

    /// What the slot of this rank holds at `now`.
    #[must_use]
    pub fn slot_at(&self, rank: usize, now: Moment) -> Option<Slot> {
        let history = self.histories.get(rank)?;
        let (&writing, earlier) = history[..history.partition_point(|writing| writing.moment <= now)].split_last()?;
        let overwritten = earlier.last().copied().filter(|earlier| earlier.entry.key != writing.entry.key);
        Some(Slot { writing, overwritten })
    }
}
