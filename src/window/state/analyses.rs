//! The values of a game's positions, filed by position so that none can be shown for another.

use std::collections::HashMap;

use crate::analysis::Analysis;
use crate::game::{Game, Position};
use crate::window::job::{Job, Jobs};

/// Positions of the game analysed by one job.
const BATCH: usize = 32;

/// Analyses kept of positions that are no longer in the game.
const SPARE: usize = 4096;

#[derive(Default)]
pub struct AnalysisCache {
    known: HashMap<Position, Analysis>,
    job: Job<Vec<Position>, Vec<Analysis>>,
}

impl AnalysisCache {
    /// Asks for what is missing of `game`.
    pub fn update(&mut self, jobs: &Jobs, game: &Game) {
        if self.known.len() > SPARE + game.move_count() {
            self.known.clear();
        }
        while let Some(wanted) = self.missing(game) {
            let analysed = self.job.quick(jobs, wanted, |wanted, tools| {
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

    pub fn get(&self, position: Position) -> Option<&Analysis> {
        self.known.get(&position)
    }
}
