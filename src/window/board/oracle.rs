//! The values of the game's positions, filed by position so that none can be shown for another.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Ui;

use crate::analysis::{Analysis, Mistake, Reason, Review, best_line};
use crate::game::{Game, Move, Outcome, Position, StepId};
use crate::window::job::Job;
use crate::window::view::{self, View};

/// Positions of the game analysed by one job.
const BATCH: usize = 32;
/// Analyses kept of positions that are no longer in the game.
const SPARE: usize = 4096;

#[derive(Default)]
pub struct Oracle {
    known: HashMap<Position, Analysis>,
    is_veiled: bool,
    analyses: Job<Vec<Position>, Vec<Analysis>>,
    reason: Job<(Position, Move), Option<Reason>>,
    continuation: Job<Position, Vec<(Move, Position)>>,
}

/// A move that is being pointed at.
pub struct Preview {
    pub from: Position,
    pub play: Move,
    /// The best moves after it, each with the position that it leads to. Empty if it is hidden or not yet known.
    pub continuation: Arc<Vec<(Move, Position)>>,
}

impl Oracle {
    /// Asks for what is missing.
    pub fn update(&mut self, view: &View<'_>) {
        let game = view.lab.game();
        self.is_veiled = view.veil.value(game.position(), ()).is_none();
        if self.known.len() > SPARE + game.move_count() {
            self.known.clear();
        }
        while let Some(wanted) = self.missing(game) {
            let analysed = self.analyses.quick(view.jobs, wanted, |wanted, tools| {
                wanted.into_iter().map(|position| Analysis::new(tools.solver, position, tools.progress)).collect()
            });
            let Some(analyses) = analysed else { break };
            self.known.extend(analyses.iter().map(|analysis| (analysis.position, analysis.clone())));
        }
    }

    /// The current position first, and alone.
    fn missing(&self, game: &Game) -> Option<Vec<Position>> {
        let is_unknown = |position: &Position| !self.known.contains_key(position);
        if is_unknown(&game.position()) {
            return Some(vec![game.position()]);
        }
        let others: Vec<Position> = game.positions().filter(is_unknown).take(BATCH).collect();
        (!others.is_empty()).then_some(others)
    }

    /// Nothing, while the values of the game's moves are hidden.
    pub fn of(&self, position: Position) -> Option<&Analysis> {
        self.behind_the_veil(position).filter(|_| !self.is_veiled)
    }

    /// The outcome of the current position, which one level of hints gives without those of its moves.
    pub fn outcome(&self, view: &View<'_>) -> Option<Outcome> {
        let position = view.lab.position();
        view.veil.outcome(position, self.behind_the_veil(position)?.outcome)
    }

    /// The move that led to `step`, if it is known to be a mistake and that may be shown.
    pub fn mistake(&self, game: &Game, step: StepId) -> Option<Mistake> {
        let (before, _) = game.arrival(step)?;
        Mistake::at(game, step, self.of(game.position_at(before))?)
    }

    /// The mistakes of a game that has been played to its end. They are told whatever the hints.
    pub fn review(&self, game: &Game) -> Option<Review> {
        game.is_played_out().then(|| Review::of(game, |position| self.behind_the_veil(position)))?
    }

    /// For judging a move that the user has made with hints off.
    pub fn behind_the_veil(&self, position: Position) -> Option<&Analysis> {
        self.known.get(&position)
    }

    pub fn reason(&mut self, view: &View<'_>, from: Position, play: Move) -> Option<Reason> {
        let reason = self.reason.quick(view.jobs, (from, play), |(from, play), tools| {
            let Ok(after) = from.play(play) else { return Ok(None) };
            Ok(Reason::of(play, &Analysis::new(tools.solver, after, tools.progress)?))
        });
        Option::clone(&*reason?)
    }

    pub fn preview(&mut self, view: &View<'_>, play: Move) -> Option<Preview> {
        let from = view.lab.position();
        let next = from.play(play).ok()?;
        let continuation = view.veil.value(from, next).and_then(|next| {
            self.continuation.quick(view.jobs, next, |next, tools| best_line(tools.solver, next, tools.progress))
        });
        Some(Preview { from, play, continuation: continuation.unwrap_or_default() })
    }

    pub fn show_trouble(&mut self, ui: &mut Ui) {
        view::stopped(ui, &mut self.analyses);
    }
}
