//! The recent games. Every line that was ever on the board is in one of them, until it is among the oldest.

use std::io;
use std::sync::Arc;

use super::shelf::{Shelf, Slot};
use crate::game::Game;

pub struct RecentGame {
    pub slot: Slot,
    pub game: Arc<Game>,
}

pub struct RecentGames {
    shelf: Shelf,
    /// The oldest first.
    games: Vec<RecentGame>,
}

impl RecentGames {
    pub const LIMIT: usize = 500;

    pub(super) fn open(shelf: Shelf) -> Self {
        let mut recent = Self { shelf, games: Vec::new() };
        recent.refresh();
        recent
    }

    pub(super) fn import(shelf: &Shelf, slot: Slot, game: &Game) -> io::Result<()> {
        shelf.put_now(slot, &game.to_string())
    }

    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = &RecentGame> {
        self.games.iter().rev()
    }

    /// Takes in what other windows have kept.
    pub fn refresh(&mut self) {
        let read = |(slot, text): (Slot, String)| Some(RecentGame { slot, game: Arc::new(text.parse().ok()?) });
        let found: Vec<RecentGame> = self.shelf.unseen().into_iter().filter_map(read).collect();
        self.games.retain(|known| !found.iter().any(|new| new.game.holds(&known.game)));
        self.games.extend(found);
        self.games.sort_by_key(|recent| recent.slot);
    }

    pub fn holds(&self, game: &Game) -> bool {
        game.is_blank() || self.games.iter().any(|recent| recent.game.holds(game))
    }

    /// Makes `game` the newest, in place of those that it continues. A part of a game that is kept adds nothing.
    pub fn keep(&mut self, game: &Arc<Game>) {
        self.revise(game, game);
    }

    /// The same for a game whose remarks have been rewritten. It takes the place of what it was `before`, too.
    pub fn revise(&mut self, before: &Game, game: &Arc<Game>) {
        let is_replaced = |recent: &RecentGame| game.holds(&recent.game) || before.holds(&recent.game);
        let is_larger = |recent: &RecentGame| recent.game.holds(game) && !is_replaced(recent);
        if game.is_blank() || self.games.iter().any(is_larger) {
            return;
        }
        let replaced = self.games.extract_if(.., |recent| is_replaced(recent));
        let mut superseded: Vec<Slot> = replaced.map(|recent| recent.slot).collect();
        let slot = self.shelf.next_slot();
        self.games.push(RecentGame { slot, game: Arc::clone(game) });
        let excess = self.games.len().saturating_sub(Self::LIMIT);
        superseded.extend(self.games.drain(..excess).map(|recent| recent.slot));
        self.shelf.put(slot, game.to_string(), &superseded);
    }
}
