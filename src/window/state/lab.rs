//! The shared state.

use std::collections::{HashMap, HashSet};

use super::change::{ClassField, RemarkField};
use super::history::History;
use super::notice::Notice;
use super::search::SearchSetup;
use super::study::Study;
use super::veil::{Secrets, Veil};
use crate::drawing::Labels;
use crate::exam::{Paper, PaperCode, Part, Task};
use crate::game::{Game, Player, Position, Rules};
use crate::generator::Seed;
use crate::language::Text;
use crate::notation::Origin;
use crate::window::document::Document;
use crate::window::page::Tab;
use crate::window::preferences::{Hints, Preferences};
use crate::window::store::{Answers, Classes, RecentGames, Store, WindowState};

pub struct Lab {
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    pub(super) document: Document,
    pub(super) study: Study,
    /// The last game against the engine that another position has replaced, and the side that the engine had.
    pub(super) interrupted_match: Option<(Document, Player)>,
    /// Whether the Board tab has the exam's controls unfolded.
    pub(super) shows_exam: bool,
    pub(super) search: SearchSetup,
    pub(super) recent_games: RecentGames,
    /// Those of each paper and u0 that has been current.
    answers: HashMap<(PaperCode, Seed), Answers>,
    /// The part that the last change typed in. Typing on in it is the same step to undo.
    pub(super) typing: Option<Part>,
    pub(super) classes: Classes,
    /// Those of the other papers that have been current.
    pub(super) other_classes: HashMap<PaperCode, Classes>,
    /// The same as `typing`, for a row of the class.
    pub(super) typing_in_class: Option<(usize, ClassField)>,
    pub(super) typing_remark: Option<RemarkField>,
    pub(super) revealed: HashSet<(Seed, Task)>,
    veil: Veil,
    /// One for each tab. That of the board also holds what other tabs have done to the game.
    pub(super) histories: [History; 4],
    store: Store,
}

impl Lab {
    pub fn new(store: Store) -> Self {
        let WindowState { preferences, document } = store.latest().clone();
        let remarks = Some(store.remarks()).filter(|remarks| !remarks.is_empty());
        let mut lab = Self {
            notice: remarks.map(|remarks| Notice::Trouble(Text::paragraph(remarks.iter().cloned()))),
            recent_games: store.recent_games(),
            answers: HashMap::new(),
            classes: store.classes(&preferences.paper),
            other_classes: HashMap::new(),
            search: SearchSetup::new(preferences.search),
            study: Study::default(),
            interrupted_match: None,
            shows_exam: document.is_generated(),
            typing_remark: None,
            preferences,
            document,
            typing: None,
            typing_in_class: None,
            revealed: HashSet::new(),
            veil: Veil::default(),
            histories: Default::default(),
            store,
        };
        if lab.document.is_own_work() && !lab.recent_games.holds(lab.game()) {
            lab.recent_games.keep(&lab.document.game);
        }
        lab.answers_mut().refresh();
        lab.draw_veil();
        lab
    }

    pub const fn seed(&self) -> Seed {
        self.preferences.seed
    }

    pub const fn paper(&self) -> &Paper {
        &self.preferences.paper
    }

    pub const fn document(&self) -> &Document {
        &self.document
    }

    /// The game in sight: that of a study, or else the user's own.
    pub fn game(&self) -> &Game {
        self.study.game().unwrap_or(&self.document.game)
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn shows_own_game(&self) -> bool {
        self.study.game().is_none()
    }

    pub const fn study(&self) -> &Study {
        &self.study
    }

    /// The γ(n, ℓ) that is the position in sight, if it was asked for as one.
    pub fn shown_gamma(&self) -> Option<Origin> {
        self.document.shown_gamma(self.seed()).filter(|_| self.shows_own_game())
    }

    pub const fn shows_exam(&self) -> bool {
        self.shows_exam
    }

    /// A cell always shows its number.
    pub const fn labels(&self) -> Labels {
        Labels { cell_numbers: true, ..self.preferences.labels }
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub const fn search(&self) -> SearchSetup {
        self.search
    }

    pub const fn recent_games(&self) -> &RecentGames {
        &self.recent_games
    }

    pub fn answers(&self) -> &Answers {
        &self.answers[&(self.paper().code(), self.seed())]
    }

    pub const fn classes(&self) -> &Classes {
        &self.classes
    }

    pub const fn veil(&self) -> &Veil {
        &self.veil
    }

    pub const fn history(&self, tab: Tab) -> &History {
        &self.histories[tab as usize]
    }

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub fn tell(&mut self, news: Text) {
        self.notice = Some(Notice::news(news));
    }

    pub fn complain(&mut self, trouble: Text) {
        self.notice = Some(Notice::Trouble(trouble));
    }

    /// The user has turned to something else: the last message no longer applies, and a run of typing is over.
    pub fn move_on(&mut self) {
        self.notice = None;
        self.typing = None;
        self.typing_in_class = None;
        self.typing_remark = None;
    }

    /// Takes in the games and the answers of other windows.
    pub fn refresh(&mut self) {
        self.recent_games.refresh();
        self.answers_mut().refresh();
    }

    pub fn keep(&mut self) {
        self.store.keep(&self.preferences, &self.document);
    }

    pub(super) fn draw_veil(&mut self) {
        let seed = self.seed();
        let paper = self.paper().clone();
        let is_practised =
            |&part: &Part| self.preferences.practice && !self.revealed.contains(&(seed, paper.task(part)));
        let parts = Part::all().filter(is_practised).collect();
        let boards = self.veiled_games().flat_map(Game::positions).map(|position| position.board()).collect();
        self.veil.hide(Secrets { boards, paper, seed, parts });
        self.veil.tells_outcome = self.hints() == Hints::Outcome;
    }

    pub(super) fn answers_mut(&mut self) -> &mut Answers {
        let seed = self.seed();
        let code = self.paper().code();
        self.answers.entry((code, seed)).or_insert_with(|| self.store.answers(code, seed))
    }
}
