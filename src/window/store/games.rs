//! The recent games. Every line that was ever on the board is in one of them, until it is among the oldest.

use std::sync::Arc;

use super::versions::{VersionFolder, Work};
use super::writer::Unreadable;
use crate::game::Game;
use crate::language::Text;
use crate::notation::{GameError, GameFault};

pub type RecentGames = VersionFolder<Arc<Game>>;

impl Work for Arc<Game> {
    const EXTENSION: &str = "quarto";
    const LIMIT: usize = RecentGames::LIMIT;

    fn read(text: &str) -> Result<Self, Unreadable> {
        match text.parse() {
            Ok(game) => Ok(Self::new(game)),
            Err(GameError { fault: GameFault::Version(version), .. }) if version.parse::<u32>().is_ok() => {
                Err(Unreadable::Newer)
            }
            Err(why) => Err(Unreadable::Damaged(Text::from(&why))),
        }
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn holds(&self, other: &Self) -> bool {
        Game::holds(self, other)
    }
}

impl RecentGames {
    pub const LIMIT: usize = 500;

    pub fn holds(&self, game: &Game) -> bool {
        self.newest_first().any(|recent| Game::holds(&recent.work, game))
    }

    /// A part of a game that is kept adds nothing.
    pub fn keep(&mut self, game: &Arc<Game>, typed_over: Option<&Arc<Game>>) {
        let is_larger = |kept: &Arc<Game>| {
            kept.holds(game) && !game.holds(kept) && !typed_over.is_some_and(|draft| draft.holds(kept))
        };
        if !self.newest_first().any(|recent| is_larger(&recent.work)) {
            self.add(Arc::clone(game), typed_over);
        }
    }
}
