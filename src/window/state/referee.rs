//! The Board's four modes. The referee alone says who may play and which values are hidden, in every tab.
//!
//! A match lasts from Start to the end of its game. Meanwhile its hints hold everywhere, and its pieces move only in
//! Play. An exercise stands in for the user's game, which waits untouched.

use std::path::PathBuf;
use std::sync::Arc;

use super::analyses::AnalysisCache;
use super::exercise::{Exercise, Goal};
use crate::analysis::{Analysis, Mistake, Puzzle, PuzzleLength, Scorecard, best_line};
use crate::game::{Board, Game, IllegalMove, Level, Move, Outcome, Piece, Player, Position, Rules, StepId};
use crate::window::document::{Document, Hints};
use crate::window::job::{Job, Jobs};
use crate::window::navigation::Page;

/// The engine waits this many seconds before each move, so that the eye can follow.
const PAUSE: f64 = 0.5;

pub enum Mode {
    Analyse,
    Play,
    /// With no exercise until the first has been found.
    Puzzles(Option<Box<Exercise>>),
    /// With the piece that has been picked up.
    SetUp(Option<Piece>),
}

pub struct Referee {
    mode: Mode,
    document: Document,
    analyses: AnalysisCache,
    /// Whether the position in sight was played, and not gone back to: only then does the engine answer.
    is_live: bool,
    /// The position that the engine is thinking about, and since when.
    thinking: Option<(Position, f64)>,
    engine_move: Job<(Position, Level), Option<Move>>,
    wanted_puzzle: Option<PuzzleOrder>,
    puzzle: Job<PuzzleOrder, Vec<Puzzle>>,
    /// The position whose best line is to be added to the game.
    wanted_line: Option<Position>,
    line: Job<Position, Vec<(Move, Position)>>,
}

#[derive(Clone, Copy, PartialEq)]
struct PuzzleOrder {
    length: PuzzleLength,
    rules: Rules,
    seed: u64,
}

impl Referee {
    pub(super) fn new(document: Document) -> Self {
        Self {
            mode: Mode::Analyse,
            is_live: is_at_end(&document.game),
            document,
            analyses: AnalysisCache::default(),
            thinking: None,
            engine_move: Job::default(),
            wanted_puzzle: None,
            puzzle: Job::default(),
            wanted_line: None,
            line: Job::default(),
        }
    }

    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    pub const fn page(&self) -> Page {
        match self.mode {
            Mode::Analyse => Page::Analyse,
            Mode::Play => Page::Play,
            Mode::Puzzles(_) => Page::Puzzles,
            Mode::SetUp(_) => Page::SetUp,
        }
    }

    /// The user's own game.
    pub const fn document(&self) -> &Document {
        &self.document
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Mode::Puzzles(exercise) = &self.mode { exercise.as_deref() } else { None }
    }

    /// The game in sight.
    pub fn game(&self) -> &Game {
        self.exercise().map_or(&self.document.game, |exercise| &exercise.game)
    }

    pub fn is_match_on(&self) -> bool {
        self.document.hints_in_force().is_some()
    }

    /// The side that is called the engine.
    pub fn engine(&self) -> Option<Player> {
        let in_exercise = self.exercise().map(|exercise| exercise.user().opponent());
        in_exercise.or(self.document.game.engine().map(|engine| engine.side))
    }

    /// Whether the user may add any line to their game, and rearrange it.
    pub fn is_free(&self) -> bool {
        matches!(self.mode, Mode::Analyse) && !self.is_match_on()
    }

    /// Whether the user may move in the position in sight.
    pub fn may_play(&self) -> bool {
        self.may_play_in(self.game().position())
    }

    fn may_play_in(&self, position: Position) -> bool {
        let is_open_to_play = match &self.mode {
            Mode::Analyse => !self.is_match_on(),
            Mode::Play => self.is_match_on(),
            Mode::Puzzles(exercise) => exercise.is_some(),
            Mode::SetUp(_) => false,
        };
        is_open_to_play && self.engine_level(position).is_none()
    }

    /// How well the engine plays in `position`, if the turn is its own. In an exercise it never errs.
    fn engine_level(&self, position: Position) -> Option<Level> {
        let level = match &self.mode {
            Mode::Play if self.is_match_on() => self.document.game.engine()?.level,
            Mode::Puzzles(Some(exercise)) if exercise.is_open() => Level::Perfect,
            _ => return None,
        };
        (self.engine() == Some(position.player()) && !position.is_finished()).then_some(level)
    }

