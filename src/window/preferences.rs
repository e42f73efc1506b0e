//! What the user has chosen, and finds again after a restart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::page::Tab;
use super::theme::Look;
use crate::analysis::{Level, Scorecard};
use crate::drawing::Labels;
use crate::exam::Paper;
use crate::game::Player;
use crate::generator::Seed;
use crate::language::Language;
use crate::trace;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(rename = "u0")]
    pub seed: Seed,
    pub tab: Tab,
    pub look: Look,
    /// None follows the system.
    pub language: Option<Language>,
    pub window_size: [f32; 2],
    pub zoom: f32,
    pub labels: Labels,
    pub hints: Hints,
    /// Whether the board shows the lines that lack one piece.
    pub open_lines: bool,
    pub puzzles: Scorecard,
    /// The side that the engine plays.
    pub engine: Option<Player>,
    pub level: Level,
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

/// How much is told of the current game.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hints {
    Off,
    /// The outcome of the position, and not those of its moves.
    Outcome,
    Moves,
}

impl Hints {
    pub const ALL: [Self; 3] = [Self::Off, Self::Outcome, Self::Moves];

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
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
            hints: Hints::Moves,
            open_lines: false,
            puzzles: Scorecard::default(),
            engine: None,
            level: Level::Casual,
            search: trace::Settings { max_nodes: 10_000_000, ..Default::default() },
            practice: false,
            paper: Paper::default(),
            files: BTreeMap::new(),
            folder: None,
        }
    }
}
