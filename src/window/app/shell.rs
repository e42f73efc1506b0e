//! What the window is made of.

use eframe::egui::{self, Vec2};

use super::watch::Watch;
use crate::game::{Game, Player, Position};
use crate::language::Language;
use crate::window::bars::TopBar;
use crate::window::board::BoardTab;
use crate::window::class::ClassPage;
use crate::window::dialogs::Dialog;
use crate::window::job::Jobs;
use crate::window::launch::Launch;
use crate::window::page::{Navigation, Tab};
use crate::window::panels::{Panels, Sides};
use crate::window::search::SearchTab;
use crate::window::sheet::SheetTab;
use crate::window::state::{Change, Lab};
use crate::window::store::Store;
use crate::window::symmetry::SymmetryTab;
use crate::window::view::{Action, View};
use crate::window::zoom::Fit;
use crate::window::{speech, theme};

/// The whole window.
pub struct App {
    pub(super) context: egui::Context,
    pub(super) lab: Lab,
    pub(super) jobs: Jobs,
    pub(super) navigation: Navigation,
    pub(super) panels: Panels,
    /// The side panels that the page had in the last frame.
    pub(super) offered_sides: Sides,
    pub(super) fit: Fit,
    pub(super) system_language: Language,
    pub(super) system_chooser: rfd::FileDialog,
    /// As last given to the window.
    pub(super) title: String,
    pub(super) dialog: Option<Dialog>,
    pub(super) top_bar: TopBar,
    pub(super) tabs: Tabs,
    /// The file of answers and the program's output that were loaded last.
    pub(super) watches: Vec<Watch>,
}

#[derive(Default)]
pub(super) struct Tabs {
    pub board: BoardTab,
    pub symmetry: SymmetryTab,
    pub search: SearchTab,
    pub sheet: SheetTab,
    pub class: ClassPage,
}

impl App {
    pub(crate) const NAME: &str = "Quarto Lab";

    /// A window in the state that `store` kept, changed as `launch` asks.
    #[must_use]
    pub fn new(context: &egui::Context, store: Store, launch: Launch) -> Self {
        theme::install(context);
        store.wake_on_trouble(context);
        let mut lab = Lab::new(store);
        start(&mut lab, launch);
        Self {
            context: context.clone(),
            jobs: Jobs::new(context),
            navigation: Navigation::new(lab.preferences.tab),
            panels: Panels::default(),
            offered_sides: Sides::default(),
            fit: Fit::of(Vec2::from(lab.preferences.window_size)),
            system_language: speech::system_language(),
            system_chooser: rfd::FileDialog::new(),
            title: Self::NAME.to_owned(),
            dialog: None,
            top_bar: TopBar::default(),
            tabs: Tabs::default(),
            watches: Vec::new(),
            lab,
        }
    }

    /// The user's game, which waits out of sight during a puzzle.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.lab.document().game
    }

    /// The side that is called the engine.
    #[must_use]
    pub fn engine(&self) -> Option<Player> {
        self.lab.engine()
    }

    /// The position in sight.
    #[must_use]
    pub fn position(&self) -> Position {
        self.lab.position()
    }

    /// The window's title, which names the game's file.
    #[must_use]
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether nothing is being computed or written in the background.
    #[must_use]
    pub fn is_idle(&self) -> bool {
        self.jobs.is_idle() && !self.is_writing()
    }

    /// Whether a change is still on its way to the disk.
    #[must_use]
    pub fn is_writing(&self) -> bool {
        !self.lab.store().is_idle()
    }

    pub(crate) fn set_system_chooser(&mut self, chooser: rfd::FileDialog) {
        self.system_chooser = chooser;
    }

    /// Runs `work` with a view of the state, and returns what it has asked for.
    pub(super) fn in_view(&mut self, work: impl FnOnce(&mut Tabs, &View<'_>)) -> Vec<Action> {
        let open_sides = self.panels.open(self.context.content_rect().width());
        let view = View::new(&self.lab, &self.jobs, self.navigation.page(), open_sides);
        work(&mut self.tabs, &view);
        view.into_actions()
    }
}

/// Makes the changes that `launch` asks for. What the store had to say at the start still stands after them.
fn start(lab: &mut Lab, Launch { seed, origin, tab, language, paper }: Launch) {
    let remarks = lab.notice.take();
    let tab = tab.unwrap_or(lab.preferences.tab);
    lab.preferences.tab = tab;
    lab.preferences.language = language.or(lab.preferences.language);
    if let Some(seed) = seed {
        lab.apply(Change::Seed(seed), Tab::Board);
    }
    if let Some(paper) = paper {
        lab.apply(Change::Paper(paper), Tab::Sheet);
    }
    if let Some(origin) = origin {
        lab.apply(Change::SetUp(origin), Tab::Board);
        if tab == Tab::Search {
            lab.apply(Change::Search(lab.search().rooted_at(lab.position())), tab);
        }
    }
    lab.notice = lab.notice.take().or(remarks);
}
