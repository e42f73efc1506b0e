//! The rules: pieces, cells, lines, positions, moves and what they are worth.
//!
//! A [`Board`] holds [`Piece`]s on [`Cell`]s, under some [`Rules`]. A [`Position`] adds the piece in hand, and a
//! [`Move`] gives a piece or places it. A [`Game`] keeps moves with their variations. Numbers become pieces and cells
//! through [`Digit`].

mod board;
mod cell;
mod comparison;
mod digit;
mod edit;
mod illegal;
mod line;
mod moves;
mod outcome;
mod outline;
mod piece;
mod piece_count;
mod players;
mod position;
mod record;
mod remark;
mod rules;
mod steps;
mod threat;
mod traits;
mod wins;

pub use board::{Board, Code};
pub use cell::Cell;
pub use digit::{CellSet, Digit, PieceSet, Set};
pub use edit::Spot;
pub use illegal::{IllegalMove, IllegalPosition};
pub use line::{Completion, Line};
pub use moves::Move;
pub use outcome::{Outcome, Player, Value};
pub use outline::Entry;
pub use piece::{Attribute, Piece};
pub use piece_count::PieceCount;
pub use players::{EnginePlayer, Level};
pub use position::Position;
pub use record::Game;
pub use remark::Remark;
pub use rules::{Rules, UnknownRules};
pub use steps::StepId;
pub use threat::Threat;
pub use traits::Traits;
