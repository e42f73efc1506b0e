//! Changing the game in sight, which is the user's own unless a study stands in for it.

use std::sync::Arc;

use super::change::RemarkField;
use super::history::Memento;
use super::lab::Lab;
use super::study::{Ending, Goal};
use crate::game::{Game, IllegalMove, Move, Player, Position, Remark, StepId};
use crate::language::text;
use crate::window::document::Document;
use crate::window::page::Tab;
use crate::window::preferences::Hints;

impl Lab {
    /// Those in force, which are not always those that the user has chosen.
    pub fn hints(&self) -> Hints {
        if self.study.open_exercise().is_some() {
            Hints::Off
        } else if !self.shows_own_game() || self.study.is_reviewing {
            Hints::Moves
        } else {
            self.preferences.hints
        }
    }

    /// The games whose values are hidden until they end. A puzzle does not unveil the one that waits behind it.
    pub(super) fn veiled_games(&self) -> impl Iterator<Item = &Game> {
        let is_in_puzzle = self.study.exercise.as_ref().is_some_and(|exercise| matches!(exercise.goal, Goal::Win(_)));
        let is_own_hidden = self.preferences.hints != Hints::Moves && !self.study.is_reviewing;
        let waiting = (is_in_puzzle && is_own_hidden).then_some(&*self.document.game);
        let is_over = self.shows_own_game() && self.game().is_played_out();
        let in_sight = (self.hints() != Hints::Moves && !is_over).then(|| self.game());
        in_sight.into_iter().chain(waiting)
    }

    /// The side that is called the engine.
    pub fn engine(&self) -> Option<Player> {
        self.study.exercise.as_ref().map(|exercise| exercise.user().opponent()).or(self.preferences.engine)
    }

    pub(super) fn set_hints(&mut self, hints: Hints) {
        if hints == Hints::Off {
            self.study.demonstration = None;
            self.study.exercise.take_if(|exercise| exercise.ending.is_some());
            self.preferences.open_lines = false;
        } else if self.study.exercise.is_some() {
            return self.study.end(Ending::Revealed, &mut self.preferences.puzzles);
        }
        self.study.is_reviewing = false;
        self.preferences.hints = hints;
    }

    /// From the same start. From the empty board, the other side then chooses first.
    pub(super) fn rematch(&mut self, tab: Tab) {
        let start = self.document.game.start();
        if start == Position::start(start.rules()) {
            self.preferences.engine = self.preferences.engine.map(Player::opponent);
        }
        self.replace(Document::new(Game::new(start), self.document.origin), tab);
    }

    pub(super) fn go_to(&mut self, step: StepId) {
        self.study.game_mut().unwrap_or_else(|| Arc::make_mut(&mut self.document.game)).go_to(step);
    }

    pub(super) fn edit_game(&mut self, tab: Tab, edit: impl FnOnce(&mut Game) -> Result<(), IllegalMove>) {
        let mut edited = self.game().clone();
        match (edit(&mut edited), self.study.game_mut()) {
            (Err(why), _) => self.complain(text!("move-impossible", cause = &why)),
            (Ok(()), Some(game)) => *game = edited,
            (Ok(()), None) => self.replace(self.document.continued(edited), tab),
        }
    }

    pub(super) fn rearrange_game(&mut self, tab: Tab, rearrange: fn(&mut Game)) {
        self.edit_game(tab, |game| {
            rearrange(game);
            Ok(())
        });
    }

    pub(super) fn play_for_engine(&mut self, play: Move) {
        if !self.shows_own_game() {
            return self.edit_game(Tab::Board, |game| game.play(play));
        }
        match Arc::make_mut(&mut self.document.game).play(play) {
            Ok(()) => self.recent_games.keep(&self.document.game),
            Err(why) => {
                self.preferences.engine = None;
                self.complain(text!("engine-cannot-go-on", cause = &why));
            }
        }
    }

    /// A study has no history: undoing there goes back to the user's last turn, and an exercise forgets that try.
    pub(super) fn take_back(&mut self) {
        let game = self.game();
        let is_users = |&&[before, _]: &&[StepId; 2]| Some(game.position_at(before).player()) != self.engine();
        let Some(&[before, tried]) = game.path().array_windows().rfind(is_users) else { return };
        if self.study.open_exercise().is_some() {
            self.go_to(tried);
            self.rearrange_game(Tab::Board, Game::delete_current);
        }
        self.go_to(before);
    }

    /// Ends the match, until undoing brings its game back.
    pub(super) fn dismiss_engine(&mut self) {
        if let Some(side) = self.preferences.engine.take() {
            self.interrupted_match = Some((self.document.clone(), side));
        }
    }

    pub(super) fn type_remark(&mut self, field: RemarkField, remark: Remark, types_on: bool) {
        let before = self.document.clone();
        let game = Arc::make_mut(&mut self.document.game);
        match field {
            RemarkField::Title => game.set_title(remark),
            RemarkField::Comment => game.set_comment(remark),
        }
        if self.document.is_own_work() {
            self.recent_games.revise(&before.game, &self.document.game);
        }
        if !types_on {
            self.histories[Tab::Board as usize].remember(Memento::Document(before));
        }
        self.typing_remark = Some(field);
    }
}
