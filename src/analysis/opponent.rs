//! The engine as a player.

use rayon::prelude::*;

use super::Analysis;
use crate::game::{Level, Move, Outcome, Position, Value};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The opponent's ways to go wrong on their next turn. Any losing placement counts for more than the deadly gifts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pitfalls {
    losing_placements: usize,
    /// After the other placements.
    deadly_gifts: usize,
}

impl Level {
    /// Its name.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Novice => text!("level-name-novice"),
            Self::Casual => text!("level-name-casual"),
            Self::Strong => text!("level-name-strong"),
            Self::Perfect => text!("level-name-perfect"),
        }
    }

    /// What it sees, as its opponent is told.
    #[must_use]
    pub fn sight(self) -> Text {
        match self {
            Self::Novice => text!("level-sight-novice"),
            Self::Casual => text!("level-sight-casual"),
            Self::Strong => text!("level-sight-strong"),
            Self::Perfect => text!("level-sight-perfect"),
        }
    }

    /// Its move in `position`, unless the game is finished. `rng` picks among moves that it likes equally.
    ///
    /// ```
    /// use quarto_lab::game::{Cell, Move};
    /// use quarto_lab::{game::Level, progress::Progress, solver::Solver};
    ///
    /// let position = "f2ed/8ca3/.614/597.:b".parse()?;
    /// let play = Level::Novice.choose(&Solver::new(), position, &mut fastrand::Rng::new(), &Progress::default())?;
    /// assert_eq!(play, Some(Move::Place(Cell::at(0, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(
        self,
        solver: &Solver,
        position: Position,
        rng: &mut fastrand::Rng,
        progress: &Progress,
    ) -> Result<Option<Move>, Cancelled> {
        let analysis = Analysis::new(solver, position, progress)?;
        let perceived = analysis.moves.iter().map(|rated| (rated.play, self.perceived(position, rated.outcome)));
        let mut moves = all_best(perceived.collect());
        if self == Self::Perfect && analysis.outcome.value == Value::Draw && moves.len() > 1 {
            let rate = |play: Move| Ok((play, pitfalls(solver, position.after(play), progress)?));
            moves = all_best(moves.into_par_iter().map(rate).collect::<Result<_, _>>()?);
        }
        Ok(rng.choice(moves))
    }

    /// What it makes of a move of `position` that leads to `outcome`.
    fn perceived(self, position: Position, outcome: Outcome) -> Outcome {
        // Each placement follows a gift, and that of a piece in hand has been made.
        let moves_to_end = match position.hand() {
            Some(_) => 2 * outcome.distance - 1,
            None => 2 * outcome.distance,
        };
        let horizon = match self {
            Self::Novice => 1,
            Self::Casual => 3,
            Self::Strong => 8,
            Self::Perfect => u8::MAX,
        };
        if moves_to_end <= horizon { outcome } else { Outcome::draw(position) }
    }
}

fn all_best<T: Ord + Copy>(rated: Vec<(Move, T)>) -> Vec<Move> {
    let best = rated.iter().map(|&(_, worth)| worth).max();
    rated.into_iter().filter(|&(_, worth)| Some(worth) == best).map(|(play, _)| play).collect()
}

/// The pitfalls of a drawn `position`: the opponent's own if they hold a piece, else after the best drawing gift.
fn pitfalls(solver: &Solver, position: Position, progress: &Progress) -> Result<Pitfalls, Cancelled> {
    let mut found = Pitfalls::default();
    for (play, next) in position.children() {
        match (play, solver.try_value(next, progress)?) {
            (Move::Give(_), Value::Draw) => found = found.max(pitfalls(solver, next, progress)?),
            (Move::Give(_), _) => {}
            (Move::Place(_), Value::Loss) => found.losing_placements += 1,
            (Move::Place(_), _) => found.deadly_gifts += usize::from(next.pool().len() - next.safe_gifts().len()),
        }
    }
    Ok(found)
}
