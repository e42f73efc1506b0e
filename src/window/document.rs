//! The current game, and where it came from.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::game::{Game, Position, StepId};
use crate::generator::Seed;
use crate::notation::Origin;

static SAMPLE: LazyLock<Game> =
    LazyLock::new(|| include_str!("../../assets/welcome.quarto").parse().expect("the sample game is tested"));

#[derive(Clone)]
pub struct Document {
    pub game: Arc<Game>,
    /// How its start was asked for.
    pub origin: Origin,
    /// The file that it was opened from or saved to.
    pub file: Option<PathBuf>,
    /// Those that were chosen at Start, if it is being played as a match.
    pub hints: Option<Hints>,
    /// Shared with its clones, which are the earlier and later states of the same game.
    lineage: Arc<()>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.origin == other.origin && self.file == other.file && self.hints == other.hints
    }
}

impl Document {
    /// The game of a first start.
    pub fn sample() -> Self {
        Self::of_game(SAMPLE.clone())
    }

    pub fn new(game: Game, origin: Origin) -> Self {
        Self { game: Arc::new(game), origin, file: None, hints: None, lineage: Arc::default() }
    }

    pub fn of_game(game: Game) -> Self {
        let start = game.start();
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

    /// The hints of its match, until that is over.
    pub fn hints_in_force(&self) -> Option<Hints> {
        self.hints.filter(|_| !self.game.position_at(self.game.end()).is_finished())
    }

    fn is_sample(&self) -> bool {
        SAMPLE.holds(&self.game) && self.game.holds(&SAMPLE)
    }

    /// Whether it has moves or remarks, and is not merely the sample.
    pub fn is_own_work(&self) -> bool {
        !self.game.is_blank() && !self.is_sample()
    }

    /// Whether its start was asked for as a γ(n, ℓ).
    pub const fn is_generated(&self) -> bool {
        self.origin.n().is_some()
    }

    /// The γ(n, ℓ) that the game starts from under `seed`, if that start is the position being looked at.
    pub fn shown_gamma(&self, seed: Seed) -> Option<Origin> {
        let is_at_start = self.game.current() == StepId::START;
        let is_under_seed = self.is_generated() && self.origin.position(seed) == Ok(self.position());
        (is_at_start && is_under_seed).then_some(self.origin)
    }
}

/// How much is told of a game while it is played.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hints {
    Off,
    /// The outcome of the position, and not those of its moves.
    Outcome,
    Moves,
}
