//! The exact worth of every move of a position.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::game::{Move, Outcome, Player, Position, Value};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// A move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    /// The move.
    pub play: Move,
    /// For the player who makes it, with the distance counted from before it.
    pub outcome: Outcome,
}

/// A position with all its moves rated.
///
/// ```
/// use quarto_lab::game::{Cell, Move, Value};
/// use quarto_lab::{analysis::Analysis, progress::Progress, solver::Solver};
///
/// let analysis = Analysis::new(&Solver::new(), "f2ed/8ca3/.614/597.:b".parse()?, &Progress::default())?;
/// assert_eq!(analysis.outcome.value, Value::Win);
/// assert_eq!(analysis.moves[0].play, Move::Place(Cell::at(0, 0)));
/// assert_eq!(analysis.better_than(Move::Place(Cell::at(0, 0))), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The position.
    pub position: Position,
    /// For the player to act.
    pub outcome: Outcome,
    /// By higher value, then faster win or slower loss, then lower digit. None in a finished game.
    pub moves: Vec<RatedMove>,
}

impl Analysis {
    /// Rates every move of `position`, on all threads.
    pub fn new(solver: &Solver, position: Position, progress: &Progress) -> Result<Self, Cancelled> {
        let children: Vec<(Move, Position)> = position.children().collect();
        let rate = |(play, next)| {
            let outcome = solver.try_outcome(next, progress)?.before(play);
            Ok(RatedMove { play, outcome })
        };
        let mut moves = children.into_par_iter().with_max_len(1).map(rate).collect::<Result<Vec<_>, _>>()?;
        moves.sort_by_key(|rated| Reverse(rated.outcome));
        let outcome = moves.first().map_or_else(|| solver.outcome(position), |best| best.outcome);
        Ok(Self { position, outcome, moves })
    }

    /// The outcome of `play`, if it is legal.
    #[must_use]
    pub fn outcome_of(&self, play: Move) -> Option<Outcome> {
        self.moves.iter().find(|rated| rated.play == play).map(|rated| rated.outcome)
    }

    /// The best move, if `play` is a mistake: one that lowers the value for its player.
    #[must_use]
    pub fn better_than(&self, play: Move) -> Option<RatedMove> {
        let best = *self.moves.first()?;
        let played = self.outcome_of(play)?;
        (played.value < best.outcome.value).then_some(best)
    }

    /// The moves that keep the value.
    pub fn best_valued(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().filter(|rated| rated.outcome.value == self.outcome.value).map(|rated| rated.play)
    }

    /// The share of the moves that keep the value, unless the game is finished.
    #[must_use]
    pub fn share_keeping_value(&self) -> Option<f64> {
        let keeping = self.best_valued().count();
        (!self.moves.is_empty()).then(|| keeping as f64 / self.moves.len() as f64)
    }

    /// The value as `player` sees it.
    #[must_use]
    pub fn value_for(&self, player: Player) -> Value {
        if self.position.player() == player { self.outcome.value } else { -self.outcome.value }
    }
}

/// A line of best moves from `position` to the end of the game, each with the position after it.
pub fn best_line(
    solver: &Solver,
    mut position: Position,
    progress: &Progress,
) -> Result<Vec<(Move, Position)>, Cancelled> {
    let mut line = Vec::new();
    while let Some(best) = Analysis::new(solver, position, progress)?.moves.first() {
        position = position.after(best.play);
        line.push((best.play, position));
    }
    Ok(line)
}
