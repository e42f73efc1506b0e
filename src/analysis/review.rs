//! The mistakes of a game.

use super::{Analysis, RatedMove};
use crate::game::{Game, Player, Position, StepId};

/// A move that lowered the value for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The place that it led to.
    pub step: StepId,
    /// The position that it was played from.
    pub from: Position,
    /// The move, with what it leads to.
    pub played: RatedMove,
    /// The best move there.
    pub best: RatedMove,
}

/// The mistakes on the way to a place in a game.
///
/// ```
/// use quarto_lab::analysis::{Analysis, Review};
/// use quarto_lab::game::{Game, Player};
/// use quarto_lab::{progress::Progress, solver::Solver};
///
/// let game = Game::from_line("0@0 1@1 2@2 3@3")?;
/// let analyse = |position| Analysis::new(&Solver::new(), position, &Progress::default()).ok();
/// let review = Review::of(&game, analyse).unwrap();
/// assert_eq!(review.turning_point().unwrap().player(), Player::Gauche);
/// # Ok::<(), quarto_lab::notation::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first comes first.
    pub mistakes: Vec<Mistake>,
}

impl Mistake {
    /// The move that led to `step`, if it is one. `analysis` is that of the position before it.
    #[must_use]
    pub fn at(game: &Game, step: StepId, analysis: &Analysis) -> Option<Self> {
        let (_, play) = game.arrival(step)?;
        let best = analysis.better_than(play)?;
        let played = RatedMove { play, outcome: analysis.outcome_of(play)? };
        Some(Self { step, from: analysis.position, played, best })
    }

    /// Who made it.
    #[must_use]
    pub fn player(self) -> Player {
        self.from.player()
    }
}

impl Review {
    /// Up to the current place of `game`, if `analysis_of` knows every position on the way.
    pub fn of<A: std::borrow::Borrow<Analysis>>(
        game: &Game,
        mut analysis_of: impl FnMut(Position) -> Option<A>,
    ) -> Option<Self> {
        let mut mistakes = Vec::new();
        for &[before, step] in game.path().array_windows() {
            let analysis = analysis_of(game.position_at(before))?;
            mistakes.extend(Mistake::at(game, step, analysis.borrow()));
        }
        Some(Self { mistakes })
    }

    /// The last mistake, after which the result never changed.
    #[must_use]
    pub fn turning_point(&self) -> Option<Mistake> {
        self.mistakes.last().copied()
    }

    /// Those of one side.
    pub fn by(&self, player: Player) -> impl Iterator<Item = Mistake> {
        self.mistakes.iter().copied().filter(move |mistake| mistake.player() == player)
    }
}
