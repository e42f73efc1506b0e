//! What the engine's parts tell together: the worth of each move, who won, opponents, scans, the ladder and the census.

mod census;
pub mod ladder;
mod moves;
mod opponent;
mod scan;
mod victory;

pub use census::{CensusRow, Outcomes, census, census_under};
pub use moves::{Analysis, RatedMove, best_line};
pub use opponent::Level;
pub use scan::{Class, Match, Survey};
pub use victory::Victory;
