//! The rules: pieces, cells, lines, positions, moves and what they are worth.

mod board;
mod cell;
mod digit;
mod edit;
mod line;
mod outcome;
mod outline;
mod piece;
mod position;
mod record;
mod steps;
mod traits;

pub use board::{Board, Code, IllegalPosition, PieceCount};
pub use cell::Cell;
pub use digit::{CellSet, Digit, PieceSet, Set};
pub use edit::Spot;
pub use line::{Completion, Line};
pub use outcome::{Outcome, Player, Value};
pub use outline::Entry;
pub use piece::{Attribute, Piece};
pub use position::{IllegalMove, Move, Position};
pub use record::Game;
pub use steps::StepId;
pub use traits::Traits;
