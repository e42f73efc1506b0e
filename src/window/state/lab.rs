//! The shared state, and what each change does to it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::change::{Change, SearchSetup};
use super::history::{History, Memento};
use super::notice::Notice;
use super::veil::Veil;
use crate::exam::{Part, Submission};
use crate::game::{Game, IllegalMove, Move, Position};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::document::Document;
use crate::window::page::Tab;
use crate::window::preferences::Preferences;
use crate::window::store::{Answers, Edit, RecentGames, Store, WindowState};

pub struct Lab {
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    document: Document,
    search_root: Option<Position>,
    recent_games: RecentGames,
    /// Those of each u0 that has been current.
    answers: HashMap<Seed, Answers>,
    /// The part that the last change typed in. Typing on in it is the same step to undo.
    typing: Option<Part>,
    revealed: HashSet<(Seed, Part)>,
    veil: Veil,
    /// One for each tab. That of the board also holds what other tabs have done to the game.
    histories: [History; 4],
    store: Store,
}

impl Lab {
    pub fn new(store: Store) -> Self {
        let WindowState { preferences, document } = store.latest().clone();
        let remarks = Some(store.remarks()).filter(|remarks| !remarks.is_empty());
        let mut lab = Self {
            notice: remarks.map(|remarks| Notice::Trouble(Text::paragraph(remarks.iter().cloned()))),
            recent_games: store.recent_games(),
            answers: HashMap::from([(preferences.seed, store.answers(preferences.seed))]),
            preferences,
            document,
            search_root: None,
            typing: None,
            revealed: HashSet::new(),
            veil: Veil::default(),
            histories: Default::default(),
            store,
        };
        if lab.document.is_own_work() && !lab.recent_games.holds(lab.game()) {
            lab.recent_games.keep(&lab.document.game);
        }
        lab.draw_veil();
        lab
    }

    pub const fn seed(&self) -> Seed {
        self.preferences.seed
    }

    pub const fn document(&self) -> &Document {
        &self.document
    }

    pub fn game(&self) -> &Game {
        &self.document.game
    }

    pub fn position(&self) -> Position {
        self.document.position()
    }

    pub const fn search(&self) -> SearchSetup {
        SearchSetup { root: self.search_root, settings: self.preferences.search }
    }

    pub const fn recent_games(&self) -> &RecentGames {
        &self.recent_games
    }

    pub fn answers(&self) -> &Answers {
        &self.answers[&self.seed()]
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
    }

    /// Takes in the games and the answers of other windows.
    pub fn refresh(&mut self) {
        self.recent_games.refresh();
        self.answers_mut().refresh();
    }

    /// Puts among the recent games one that is about to be overwritten.
    pub fn rescue(&mut self, game: Game) {
        if !self.recent_games.holds(&game) {
            self.recent_games.keep(&Arc::new(game));
        }
    }

    pub fn keep(&mut self) {
        self.store.keep(&self.preferences, &self.document);
    }

    /// Makes `change`, which the user asked for in `tab`.
    pub fn apply(&mut self, change: Change, tab: Tab) {
        let typing = self.typing;
        if !matches!(change, Change::EnginePlays(_)) {
            self.move_on();
        }
        match change {
            Change::Seed(seed) => self.set_seed(seed, tab),
            Change::SetUp(origin) => self.set_up(origin, tab),
            Change::NewGame => self.replace(Document::of_game(Game::new(Position::START)), tab),
            Change::OpenGame(document) => {
                self.replace(document, tab);
                self.preferences.engine = None;
            }
            Change::SavedAs(path) => self.document.file = Some(path),
            Change::Play(moves) => self.edit_game(tab, |game| moves.iter().try_for_each(|&play| game.play(play))),
            Change::EnginePlays(play) => self.play_for_engine(play),
            Change::GoTo(step) => Arc::make_mut(&mut self.document.game).go_to(step),
            Change::PromoteLine => self.rearrange_game(tab, Game::promote),
            Change::DeleteMove => self.rearrange_game(tab, Game::delete_current),
            Change::Search(setup) if setup == self.search() => {}
            Change::Search(setup) => self.record(Memento::Search(setup), Tab::Search),
            Change::TypeAnswer(part, text) => self.type_answer(part, text, typing == Some(part)),
            Change::LoadAnswers(loaded) => {
                let mut merged = self.answers().current().clone();
                merged.merge(&loaded);
                self.replace_answers(merged);
            }
            Change::RestoreAnswers(earlier) => self.replace_answers(earlier),
            Change::Reveal(part) => self.revealed.extend([(self.seed(), part)]),
            Change::Undo => self.undo(tab),
            Change::Redo => self.redo(tab),
            Change::Practice(is_on) => self.preferences.practice = is_on,
            Change::Hints(is_on) => self.preferences.hints = is_on,
            Change::Engine(side) => self.preferences.engine = side,
            Change::Level(level) => self.preferences.level = level,
            Change::Labels(labels) => self.preferences.labels = labels,
            Change::Look(look) => self.preferences.look = look,
            Change::Language(language) => self.preferences.language = language,
        }
        self.draw_veil();
    }

