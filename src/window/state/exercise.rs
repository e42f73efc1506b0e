//! A position in which the user is to find a move: a puzzle, or one of their own mistakes.

use std::sync::Arc;

use super::analyses::AnalysisCache;
use crate::analysis::{Attempt, Mistake, Puzzle, RatedMove, Scorecard};
use crate::game::{Game, Player, Position, StepId, Value};

pub struct Exercise {
    pub game: Game,
    pub goal: Goal,
    /// Only the first try counts.
    pub attempt: Option<Attempt>,
    pub ending: Option<Ending>,
    /// The wrong move on the way to the position in sight, if there is one.
    pub wrong_try: Option<WrongTry>,
}

#[derive(Clone)]
pub enum Goal {
    Win(Puzzle),
    /// To do better than one of these, by its index.
    Improve(Arc<[Mistake]>, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Solved,
    Revealed,
}

#[derive(Clone, Copy)]
pub struct WrongTry {
    pub from: Position,
    pub played: RatedMove,
    step: StepId,
}

impl Goal {
    fn position(&self) -> Position {
        match self {
            Self::Win(puzzle) => puzzle.position,
            Self::Improve(mistakes, index) => mistakes[*index].from,
        }
    }

    fn accepts(&self, value: Value) -> bool {
        match self {
            Self::Win(_) => value == Value::Win,
            Self::Improve(mistakes, index) => value > mistakes[*index].played.outcome.value,
        }
    }

    pub fn next_mistake(&self) -> Option<Self> {
        let Self::Improve(mistakes, index) = self else { return None };
        (index + 1 < mistakes.len()).then(|| Self::Improve(Arc::clone(mistakes), index + 1))
    }
}

impl Exercise {
    pub(super) fn new(goal: Goal) -> Self {
        Self { game: Game::new(goal.position()), goal, attempt: None, ending: None, wrong_try: None }
    }

    pub fn user(&self) -> Player {
        self.game.start().player()
    }

    pub const fn is_open(&self) -> bool {
        self.ending.is_none()
    }

    /// Judges the user's moves, as far as their values are known.
    pub(super) fn judge(&mut self, analyses: &AnalysisCache, scorecard: &mut Scorecard) {
        self.wrong_try = None;
        if !self.is_open() {
            return;
        }
        for step in self.game.path() {
            let Some((before, play)) = self.game.arrival(step) else { continue };
            let from = self.game.position_at(before);
            if from.player() != self.user() {
                continue;
            }
            let Some(outcome) = analyses.get(from).and_then(|analysis| analysis.outcome_of(play)) else { return };
            if !self.goal.accepts(outcome.value) {
                self.wrong_try = Some(WrongTry { from, played: RatedMove { play, outcome }, step });
                return self.count(Attempt::Failed, scorecard);
            }
            if matches!(self.goal, Goal::Improve(..)) || self.game.position_at(step).is_finished() {
                self.ending = Some(Ending::Solved);
                return self.count(Attempt::Solved, scorecard);
            }
        }
    }

    /// Forgets the wrong try, or else the user's last move.
    pub(super) fn take_back(&mut self) {
        let is_users = |&&[before, _]: &&[StepId; 2]| self.game.position_at(before).player() == self.user();
        let last = self.game.path().array_windows().rfind(is_users).map(|&[_, step]| step);
        if let Some(step) = self.wrong_try.take().map(|wrong| wrong.step).or(last) {
            self.game.go_to(step);
            self.game.delete_current();
        }
    }

    pub(super) fn reveal(&mut self, scorecard: &mut Scorecard) {
        if self.wrong_try.is_some() {
            self.take_back();
        }
        if self.is_open() {
            self.ending = Some(Ending::Revealed);
            self.count(Attempt::Failed, scorecard);
        }
    }

    fn count(&mut self, attempt: Attempt, scorecard: &mut Scorecard) {
        if let (None, Goal::Win(puzzle)) = (self.attempt, &self.goal) {
            scorecard.record(puzzle.length, attempt);
        }
        self.attempt.get_or_insert(attempt);
    }
}