    pub const fn is_engine_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// What is told of the game in sight.
    pub fn hints(&self) -> Hints {
        match self.exercise() {
            Some(exercise) if exercise.is_open() => Hints::Off,
            Some(_) => Hints::Moves,
            None => self.document.hints_in_force().unwrap_or(Hints::Moves),
        }
    }

    /// The boards whose values no tab may tell. An exercise does not unveil the match that waits behind it.
    pub(super) fn hidden_boards(&self) -> Vec<Board> {
        let waiting =
            self.document.hints_in_force().filter(|&hints| hints != Hints::Moves).map(|_| &*self.document.game);
        let exercise = self.exercise().filter(|exercise| exercise.is_open()).map(|exercise| &exercise.game);
        waiting.into_iter().chain(exercise).flat_map(Game::positions).map(|position| position.board()).collect()
    }

    /// That of a position of the game in sight, if it is known and may be shown.
    pub fn analysis(&self, position: Position) -> Option<&Analysis> {
        self.analyses.get(position).filter(|_| self.hints() == Hints::Moves)
    }

    /// That of the position in sight, on the same terms.
    pub fn outcome(&self) -> Option<Outcome> {
        let analysis = self.analyses.get(self.game().position()).filter(|_| self.hints() != Hints::Off)?;
        Some(analysis.outcome)
    }

    /// The move that led to `step`, if it is known to be a mistake and that may be shown.
    pub fn mistake(&self, step: StepId) -> Option<Mistake> {
        let game = self.game();
        let (before, _) = game.arrival(step)?;
        Mistake::at(game, step, self.analysis(game.position_at(before))?)
    }

    /// The mistakes of the line in sight, from the first, once all are known.
    pub fn mistakes(&self) -> Option<Vec<Mistake>> {
        let line = self.game().line();
        let is_known = line.iter().all(|&step| self.analysis(self.game().position_at(step)).is_some());
        is_known.then(|| line.into_iter().filter_map(|step| self.mistake(step)).collect())
    }

    /// Those that were not the engine's, from the last.
    pub fn mistakes_to_retry(&self) -> Vec<Mistake> {
        let mistakes = self.mistakes().filter(|_| self.exercise().is_none()).unwrap_or_default();
        mistakes.into_iter().rev().filter(|mistake| Some(mistake.player()) != self.engine()).collect()
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.wanted_puzzle = None;
        self.is_live = is_at_end(self.game());
    }

    /// Returns the one that it replaces.
    pub(super) fn set_document(&mut self, document: Document) -> Document {
        let before = std::mem::replace(&mut self.document, document);
        let mode = match self.mode {
            _ if self.is_match_on() && !before.is_a_state_of(&self.document) => Mode::Play,
            Mode::Play if self.document.hints.is_some() => Mode::Play,
            Mode::SetUp(_) => Mode::SetUp(None),
            _ => Mode::Analyse,
        };
        self.set_mode(mode);
        before
    }

    pub(super) fn set_file(&mut self, file: PathBuf) {
        self.document.file = Some(file);
    }

    pub(super) fn order_puzzle(&mut self, length: PuzzleLength) {
        if !matches!(self.mode, Mode::Puzzles(_)) {
            self.mode = Mode::Puzzles(None);
        }
        self.wanted_puzzle = Some(PuzzleOrder { length, rules: self.document.game.rules(), seed: fastrand::u64(..) });
    }

    pub(super) fn start_exercise(&mut self, goal: Goal) {
        self.set_mode(Mode::Puzzles(Some(Box::new(Exercise::new(goal)))));
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Mode::Puzzles(exercise) = &mut self.mode { exercise.as_deref_mut() } else { None }
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        match &mut self.mode {
            Mode::Puzzles(Some(exercise)) => &mut exercise.game,
            _ => Arc::make_mut(&mut self.document.game),
        }
    }

    pub(super) fn go_to(&mut self, step: StepId) {
        self.game_mut().go_to(step);
        self.is_live = is_at_end(self.game());
    }

    /// Plays `moves` for as long as the turn is the user's.
    pub(super) fn play(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        for &play in moves {
            if !self.may_play() {
                break;
            }
            self.advance(play)?;
        }
        Ok(())
    }

    fn advance(&mut self, play: Move) -> Result<(), IllegalMove> {
        self.game_mut().play(play)?;
        self.is_live = true;
        match self.mode {
            // The main line of a match is the one that was really played.
            Mode::Play => self.game_mut().promote(),
            Mode::Analyse => self.document.hints = None,
            Mode::Puzzles(_) | Mode::SetUp(_) => {}
        }
        Ok(())
    }