    fn draw_veil(&mut self) {
        let seed = self.seed();
        let is_practised = |part: &Part| self.preferences.practice && !self.revealed.contains(&(seed, *part));
        let game = (!self.preferences.hints).then(|| self.game());
        self.veil = Veil::new(game, Part::all().filter(is_practised).collect(), seed);
    }

    fn answers_mut(&mut self) -> &mut Answers {
        let seed = self.seed();
        self.answers.entry(seed).or_insert_with(|| self.store.answers(seed))
    }

    /// A position shown as γ(n, ℓ) follows u0, until a move has been played from it.
    fn set_seed(&mut self, seed: Seed, tab: Tab) {
        let follower = self.document.shown_gamma(self.seed()).filter(|_| seed != self.seed() && self.game().is_empty());
        self.preferences.seed = seed;
        self.answers_mut().refresh();
        if let Some(origin) = follower {
            self.set_up(origin.fitted_to(seed), tab);
        }
    }

    fn set_up(&mut self, origin: Origin, tab: Tab) {
        let position = match origin.position(self.seed()) {
            Ok(position) => position,
            Err(why) => return self.complain(text!("position-impossible", position = origin, cause = &why)),
        };
        let document = Document { game: Arc::new(Game::new(position)), origin, file: None };
        // Stepping through one generated game, or through values of u0, is a single step to undo.
        if self.game().is_empty() && origin.n().is_some() && origin.n() == self.document.origin.n() {
            self.document = document;
        } else {
            self.replace(document, tab);
        }
        // Looking at a position is not an invitation to the engine to move in it.
        self.preferences.engine = None;
    }

    fn replace(&mut self, document: Document, tab: Tab) {
        if document != self.document {
            self.record(Memento::Document(document), tab);
        }
    }

    fn edit_game(&mut self, tab: Tab, edit: impl FnOnce(&mut Game) -> Result<(), IllegalMove>) {
        let mut document = self.document.clone();
        match edit(Arc::make_mut(&mut document.game)) {
            Ok(()) => self.replace(document, tab),
            Err(why) => self.complain(text!("move-impossible", cause = &why)),
        }
    }

    fn rearrange_game(&mut self, tab: Tab, rearrange: fn(&mut Game)) {
        let mut document = self.document.clone();
        rearrange(Arc::make_mut(&mut document.game));
        self.replace(document, tab);
    }

    fn play_for_engine(&mut self, play: Move) {
        match Arc::make_mut(&mut self.document.game).play(play) {
            Ok(()) => self.recent_games.keep(&self.document.game),
            Err(why) => {
                self.preferences.engine = None;
                self.complain(text!("engine-cannot-go-on", cause = &why));
            }
        }
    }

    fn type_answer(&mut self, part: Part, text: String, types_on: bool) {
        let mut submission = self.answers().current().clone();
        if !types_on {
            let before = Memento::Answers(self.seed(), submission.clone());
            self.histories[Tab::Sheet as usize].remember(before);
        }
        submission.set(part, text);
        self.answers_mut().set(&submission, if types_on { Edit::TypedOn } else { Edit::Typed });
        self.typing = Some(part);
    }

    fn replace_answers(&mut self, submission: Submission) {
        if submission != *self.answers().current() {
            self.record(Memento::Answers(self.seed(), submission), Tab::Sheet);
        }
    }

    /// Puts `new` in place, as one step to undo in `tab`.
    fn record(&mut self, new: Memento, tab: Tab) {
        let before = self.swap(new, tab);
        self.histories[tab as usize].remember(before);
    }

    fn undo(&mut self, tab: Tab) {
        if let Some(earlier) = self.histories[tab as usize].past.pop_back() {
            let undone = self.swap(earlier, tab);
            self.histories[tab as usize].future.push(undone);
        }
    }

    fn redo(&mut self, tab: Tab) {
        if let Some(later) = self.histories[tab as usize].future.pop() {
            let redone = self.swap(later, tab);
            self.histories[tab as usize].past.push_back(redone);
        }
    }

    /// Puts `memento` in place, keeps it on disk, and returns what it has replaced.
    fn swap(&mut self, memento: Memento, tab: Tab) -> Memento {
        match memento {
            Memento::Document(document) => {
                let before = Memento::Document(std::mem::replace(&mut self.document, document));
                if self.document.is_own_work() {
                    self.recent_games.keep(&self.document.game);
                }
                if tab != Tab::Board {
                    self.histories[Tab::Board as usize].remember(before.clone());
                }
                before
            }
            Memento::Search(setup) => {
                let before = self.search();
                self.search_root = setup.root;
                self.preferences.search = setup.settings;
                Memento::Search(before)
            }
            Memento::Answers(seed, submission) => {
                // What is undone must be in sight.
                self.set_seed(seed, Tab::Board);
                let before = self.answers().current().clone();
                self.answers_mut().set(&submission, Edit::Replaced);
                Memento::Answers(seed, before)
            }
        }
    }
}
