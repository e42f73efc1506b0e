//! What all the tabs share. Views read it, and it changes only before or after they are drawn.

mod analyses;
mod change;
mod exam;
mod exercise;
mod game;
mod history;
mod referee;
mod search;
mod veil;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use self::change::Typing;
use self::history::History;
use self::search::Lesson;
use self::veil::Secrets;
use crate::drawing::Labels;
use crate::exam::{Paper, PaperCode, Part, Task};
use crate::game::{Game, Position, Rules};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::document::{Document, Hints};
use crate::window::job::Jobs;
use crate::window::navigation::{Navigation, Page, Tab};
use crate::window::preferences::Preferences;
use crate::window::store::{Answers, Classes, RecentGames, Store, WindowState};

pub use change::{Change, ClassField, RemarkField};
pub use exercise::{Ending, Exercise, Goal};
pub use referee::{Mode, Referee};
pub use search::SearchSetup;
pub use veil::Veil;

const NEWS_LASTS: Duration = Duration::from_secs(5);

/// A message for the status line. It lasts until the user does something else.
pub enum Notice {
    /// Something went well. This also goes by itself, at the given instant.
    News(Text, Instant),
    Trouble(Text),
}

pub struct Lab {
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    navigation: Navigation,
    referee: Referee,
    /// Whether the position has been set up by hand, and is not among the recent games yet.
    has_built: bool,
    own_search: SearchSetup,
    lesson: Option<Lesson>,
    recent_games: RecentGames,
    /// Those of each paper and u0 that has been current.
    answers: HashMap<(PaperCode, Seed), Answers>,
    classes: Classes,
    /// Those of the other papers that have been current.
    other_classes: HashMap<PaperCode, Classes>,
    typing: Option<Typing>,
    revealed: HashSet<(Seed, Task)>,
    veil: Veil,
    game_history: History,
    exam_history: History,
    store: Store,
}

impl Lab {
    pub fn new(store: Store) -> Self {
        let WindowState { preferences, document } = store.latest().clone();
        let Preferences { tab, mode, .. } = preferences;
        let mut lab = Self {
            notice: None,
            navigation: Navigation::new(tab),
            referee: Referee::new(document),
            has_built: false,
            own_search: SearchSetup { settings: preferences.search, second: None },
            lesson: None,
            recent_games: store.recent_games(),
            answers: HashMap::new(),
            classes: store.classes(&preferences.paper),
            other_classes: HashMap::new(),
            typing: None,
            revealed: HashSet::new(),
            veil: Veil::default(),
            game_history: History::default(),
            exam_history: History::default(),
            preferences,
            store,
        };
        if !lab.recent_games.holds(lab.game()) {
            lab.keep_game(None);
        }
        lab.answers_mut().refresh();
        lab.visit(mode);
        lab.has_built = mode == Page::SetUp && lab.game().is_blank();
        lab.navigation.tab = tab;
        lab.settle();
        lab
    }

    pub const fn page(&self) -> Page {
        self.navigation.page()
    }

    /// The page that `tab` was left on.
    pub const fn page_of(&self, tab: Tab) -> Page {
        self.navigation.page_of(tab)
    }

    pub const fn seed(&self) -> Seed {
        self.preferences.seed
    }

    pub const fn paper(&self) -> &Paper {
        &self.preferences.paper
    }

    pub const fn referee(&self) -> &Referee {
        &self.referee
    }

    pub const fn document(&self) -> &Document {
        self.referee.document()
    }

    /// The game in sight: that of an exercise, or else the user's own.
    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    /// The γ(n, d) that is the position in sight, if it was asked for as one.
    pub fn shown_gamma(&self) -> Option<Origin> {
        self.document().shown_gamma(self.seed()).filter(|_| self.referee.exercise().is_none())
    }

    /// A cell always shows its number.
    pub const fn labels(&self) -> Labels {
        Labels { cell_numbers: true, ..self.preferences.labels }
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

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub fn tell(&mut self, news: Text) {
        self.notice = Some(Notice::News(news, Instant::now() + NEWS_LASTS));
    }

    pub fn complain(&mut self, trouble: Text) {
        self.notice = Some(Notice::Trouble(trouble));
    }

    /// The user has turned to something else: the last message no longer applies, and a run of typing is over.
    pub fn move_on(&mut self) {
        self.notice = None;
        self.typing = None;
    }

    /// Takes in what other windows have kept.
    pub fn refresh(&mut self) {
        self.recent_games.refresh();
        self.answers_mut().refresh();
        self.classes.refresh();
    }

    /// Brings the game up to date, before a frame is drawn. The engine's move is undone with the user's before it.
    pub fn update(&mut self, jobs: &Jobs, now: f64) {
        let before = Arc::clone(&self.document().game);
        let now = matches!(self.page().tab(), Tab::Board | Tab::Symmetry).then_some(now);
        if let Err(why) = self.referee.update(jobs, now, &mut self.preferences.puzzles) {
            self.complain(text!("engine-cannot-go-on", cause = &why));
        }
        if !Arc::ptr_eq(&before, &self.document().game) {
            self.keep_game(None);
        }
        self.settle();
    }

    /// Has the window's own state written. A lesson is not kept in place of what it has interrupted.
    pub fn keep(&mut self) {
        self.preferences.tab = self.navigation.tab;
        self.preferences.mode = self.referee.page();
        let document = self.lesson.as_ref().map_or(self.referee.document(), |lesson| &lesson.interrupted);
        self.store.keep(&self.preferences, document);
    }

    /// Makes what follows from the rest agree with it.
    fn settle(&mut self) {
        self.navigation.leave_on(self.referee.page());
        self.end_stray_lesson();
        let seed = self.seed();
        let paper = self.paper().clone();
        let is_practised =
            |&part: &Part| self.preferences.practice && !self.revealed.contains(&(seed, paper.task(part)));
        let parts = Part::all().filter(is_practised).collect();
        self.veil.hide(Secrets { boards: self.referee.hidden_boards(), paper, seed, parts });
        self.veil.tells_outcome = self.referee.hints() == Hints::Outcome;
    }

    fn answers_mut(&mut self) -> &mut Answers {
        let seed = self.seed();
        let code = self.paper().code();
        self.answers.entry((code, seed)).or_insert_with(|| self.store.answers(code, seed))
    }
}
