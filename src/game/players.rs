//! Who plays a game, when it is not two people.

use serde::{Deserialize, Serialize};

use super::Player;

/// The side that the engine plays in a game, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnginePlayer {
    /// Its side.
    pub side: Player,
    /// Its level.
    pub level: Level,
}

/// How far ahead the engine looks. Beyond that, every move looks like a draw to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Completes a line when it can, and gives pieces blindly.
    Novice,
    /// Also sees what the opponent can complete with the next piece.
    Casual,
    /// Sees four placements ahead.
    Strong,
    /// Sees to the end.
    Perfect,
}

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 4] = [Self::Novice, Self::Casual, Self::Strong, Self::Perfect];

    /// How a saved game spells it, in every language.
    #[must_use]
    pub const fn keyword(self) -> &'static str {
        ["novice", "casual", "strong", "perfect"][self as usize]
    }
}
