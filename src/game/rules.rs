//! Which sets of four cells win.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Line;
use crate::language::{Text, text};

/// The rule that a game is played under. Each [`Board`](super::Board) has one, and so has all that is made from it.
///
/// ```
/// use quarto_lab::game::{Position, Rules};
///
/// let classic: Position = "01../23../..../....".parse()?;
/// let squares = classic.under(Rules::Squares)?;
/// assert!(!classic.is_finished() && squares.is_finished());
/// assert_eq!(squares.to_string(), "01../23../..../....+squares");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Rows, columns and diagonals win, as in the exam.
    #[default]
    Classic,
    /// The game's advanced rule: the nine 2×2 squares win too.
    Squares,
}

/// A word that names no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct UnknownRules;

impl Rules {
    /// Both, the classic first.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Squares];

    /// Its winning sets: the ten lines, then any squares.
    #[must_use]
    pub const fn lines(self) -> &'static [Line] {
        match self {
            Self::Classic => &Line::ALL,
            Self::Squares => &Line::WITH_SQUARES,
        }
    }

    /// "Classic" or "With squares".
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Classic => text!("rules-name-classic"),
            Self::Squares => text!("rules-name-squares"),
        }
    }

    /// What wins under it, in a sentence.
    #[must_use]
    pub fn description(self) -> Text {
        match self {
            Self::Classic => text!("rules-description-classic"),
            Self::Squares => text!("rules-description-squares"),
        }
    }

    /// Its word in commands and files, which is the same in every language.
    #[must_use]
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Squares => "squares",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(word: &str) -> Result<Self, UnknownRules> {
        Self::ALL.into_iter().find(|rules| word.trim().eq_ignore_ascii_case(rules.keyword())).ok_or(UnknownRules)
    }
}

impl From<&UnknownRules> for Text {
    fn from(_: &UnknownRules) -> Self {
        text!("rules-unknown")
    }
}
