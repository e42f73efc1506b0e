//! Changing the user's game, so that what it was can be brought back.

use std::path::PathBuf;
use std::sync::Arc;

use super::Lab;
use super::change::RemarkField;
use super::history::Memento;
use super::referee::{Mode, Referee};
use crate::game::{EnginePlayer, Game, Move, Piece, Player, Position, Remark, Spot};
use crate::generator::Seed;
use crate::language::text;
use crate::notation::Origin;
use crate::window::document::{Document, Hints};
use crate::window::navigation::Page;

impl Lab {
    pub(super) fn visit(&mut self, page: Page) {
        let is_left = page != self.referee.page();
        if is_left {
            self.keep_built_position();
        }
        self.navigation.go_to(page);
        match page {
            _ if !is_left => {}
            Page::Analyse => self.referee.set_mode(Mode::Analyse),
            Page::Play => self.referee.set_mode(Mode::Play),
            Page::Puzzles => self.referee.order_puzzle(self.preferences.puzzles.level()),
            Page::SetUp => self.referee.set_mode(Mode::SetUp(None)),
            // A match and an exercise go on in the other tabs. Anything else is there to be analysed.
            _ if self.referee.page() == Page::Puzzles => {}
            _ if self.referee.is_match_on() => self.referee.set_mode(Mode::Play),
            _ => self.referee.set_mode(Mode::Analyse),
        }
    }

    /// A position that was set up by hand is work too, though it has no move.
    pub(super) fn keep_built_position(&mut self) {
        if std::mem::take(&mut self.has_built) && !self.position().board().occupied().is_empty() {
            self.recent_games.keep(&self.referee.document().game, None);
        }
    }

    /// A position shown as γ(n, d) follows u0, until a move has been played from it.
    pub(super) fn set_seed(&mut self, seed: Seed) {
        let is_only_a_position = self.game().is_blank() && !self.referee.is_match_on();
        let follower = self.shown_gamma().filter(|_| seed != self.seed() && is_only_a_position);
        self.preferences.seed = seed;
        self.answers_mut().refresh();
        if let Some(origin) = follower {
            self.set_up(origin.fitted_to(seed));
        }
    }

    pub(super) fn set_up(&mut self, origin: Origin) {
        let position = match origin.position(self.seed()) {
            Ok(position) => position,
            Err(why) => return self.complain(text!("position-impossible", position = origin, cause = &why)),
        };
        let document = Document::new(Game::new(position), origin);
        // Stepping through values of n, d or u0 is a single step to undo.
        if self.document().game.is_blank() && self.document().is_generated() && document.is_generated() {
            self.referee.set_document(document);
        } else {
            self.replace(document);
        }
    }

    pub(super) fn new_game(&mut self) {
        let page = if self.referee.page() == Page::Play { Page::Play } else { Page::Analyse };
        self.replace(Document::of_game(Game::new(Position::start(self.rules()))));
        self.visit(page);
    }

    pub(super) fn replace(&mut self, document: Document) {
        self.keep_built_position();
        if document == *self.document() {
            self.referee.set_document(document);
        } else {
            self.record(Memento::Document(document));
        }
    }

    /// Whatever `edit` changes in the user's game is one step to undo.
    pub(super) fn edit_game(&mut self, edit: impl FnOnce(&mut Referee)) {
        let before = self.document().clone();
        edit(&mut self.referee);
        if before != *self.document() {
            self.remember(Memento::Document(before));
            self.keep_game(None);
        }
    }

    pub(super) fn keep_game(&mut self, typed_over: Option<&Arc<Game>>) {
        let document = self.referee.document();
        if document.is_own_work() {
            self.recent_games.keep(&document.game, typed_over);
        }
    }

    pub(super) fn play(&mut self, moves: &[Move]) {
        let mut played = Ok(());
        self.edit_game(|referee| played = referee.play(moves));
        if let Err(why) = played {
            self.complain(text!("move-impossible", cause = &why));
        }
    }

    pub(super) fn type_remark(&mut self, field: RemarkField, remark: Remark, types_on: bool) {
        let before = self.document().clone();
        let game = self.referee.game_mut();
        match field {
            RemarkField::Title => game.set_title(remark),
            RemarkField::Comment => game.set_comment(remark),
        }
        self.keep_game(Some(&before.game));
        if !types_on {
            self.remember(Memento::Document(before));
        }
    }

    pub(super) fn hold(&mut self, piece: Option<Piece>) {
        if let Mode::SetUp(_) = self.referee.mode() {
            self.referee.set_mode(Mode::SetUp(piece));
        }
    }

    pub(super) fn put(&mut self, piece: Piece, spot: Spot) {
        self.hold(None);
        match self.position().edited(piece, spot) {
            Ok(edited) if edited == self.position() => {}
            Ok(edited) => {
                self.record(Memento::Document(Document::of_game(Game::new(edited))));
                self.has_built = true;
            }
            Err(why) => self.complain(text!("edit-impossible", cause = &why)),
        }
    }

    pub(super) fn start_match(&mut self, start: Position, engine: Option<EnginePlayer>) {
        let mut game = Game::new(start);
        game.set_engine(engine);
        let mut document = Document::of_game(game);
        document.hints = Some(self.preferences.terms.hints);
        self.replace(document);
    }

    /// From the same start. From the empty board, the other side then chooses first.
    pub(super) fn rematch(&mut self) {
        let game = &self.document().game;
        let start = game.start();
        let changes_sides = start == Position::start(start.rules());
        let side = |side: Player| if changes_sides { side.opponent() } else { side };
        self.start_match(start, game.engine().map(|engine| EnginePlayer { side: side(engine.side), ..engine }));
    }

    pub(super) fn set_match(&mut self, hints: Option<Hints>) {
        let mut document = self.document().clone();
        document.hints = hints;
        self.replace(document);
        if hints.is_some() {
            self.referee.go_to(self.game().end());
            self.referee.set_mode(Mode::Play);
        }
    }

    /// The file is that of every state of the `saved` game, which may no longer be the current one.
    pub(super) fn set_file(&mut self, saved: &Document, file: PathBuf) {
        for state in self.game_history.documents().filter(|state| state.is_a_state_of(saved)) {
            state.file = Some(file.clone());
        }
        if self.document().is_a_state_of(saved) {
            self.referee.set_file(file);
        }
    }

    /// Whether all of `game` is in the current game, in a recent one, or in one that undoing would bring back.
    pub fn can_bring_back(&self, game: &Game) -> bool {
        self.document().game.holds(game) || self.recent_games.holds(game) || self.game_history.holds(game)
    }
}
