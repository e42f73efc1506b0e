//! The rules: pieces, cells, lines, positions, moves and what they are worth.

mod board;
mod cell;
mod digit;
mod line;
mod outcome;
mod piece;
mod position;
mod record;

pub use board::{Board, Code, IllegalPosition, PieceCount};
pub use cell::Cell;
pub use digit::{CellSet, Digit, PieceSet, Set};
pub use line::Line;
pub use outcome::{Outcome, Player, Value};
pub use piece::{Attribute, Piece, Traits};
pub use position::{IllegalMove, Move, Position};
pub use record::{Entry, Game, StepId};
