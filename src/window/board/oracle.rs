//! The values of the game's positions, filed by position so that none can be shown for another.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Ui;

use crate::analysis::{Analysis, best_line};
use crate::game::{Move, Position};
use crate::window::job::Job;
use crate::window::lab::Lab;

/// Positions of the game analysed by one job.
const BATCH: usize = 32;
/// Analyses kept of positions that are no longer in the game.
const SPARE: usize = 4096;

#[derive(Default)]
pub(super) struct Oracle {
    known: HashMap<Position, Analysis>,
    analyses: Job<Vec<Position>, Vec<Analysis>>,
    continuation: Job<Position, Vec<(Move, Position)>>,
}

/// A move that is being pointed at.
pub(super) struct Preview {
    pub from: Position,
    pub play: Move,
    /// The best moves after it, each with the position that it leads to. Empty with hints off, or until it is known.
    pub continuation: Arc<Vec<(Move, Position)>>,
}

impl Oracle {
    /// Asks for what is missing, the current position first. With hints off it knows nothing, so nothing can leak.
    pub fn update(&mut self, lab: &mut Lab) {
        let game = lab.game();
        if !lab.settings.hints || self.known.len() > SPARE && self.known.len() > 2 * game.positions().count() {
            self.known.clear();
        }
        while lab.settings.hints {
            let unknown = |position: &Position| !self.known.contains_key(position);
            let current = Some(game.position()).filter(unknown);
            let wanted =
                current.map_or_else(|| game.positions().filter(unknown).take(BATCH).collect(), |current| vec![current]);
            if wanted.is_empty() {
                break;
            }
            let analysed = self.analyses.quick(&mut lab.jobs, wanted, |wanted, tools| {
                wanted.into_iter().map(|position| Analysis::new(tools.solver, position, tools.progress)).collect()
            });
            let Some(analyses) = analysed else { break };
            self.known.extend(analyses.iter().map(|analysis| (analysis.position, analysis.clone())));
        }
    }

    pub fn of(&self, position: Position) -> Option<&Analysis> {
        self.known.get(&position)
    }

    pub fn preview(&mut self, lab: &mut Lab, play: Move) -> Option<Preview> {
        let (from, mut continuation) = (lab.position(), None);
        let next = from.play(play).ok()?;
        if lab.settings.hints {
            continuation = self
                .continuation
                .quick(&mut lab.jobs, next, |next, tools| best_line(tools.solver, next, tools.progress));
        }
        Some(Preview { from, play, continuation: continuation.unwrap_or_default() })
    }

    pub fn show_absence(&mut self, ui: &mut Ui) {
        self.analyses.show_absence(ui);
    }
}
