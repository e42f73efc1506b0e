//! The names of the places in the window: four tabs, and the pages of each.

use serde::{Deserialize, Serialize};

use crate::language::{Text, text};

/// One of the window's four tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    /// Analyse and play.
    #[default]
    Board,
    /// Symmetries, normal forms and equivalence.
    Symmetry,
    /// The search tree inspector.
    Search,
    /// The exam's answer sheet.
    Sheet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Page {
    Analyse,
    Play,
    Puzzles,
    SetUp,
    Explore,
    NormalForm,
    Equivalence,
    Tree,
    Statistics,
    Sheet,
    Oral,
    Class,
}

/// The tab in sight, and the page that each tab was left on.
pub struct Navigation {
    pub tab: Tab,
    pages: [Page; 4],
}

impl Tab {
    /// From left to right.
    pub const ALL: [Self; 4] = [Self::Board, Self::Symmetry, Self::Search, Self::Sheet];

    /// Its name on the command line.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["board", "symmetry", "search", "sheet"][self as usize]
    }

    /// Its name in the window.
    #[must_use]
    pub fn title(self) -> Text {
        match self {
            Self::Board => text!("tab-board"),
            Self::Symmetry => text!("tab-symmetry"),
            Self::Search => text!("tab-search"),
            Self::Sheet => text!("tab-sheet"),
        }
    }

    pub(super) const fn pages(self) -> &'static [Page] {
        match self {
            Self::Board => &[Page::Analyse, Page::Play, Page::Puzzles, Page::SetUp],
            Self::Symmetry => &[Page::Explore, Page::NormalForm, Page::Equivalence],
            Self::Search => &[Page::Tree, Page::Statistics],
            Self::Sheet => &[Page::Sheet, Page::Oral, Page::Class],
        }
    }

    pub(super) const fn first_page(self) -> Page {
        self.pages()[0]
    }
}

impl Page {
    pub fn tab(self) -> Tab {
        Tab::ALL.into_iter().find(|tab| tab.pages().contains(&self)).unwrap_or_default()
    }

    pub fn title(self) -> Text {
        match self {
            Self::Analyse => text!("page-analyse"),
            Self::Play => text!("page-play"),
            Self::Puzzles => text!("page-puzzles"),
            Self::SetUp => text!("page-set-up"),
            Self::Explore => text!("page-explore"),
            Self::NormalForm => text!("page-normal-form"),
            Self::Equivalence => text!("page-equivalence"),
            Self::Tree => text!("page-tree"),
            Self::Statistics => text!("page-statistics"),
            Self::Sheet => text!("page-sheet"),
            Self::Oral => text!("page-oral"),
            Self::Class => text!("class-title"),
        }
    }
}

impl Navigation {
    pub fn new(tab: Tab) -> Self {
        Self { tab, pages: Tab::ALL.map(Tab::first_page) }
    }

    pub const fn page(&self) -> Page {
        self.pages[self.tab as usize]
    }

    pub const fn page_of(&self, tab: Tab) -> Page {
        self.pages[tab as usize]
    }

    /// Makes `page` that of its tab, in sight or not.
    pub fn leave_on(&mut self, page: Page) {
        self.pages[page.tab() as usize] = page;
    }

    pub fn go_to(&mut self, page: Page) {
        self.tab = page.tab();
        self.leave_on(page);
    }
}
