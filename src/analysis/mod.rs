//! What the engine's parts tell together: the worth of each move and its reason, reviews, opponents, puzzles, scans,
//! the ladder and the census.

mod census;
pub mod ladder;
mod moves;
mod opponent;
mod puzzle;
mod reason;
mod review;
mod scan;
mod scorecard;
mod twins;
mod victory;

pub use census::{CensusRow, Outcomes, census};
pub use moves::{Analysis, RatedMove, best_line};

pub use puzzle::{BadPuzzleLength, Puzzle, PuzzleLength};
pub use reason::Reason;
pub use review::{Mistake, Review};
pub use scan::{Class, Match, Survey};
pub use scorecard::{Attempt, Score, Scorecard};
pub use twins::equal_moves;
pub use victory::Victory;
