//! Where a game keeps its moves. The slot of a deleted move is used again, and its id never is.

use super::{Move, Position, Remark};

/// A place in a [`Game`](super::Game): its start, or the position after one of its moves. It has a meaning only for
/// the game that gave it and for that game's clones, even where another game is equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepId {
    slot: usize,
    /// Tells apart the steps that have had this slot.
    serial: u64,
}

impl StepId {
    /// Before any move.
    pub const START: Self = Self { slot: 0, serial: 0 };
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    id: StepId,
    pub position: Position,
    pub arrival: Option<(StepId, Move)>,
    /// The main line first.
    pub next: Vec<StepId>,
    pub comment: Remark,
}

#[derive(Clone, Debug)]
pub(super) struct Steps {
    slots: Vec<Option<Step>>,
    free_slots: Vec<usize>,
    last_serial: u64,
}

impl Steps {
    pub fn new(start: Position) -> Self {
        let start =
            Step { id: StepId::START, position: start, arrival: None, next: Vec::new(), comment: Remark::default() };
        Self { slots: vec![Some(start)], free_slots: Vec::new(), last_serial: StepId::START.serial }
    }

    /// How many there are, the start included.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free_slots.len()
    }

    pub fn get(&self, id: StepId) -> Option<&Step> {
        self.slots.get(id.slot)?.as_ref().filter(|step| step.id == id)
    }

    /// Changes the step `id`, if it exists.
    pub fn change(&mut self, id: StepId, change: impl FnOnce(&mut Step)) {
        if let Some(Some(step)) = self.slots.get_mut(id.slot)
            && step.id == id
        {
            change(step);
        }
    }

    /// Adds the last variation of `from`: `play`, which leads to `position`.
    pub fn add(&mut self, from: StepId, play: Move, position: Position) -> StepId {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.last_serial += 1;
        let id = StepId { slot, serial: self.last_serial };
        self.slots[slot] =
            Some(Step { id, position, arrival: Some((from, play)), next: Vec::new(), comment: Remark::default() });
        self.change(from, |step| step.next.push(id));
        id
    }

    /// Removes `id`, which follows `from`, and all that follows it.
    pub fn remove(&mut self, from: StepId, id: StepId) {
        self.change(from, |step| step.next.retain(|&other| other != id));
        let mut doomed = vec![id];
        while let Some(step) = doomed.pop().and_then(|id| self.slots[id.slot].take()) {
            self.free_slots.push(step.id.slot);
            doomed.extend(step.next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_and_deleting_takes_no_more_memory() {
        let (play, given) = Position::START.children().next().unwrap();
        let mut steps = Steps::new(Position::START);
        for _ in 0..100 {
            let id = steps.add(StepId::START, play, given);
            steps.remove(StepId::START, id);
        }
        assert_eq!([steps.slots.len(), steps.free_slots.len()], [2, 1]);
    }
}
