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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Board,
    Explore,
    Group,
    NormalForm,
    Equivalence,
    Mirror,
    Tree,
    Statistics,
    Ladder,
    Written,
    Oral,
    Class,
    Export,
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
            Self::Board => &[Page::Board],
            Self::Symmetry => &[Page::Explore, Page::Group, Page::NormalForm, Page::Equivalence, Page::Mirror],
            Self::Search => &[Page::Tree, Page::Statistics, Page::Ladder],
            Self::Sheet => &[Page::Written, Page::Oral, Page::Class, Page::Export],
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
            Self::Board => text!("tab-board"),
            Self::Explore => text!("page-explore"),
            Self::Group => text!("page-group"),
            Self::Mirror => text!("page-mirror"),
            Self::NormalForm => text!("page-normal-form"),
            Self::Equivalence => text!("page-equivalence"),
            Self::Tree => text!("page-tree"),
            Self::Statistics => text!("page-statistics"),
            Self::Ladder => text!("page-ladder"),
            Self::Written => text!("page-written"),
            Self::Oral => text!("page-oral"),
            Self::Class => text!("class-title"),
            Self::Export => text!("page-export"),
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

    pub fn go_to(&mut self, page: Page) {
        self.tab = page.tab();
        self.pages[self.tab as usize] = page;
    }
}
