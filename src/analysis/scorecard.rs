//! How a player has done at puzzles, and so which length comes next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PuzzleLength;

/// The results so far. Two successes in a row lead to longer puzzles, and two failures to shorter ones.
///
/// ```
/// use quarto_lab::analysis::{Attempt, PuzzleLength, Scorecard};
///
/// let mut card = Scorecard::default();
/// card.record(PuzzleLength::Three, Attempt::Solved);
/// card.record(PuzzleLength::Three, Attempt::Solved);
/// assert_eq!(card.level(), PuzzleLength::Five);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scorecard {
    level: PuzzleLength,
    /// The last result at this level.
    last: Option<Attempt>,
    scores: BTreeMap<PuzzleLength, Score>,
}

/// How one puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    /// With no wrong try.
    Solved,
    /// With a wrong try, or given up.
    Failed,
}

/// The results at one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// How many were solved with no wrong try.
    pub solved: u32,
    /// Out of so many.
    pub tried: u32,
}

impl Scorecard {
    /// The length to try next.
    #[must_use]
    pub const fn level(&self) -> PuzzleLength {
        self.level
    }

    /// Goes on from another length.
    pub fn choose(&mut self, level: PuzzleLength) {
        if level != self.level {
            self.level = level;
            self.last = None;
        }
    }

    /// The results at `length`.
    #[must_use]
    pub fn score(&self, length: PuzzleLength) -> Score {
        self.scores.get(&length).copied().unwrap_or_default()
    }

    /// Counts one puzzle.
    pub fn record(&mut self, length: PuzzleLength, attempt: Attempt) {
        let score = self.scores.entry(length).or_default();
        score.tried = score.tried.saturating_add(1);
        let next_level = match attempt {
            Attempt::Solved => {
                score.solved = score.solved.saturating_add(1);
                length.longer()
            }
            Attempt::Failed => length.shorter(),
        };
        self.choose(length);
        let is_second_in_a_row = self.last.replace(attempt) == Some(attempt);
        if let Some(level) = next_level.filter(|_| is_second_in_a_row) {
            self.choose(level);
        }
    }
}
