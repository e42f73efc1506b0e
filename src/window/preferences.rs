//! What the user has chosen, and finds again after a restart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::Scorecard;
use crate::drawing::Labels;
use crate::exam::Paper;
use crate::game::{EnginePlayer, Level, Player, Rules};
use crate::generator::Seed;
use crate::language::Language;
use crate::trace;
use crate::window::document::Hints;
use crate::window::navigation::{Page, Tab};
use crate::window::theme::Look;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(rename = "u0")]
    pub seed: Seed,
    pub tab: Tab,
    /// The page of the Board tab.
    pub mode: Page,
    pub look: Look,
    /// None follows the system.
    pub language: Option<Language>,
    pub window_size: [f32; 2],
    pub zoom: f32,
    pub labels: Labels,

    /// Whether the board shows the lines that lack one piece.
    #[serde(rename = "open_lines")]
    pub shows_threats: bool,
    pub puzzles: Scorecard,
    #[serde(flatten)]
    pub terms: Terms,
    pub search: trace::Settings,
    pub practice: bool,
    /// Whole, since its file may have moved or changed by the next start.
    #[serde(skip_serializing_if = "Paper::is_official")]
    pub paper: Paper,
    /// The file last used for each topic.
    pub files: BTreeMap<FileTopic, String>,
    /// The folder last used for any.
    pub folder: Option<String>,
}

/// What a file is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileTopic {
    Game,
    Answers,
    Listing,
    Picture,
    Key,
    Working,
    Matches,
    Tree,
    Statistics,
    /// What a class is opened from.
    Class,
    Table,
    Forms,
    Keys,
    Overview,
    Grades,
    Feedback,
    Paper,
}

impl FileTopic {
    /// Whether it is saved among a class's files, where a slip of the name would hit someone's answers.
    pub const fn is_of_exam(self) -> bool {
        use FileTopic::{Feedback, Forms, Grades, Key, Keys, Overview, Paper, Table, Working};
        matches!(self, Key | Working | Table | Forms | Keys | Overview | Grades | Feedback | Paper)
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            seed: Seed::EXAMPLE,
            tab: Tab::Board,
            look: Look::System,
            language: None,
            window_size: [1280.0, 800.0],
            zoom: 1.0,
            labels: Labels::default(),
            mode: Page::Analyse,
            shows_threats: false,
            puzzles: Scorecard::default(),
            terms: Terms::default(),
            search: trace::Settings { max_nodes: 10_000_000, ..Default::default() },
            practice: false,
            paper: Paper::default(),
            files: BTreeMap::new(),
            folder: None,
        }
    }
}

/// What the Play page offers for the next game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The side that the engine plays.
    pub engine: Option<Player>,
    pub level: Level,
    pub hints: Hints,
    pub with_squares: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { engine: Some(Player::Gauche), level: Level::Casual, hints: Hints::Off, with_squares: false }
    }
}

impl Terms {
    pub const fn rules(self) -> Rules {
        if self.with_squares { Rules::Squares } else { Rules::Classic }
    }

    pub fn engine_player(self) -> Option<EnginePlayer> {
        self.engine.map(|side| EnginePlayer { side, level: self.level })
    }
}
