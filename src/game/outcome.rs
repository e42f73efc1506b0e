//! The players, and what a position is worth to them.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use super::{Move, Position};
use crate::language::{Text, text, verbatim};

/// Droite chooses the first piece and Gauche places it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Places the odd-numbered pieces.
    Gauche,
    /// Places the even-numbered pieces.
    Droite,
}

/// The result under best play, for the player to act: the exam's g.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "i8")]
pub enum Value {
    /// −1.
    Loss = -1,
    /// 0.
    Draw = 0,
    /// 1.
    Win = 1,
}

/// A value with its distance. A greater outcome is a higher value, a faster win or a slower loss.
///
/// ```
/// use quarto_lab::game::{Outcome, Player, Value};
///
/// let loss_in = |distance| Outcome { value: Value::Loss, distance };
/// assert!(loss_in(9) > loss_in(3));
/// assert_eq!(loss_in(3).sentence(Player::Droite).to_string(), "Gauche wins in 3 placements");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// For the player to act.
    pub value: Value,
    /// How many more pieces both players place when the winner hurries and the loser delays.
    pub distance: u8,
}

impl Player {
    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Gauche => Self::Droite,
            Self::Droite => Self::Gauche,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

verbatim!(Player);

impl Value {
    /// −1, 0, 1.
    pub const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// Its place in [`Value::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        (self as i8 + 1) as usize
    }

    /// "-1", "0" or "1".
    pub(crate) const fn as_str(self) -> &'static str {
        ["-1", "0", "1"][self.index()]
    }

    /// The value of the position after `play`, seen by the player who made that move.
    #[must_use]
    pub fn before(self, play: Move) -> Self {
        match play {
            Move::Give(_) => -self,
            Move::Place(_) => self,
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl From<Value> for i8 {
    fn from(value: Value) -> Self {
        value as Self
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<Value> for Text {
    /// With a real minus sign, where `Display` has a hyphen.
    fn from(value: Value) -> Self {
        Self::verbatim(value.as_str().replace('-', "−"))
    }
}

impl Outcome {
    /// The outcome of `position` if its game has stopped.
    #[must_use]
    pub fn of_finished(position: Position) -> Option<Self> {
        if position.board().is_won() {
            Some(Self { value: Value::Win, distance: 0 })
        } else {
            position.board().empty_cells().is_empty().then(|| Self::draw(position))
        }
    }

    /// A draw from `position`: it runs to the full board.
    #[must_use]
    pub fn draw(position: Position) -> Self {
        Self { value: Value::Draw, distance: position.board().empty_cells().len() }
    }

    /// Who wins under best play, when this outcome is `player`'s.
    #[must_use]
    pub const fn winner(self, player: Player) -> Option<Player> {
        match self.value {
            Value::Win => Some(player),
            Value::Draw => None,
            Value::Loss => Some(player.opponent()),
        }
    }

    /// "Gauche wins in 3 placements" or "A draw with best play", when this outcome is `player`'s.
    #[must_use]
    pub fn sentence(self, player: Player) -> Text {
        match self.winner(player) {
            Some(winner) => text!("outcome-win", winner = winner, placements = self.distance),
            None => text!("outcome-draw"),
        }
    }

    /// The outcome of the position after `play`, seen by the player who made that move, and counted from before it.
    #[must_use]
    pub fn before(self, play: Move) -> Self {
        let distance = match play {
            Move::Give(_) => self.distance,
            Move::Place(_) => self.distance + 1,
        };
        Self { value: self.value.before(play), distance }
    }
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        let longer = self.distance.cmp(&other.distance);
        let better_distance = if self.value == Value::Win { longer.reverse() } else { longer };
        self.value.cmp(&other.value).then(better_distance)
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
