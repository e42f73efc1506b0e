//! The values of the game's positions, filed by position so that none can be shown for another.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Ui;

use crate::analysis::{Analysis, best_line};
use crate::game::{Game, Move, Position};
use crate::window::job::Job;
use crate::window::view::{self, View};

/// Positions of the game analysed by one job.
const BATCH: usize = 32;
/// Analyses kept of positions that are no longer in the game.
const SPARE: usize = 4096;

#[derive(Default)]
pub struct Oracle {
    known: HashMap<Position, Analysis>,
    analyses: Job<Vec<Position>, Vec<Analysis>>,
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
    /// Asks for what is missing. While the game's values are hidden it knows nothing, so nothing can leak.
    pub fn update(&mut self, view: &View<'_>) {
        let Some(game) = view.veil.value(view.lab.position(), view.lab.game()) else { return self.known.clear() };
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

    pub fn of(&self, position: Position) -> Option<&Analysis> {
        self.known.get(&position)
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
