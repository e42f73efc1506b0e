//! The current game, and where it came from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game::{Game, Position, StepId};
use crate::generator::Seed;
use crate::notation::Origin;

#[derive(Clone)]
pub struct Document {
    pub game: Arc<Game>,
    /// How its start was asked for.
    pub origin: Origin,
    /// The file that it was opened from or saved to.
    pub file: Option<PathBuf>,
    /// Shared with its clones, which are the earlier and later states of the same game.
    lineage: Arc<()>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.origin == other.origin && self.file == other.file
    }
}

impl Document {
    /// The game of a first start.
    pub fn sample() -> Self {
        Self::of_game(include_str!("../../assets/welcome.quarto").parse().expect("the sample game is tested"))
    }

    pub fn new(game: Game, origin: Origin) -> Self {
        Self { game: Arc::new(game), origin, file: None, lineage: Arc::default() }
    }

    pub fn of_game(game: Game) -> Self {
        let start = game.position_at(StepId::START);
        Self::new(game, Origin::Fixed(start))
    }

    pub fn with_file(self, file: Option<PathBuf>) -> Self {
        Self { file, ..self }
    }

    pub fn is_a_state_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lineage, &other.lineage)
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// Whether it has moves, and is not merely the sample.
    pub fn is_own_work(&self) -> bool {
        let sample = Self::sample().game;
        let is_sample = sample.holds(&self.game) && self.game.holds(&sample);
        !self.game.is_empty() && !is_sample
    }

    /// The γ(n, ℓ) that the game starts from under `seed`, if that start is the position being looked at.
    pub fn shown_gamma(&self, seed: Seed) -> Option<Origin> {
        let is_at_start = self.game.current() == StepId::START;
        let is_generated = self.origin.n().is_some() && self.origin.position(seed) == Ok(self.position());
        (is_at_start && is_generated).then_some(self.origin)
    }
}