    /// Changes the lines of the user's game. A match that is over cannot come back to life that way.
    pub(super) fn rearrange(&mut self, rearrange: fn(&mut Game)) {
        if self.is_free() {
            rearrange(self.game_mut());
            self.document.hints = None;
        }
    }

    /// Has the best line from the position in sight added to the game.
    pub(super) fn order_line(&mut self) {
        if self.is_free() {
            self.wanted_line = Some(self.game().position());
        }
    }

    /// Takes in what the jobs have found, judges the exercise, and lets the engine move. `now` is in seconds, or
    /// None while no board is in sight: the engine then waits.
    pub(super) fn update(
        &mut self,
        jobs: &Jobs,
        now: Option<f64>,
        scorecard: &mut Scorecard,
    ) -> Result<(), IllegalMove> {
        self.deliver_puzzle(jobs, scorecard);
        self.add_wanted_line(jobs);
        let moved = self.move_engine(jobs, now);
        let Mode::Puzzles(Some(exercise)) = &mut self.mode else {
            self.analyses.update(jobs, &self.document.game);
            return moved;
        };
        self.analyses.update(jobs, &exercise.game);
        exercise.judge(&self.analyses, scorecard);
        if exercise.wrong_try.is_some() {
            self.add_refutation(jobs);
        }
        moved
    }

    fn deliver_puzzle(&mut self, jobs: &Jobs, scorecard: &mut Scorecard) {
        let Some(order) = self.wanted_puzzle else { return };
        let found = self.puzzle.quick(jobs, order, |PuzzleOrder { length, rules, seed }, tools| {
            Puzzle::find(tools.solver, length, rules, 1, seed, tools.progress)
        });
        if let Some(&[puzzle]) = found.as_deref().map(Vec::as_slice) {
            scorecard.choose(puzzle.length);
            self.start_exercise(Goal::Win(puzzle));
        }
    }

    /// The game in sight with the best line from `step` added, looked at from the end of that line.
    fn with_best_line(&mut self, jobs: &Jobs, step: StepId) -> Option<Game> {
        let from = self.game().position_at(step);
        let line = self.line.quick(jobs, from, |from, tools| best_line(tools.solver, from, tools.progress))?;
        let mut game = self.game().clone();
        game.go_to(step);
        line.iter().try_for_each(|&(play, _)| game.play(play)).ok()?;
        Some(game)
    }

    fn add_refutation(&mut self, jobs: &Jobs) {
        let end = self.game().end_of_line();
        if !self.game().position_at(end).is_finished()
            && let Some(mut game) = self.with_best_line(jobs, end)
        {
            game.go_to(self.game().current());
            *self.game_mut() = game;
        }
    }

    /// The game is then looked at from the first place where going forward follows that line.
    fn add_wanted_line(&mut self, jobs: &Jobs) {
        self.wanted_line = self.wanted_line.filter(|&from| self.is_free() && from == self.game().position());
        if self.wanted_line.is_none() {
            return;
        }
        let Some(mut game) = self.with_best_line(jobs, self.game().current()) else { return };
        let end = game.current();
        for step in game.path().split_off(self.game().path().len() - 1) {
            game.go_to(step);
            if game.end_of_line() == end {
                break;
            }
        }
        *self.game_mut() = game;
        self.wanted_line = None;
    }

    fn move_engine(&mut self, jobs: &Jobs, now: Option<f64>) -> Result<(), IllegalMove> {
        let position = self.game().position();
        let Some((level, now)) = self.engine_level(position).filter(|_| self.is_live).zip(now) else {
            self.thinking = None;
            self.engine_move.clear();
            return Ok(());
        };
        let since = self.thinking.filter(|&(about, _)| about == position).map_or(now, |(_, since)| since);
        self.thinking = Some((position, since));
        let chosen = self.engine_move.quick(jobs, (position, level), |(position, level), tools| {
            level.choose(tools.solver, position, &mut fastrand::Rng::new(), tools.progress)
        });
        let Some(&Some(chosen)) = chosen.as_deref().filter(|_| now >= since + PAUSE) else { return Ok(()) };
        // A refutation that has been played out is kept to.
        let game = self.game();
        let known = game.continuations(game.current()).first().filter(|_| self.exercise().is_some());
        let play = known.and_then(|&next| game.arrival(next)).map_or(chosen, |(_, play)| play);
        self.advance(play).inspect_err(|_| self.is_live = false)
    }
}

fn is_at_end(game: &Game) -> bool {
    game.continuations(game.current()).is_empty()
}
