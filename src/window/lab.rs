//! What all the tabs share: u0, the current game, the settings, jobs, dialogs and the status line.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui;
use serde::{Deserialize, Serialize};

use super::Tab;
use super::document::{Document, History};
use super::file_dialog::FileDialog;
use super::job::Jobs;
use super::theme::Look;
use crate::analysis::Level;
use crate::drawing::Labels;
use crate::exam::Submission;
use crate::game::{Game, Move, Player, Position, StepId};
use crate::generator::Seed;
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::trace;

/// All that survives a restart, but for the game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    #[serde(rename = "u0")]
    pub seed: Seed,
    pub tab: Tab,
    pub look: Look,
    pub window_size: [f32; 2],
    pub zoom: f32,
    pub labels: Labels,
    pub hints: bool,
    /// The side that the engine plays.
    pub engine: Option<Player>,
    pub level: Level,
    pub search: trace::Settings,
    pub practice: bool,
    /// What was typed in practice, for each u0.
    pub answers: BTreeMap<Seed, Submission>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: Seed::EXAMPLE,
            tab: Tab::Board,
            look: Look::System,
            window_size: [1280.0, 800.0],
            zoom: 1.0,
            labels: Labels::default(),
            hints: true,
            engine: None,
            level: Level::Casual,
            search: trace::Settings { max_nodes: 10_000_000, ..Default::default() },
            practice: false,
            answers: BTreeMap::new(),
        }
    }
}

pub(super) enum Notice {
    News(String),
    Trouble(String),
}

/// Which view each tab shows. Links from other tabs set these.
#[derive(Default)]
pub(super) struct Views {
    pub symmetry: super::symmetry::View,
    pub search: super::search::View,
    pub sheet: super::sheet::View,
}

pub(super) struct Lab {
    pub views: Views,
    pub settings: Settings,
    pub jobs: Jobs,
    pub dialog: Option<FileDialog>,
    pub notice: Option<Notice>,
    /// A position that another tab has asked the Search tab to search.
    pub search_request: Option<Position>,
    document: Document,
    history: History,
}

impl Lab {
    pub fn new(context: &egui::Context, settings: Settings, document: Document) -> Self {
        let (jobs, history) = (Jobs::new(context), History::default());
        Self {
            views: Views::default(),
            settings,
            jobs,
            dialog: None,
            notice: None,
            search_request: None,
            document,
            history,
        }
    }

    pub fn seed(&self) -> Seed {
        self.settings.seed
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.document.game)
    }

    pub fn position(&self) -> Position {
        self.document.position()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::News(news.into()));
    }

    pub fn complain(&mut self, trouble: impl Into<String>) {
        self.notice = Some(Notice::Trouble(trouble.into()));
    }

    /// Changes u0. A position shown as γ(n, ℓ) follows.
    pub fn set_seed(&mut self, seed: Seed) {
        let gamma = self.document.shown_gamma(self.seed()).filter(|_| seed != self.seed());
        self.settings.seed = seed;
        if let Some(origin) = gamma {
            self.set_up(origin.fitted_to(seed));
        }
    }

    /// Starts a game with no moves from `origin`. Returns whether the rules allow that position.
    pub fn set_up(&mut self, origin: Origin) -> bool {
        let position = origin.position(self.seed()).inspect_err(|why| self.complain(format!("{origin}: {why}")));
        let Ok(position) = position else { return false };
        let document = Document { game: Arc::new(Game::new(position)), origin };
        // Stepping through one generated game, or through values of u0, is a single step to undo.
        if self.document.game.is_empty() && origin.n().is_some() && origin.n() == self.document.origin.n() {
            self.document = document;
        } else {
            self.replace(document);
        }
        // Looking at a position is not an invitation to the engine to move in it.
        self.settings.engine = None;
        true
    }

    /// Makes `origin` the current position and shows it in `tab`.
    pub fn open(&mut self, origin: Origin, tab: Tab) {
        if self.set_up(origin) {
            if tab == Tab::Symmetry {
                self.views.symmetry = Default::default();
            }
            self.settings.tab = tab;
            self.search_request = (tab == Tab::Search).then(|| self.position());
        }
    }

    /// Puts another game in the place of the current one, which can be had back by undoing.
    pub fn replace(&mut self, document: Document) {
        if document != self.document {
            self.history.remember(std::mem::replace(&mut self.document, document));
            self.notice = None;
        }
    }

    /// Changes the game, as one step to undo.
    pub fn edit_game(&mut self, change: impl FnOnce(&mut Game)) {
        let mut document = self.document.clone();
        change(Arc::make_mut(&mut document.game));
        self.replace(document);
    }

    /// Plays `moves` as one step to undo. Returns whether they were all possible.
    pub fn play(&mut self, moves: &[Move]) -> bool {
        let mut played = Ok(());
        self.edit_game(|game| played = moves.iter().try_for_each(|&play| game.play(play)));
        played.inspect_err(|why| self.complain(format!("That move is not possible: {why}."))).is_ok()
    }

    /// Changes the game as part of the step before: the engine's moves are undone with the user's.
    pub fn extend_game<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        change(Arc::make_mut(&mut self.document.game))
    }

    pub fn go_to(&mut self, step: StepId) {
        self.extend_game(|game| game.go_to(step));
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.document);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.document);
    }

    /// Whether the value of `position` must stay hidden: hints are off, and the game holds it or an image of it.
    pub fn hides(&self, position: Position) -> bool {
        let class = |position: Position| normal_form(position.board().into()).position;
        let wanted = (!self.settings.hints).then(|| class(position));
        wanted.is_some_and(|wanted| self.document.game.positions().any(|own| class(own) == wanted))
    }
}
