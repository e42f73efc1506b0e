//! Whether two games are the same, or one has all that the other has.

use super::{Game, Position, Remark, StepId};

impl Game {
    /// Whether it has the start and players of `other`, every line of it in any order, and all its remarks.
    /// It takes linear time.
    #[must_use]
    pub fn holds(&self, other: &Self) -> bool {
        let mut matched = vec![(StepId::START, StepId::START)];
        while let Some((ours, theirs)) = matched.pop() {
            if !self.comment(ours).holds(other.comment(theirs)) {
                return false;
            }
            for &their_next in other.continuations(theirs) {
                let Some(our_next) = self.continuation_to(ours, other.position_at(their_next)) else { return false };
                matched.push((our_next, their_next));
            }
        }
        let has_its_players = other.engine().is_none() || self.engine() == other.engine();
        self.start() == other.start() && has_its_players && self.title().holds(other.title())
    }

    /// A position shows its own depth, so their order gives the tree.
    fn contents(&self) -> impl Iterator<Item = (Position, &Remark, bool)> {
        self.places().map(|step| (self.position_at(step), self.comment(step), step == self.current()))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.move_count() == other.move_count()
            && self.engine() == other.engine()
            && self.title() == other.title()
            && self.contents().eq(other.contents())
    }
}

impl Eq for Game {}
