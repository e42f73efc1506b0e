//! A game with its variations.

use super::{IllegalMove, Move, Position};

/// A place in a [`Game`]: its start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepId(usize);

/// A tree of legal moves from a starting position, and the place in it that is being looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    steps: Vec<Step>,
    current: StepId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    position: Position,
    arrival: Option<(StepId, Move)>,
    /// The main line first.
    next: Vec<StepId>,
}

impl StepId {
    /// Before any move.
    pub const START: Self = Self(0);
}

impl Game {
    /// The most moves that can be added to a game, variations included.
    pub const MAX_MOVES: usize = 10_000;

    /// A game with no move yet.
    pub fn new(start: Position) -> Self {
        Self { steps: vec![Step { position: start, arrival: None, next: Vec::new() }], current: StepId::START }
    }

    /// The place being looked at.
    pub const fn current(&self) -> StepId {
        self.current
    }

    /// The position there.
    pub fn position(&self) -> Position {
        self.position_at(self.current)
    }

    /// The position at `step`.
    pub fn position_at(&self, step: StepId) -> Position {
        self.steps[step.0].position
    }

    /// The place before `step` and the move from there, unless `step` is the start.
    pub fn arrival(&self, step: StepId) -> Option<(StepId, Move)> {
        self.steps[step.0].arrival
    }

    /// The places one move after `step`: the main line, then the variations.
    pub fn continuations(&self, step: StepId) -> &[StepId] {
        &self.steps[step.0].next
    }

    /// Its positions, variations included, the main line first.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut waiting = vec![StepId::START];
        std::iter::from_fn(move || {
            let step = waiting.pop()?;
            waiting.extend(self.continuations(step).iter().rev());
            Some(self.position_at(step))
        })
    }

    /// Whether it holds no move.
    pub fn is_empty(&self) -> bool {
        self.continuations(StepId::START).is_empty()
    }

    /// Looks at `step`, if it belongs to this game.
    pub fn go_to(&mut self, step: StepId) {
        if step.0 < self.steps.len() {
            self.current = step;
        }
    }

    /// Plays from the current place. A known move is followed, and a new one branches.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        let (from, position) = (self.current, self.position().play(play)?);
        let known = self.continuations(from).iter().copied().find(|&next| self.position_at(next) == position);
        if known.is_none() && self.steps.len() > Self::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves);
        }
        self.current = known.unwrap_or(StepId(self.steps.len()));
        if known.is_none() {
            self.steps.push(Step { position, arrival: Some((from, play)), next: Vec::new() });
            self.steps[from.0].next.push(self.current);
        }
        Ok(())
    }

    /// The line through the current place: from the start to it, then along the main continuation.
    pub fn line(&self) -> Vec<StepId> {
        let mut line: Vec<StepId> =
            std::iter::successors(Some(self.current), |&step| Some(self.arrival(step)?.0)).collect();
        line.reverse();
        line.extend(
            std::iter::successors(Some(self.current), |&step| self.continuations(step).first().copied()).skip(1),
        );
        line
    }

    /// Makes the line through the current place the main line.
    pub fn promote(&mut self) {
        for pair in self.line().windows(2) {
            self.steps[pair[0].0].next.sort_by_key(|&next| next != pair[1]);
        }
    }

    /// Removes the move that led here and all that follows it.
    pub fn delete_current(&mut self) {
        if let Some((before, _)) = self.arrival(self.current) {
            self.steps[before.0].next.retain(|&next| next != self.current);
            self.current = before;
        }
    }

    /// The moves in reading order: each variation, between brackets, follows the move that it replaces.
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
