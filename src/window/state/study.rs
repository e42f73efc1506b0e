//! What the board can show in place of the user's game, which waits untouched: an exercise, and a demonstration.

use std::sync::Arc;

use crate::analysis::{Attempt, Mistake, Puzzle, Scorecard};
use crate::game::{Game, Move, Player, Position, Value};

#[derive(Default)]
pub struct Study {
    pub exercise: Option<Exercise>,
    /// It stands over the exercise, if there is one.
    pub demonstration: Option<Demonstration>,
    /// The game is over, and its values are shown whatever the user has chosen for playing.
    pub is_reviewing: bool,
}

/// A position in which the user is to find a move, with hints off until it has ended.
pub struct Exercise {
    pub game: Arc<Game>,
    pub goal: Goal,
    /// Only the first try counts.
    pub attempt: Option<Attempt>,
    pub ending: Option<Ending>,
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

/// A move and the best play after it. Whatever else the user tries there is played out to the end too.
pub struct Demonstration {
    pub game: Arc<Game>,
    pub winner: Player,
}

pub enum StudyChange {
    Start(Goal),
    WrongTry,
    End(Ending),
    Demonstrate {
        from: Position,
        play: Move,
        winner: Player,
    },
    /// Adds these moves to the line in sight, if that still ends in this position.
    Extend(Position, Vec<Move>),
    Review,
    /// Closes the demonstration, or else the exercise.
    Leave,
}

impl Goal {
    fn position(&self) -> Position {
        match self {
            Self::Win(puzzle) => puzzle.position,
            Self::Improve(mistakes, index) => mistakes[*index].from,
        }
    }

    /// Whether a move of this value does what is asked.
    pub fn accepts(&self, value: Value) -> bool {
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
    pub fn user(&self) -> Player {
        self.game.start().player()
    }

    fn count(&mut self, attempt: Attempt, scorecard: &mut Scorecard) {
        if let (None, Goal::Win(puzzle)) = (self.attempt, &self.goal) {
            scorecard.record(puzzle.length, attempt);
        }
        self.attempt.get_or_insert(attempt);
    }
}

impl Study {
    /// The game that stands in for the user's, if any does.
    pub fn game(&self) -> Option<&Game> {
        let exercise = self.exercise.as_ref().map(|exercise| &*exercise.game);
        self.demonstration.as_ref().map(|demonstration| &*demonstration.game).or(exercise)
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        let exercise = self.exercise.as_mut().map(|exercise| &mut exercise.game);
        self.demonstration.as_mut().map(|demonstration| &mut demonstration.game).or(exercise).map(Arc::make_mut)
    }

    /// The exercise, until it has ended.
    pub fn open_exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|exercise| exercise.ending.is_none())
    }

    pub(super) fn close(&mut self) {
        self.exercise = None;
        self.demonstration = None;
    }

    pub(super) fn apply(&mut self, change: StudyChange, scorecard: &mut Scorecard) {
        match change {
            StudyChange::Start(goal) => self.start(goal, scorecard),
            StudyChange::WrongTry => {
                self.exercise.iter_mut().for_each(|exercise| exercise.count(Attempt::Failed, scorecard));
            }
            StudyChange::End(ending) => self.end(ending, scorecard),
            StudyChange::Demonstrate { from, play, winner } => {
                let mut game = Game::new(from);
                self.demonstration = game.play(play).is_ok().then(|| Demonstration { game: Arc::new(game), winner });
            }
            StudyChange::Extend(end, moves) => self.game_mut().into_iter().for_each(|game| extend(game, end, &moves)),
            StudyChange::Review => self.is_reviewing = true,
            StudyChange::Leave if self.demonstration.is_some() => self.demonstration = None,
            StudyChange::Leave => self.exercise = None,
        }
    }

    fn start(&mut self, goal: Goal, scorecard: &mut Scorecard) {
        if let Goal::Win(puzzle) = goal {
            scorecard.choose(puzzle.length);
        }
        let game = Arc::new(Game::new(goal.position()));
        self.exercise = Some(Exercise { game, goal, attempt: None, ending: None });
        self.demonstration = None;
    }

    pub(super) fn end(&mut self, ending: Ending, scorecard: &mut Scorecard) {
        let Some(exercise) = self.exercise.as_mut().filter(|exercise| exercise.ending.is_none()) else { return };
        exercise.ending = Some(ending);
        match ending {
            Ending::Solved => exercise.count(Attempt::Solved, scorecard),
            Ending::Revealed => exercise.count(Attempt::Failed, scorecard),
        }
    }
}

fn extend(game: &mut Game, end: Position, moves: &[Move]) {
    let mut extended = game.clone();
    extended.go_to(game.end_of_line());
    if extended.position() == end && moves.iter().all(|&play| extended.play(play).is_ok()) {
        extended.go_to(game.current());
        *game = extended;
    }
}
