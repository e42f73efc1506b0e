//! What a search asks of a node, and what it learns there.

use std::fmt;
use std::ops::Neg;

use crate::game::{Move, Value};
use crate::language::{Text, text};

/// (α, β): the player is already sure of α elsewhere, and the opponent can keep them to β.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlphaBeta {
    /// α.
    pub alpha: Value,
    /// β.
    pub beta: Value,
}

/// What a search has learnt of a node's value. A bound of −1 or 1 that says anything is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The value.
    Exact(Value),
    /// 0 or 1.
    AtLeastDraw,
    /// −1 or 0.
    AtMostDraw,
}

/// Why the search left a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The board holds a winning line.
    Win,
    /// The board is full.
    FullBoard,
    /// A move reached β while others were still untried.
    CutOff,
    /// The table had the answer.
    TableHit,
    /// No move was left.
    AllTried,
}

impl AlphaBeta {
    /// (−1, 1): the root's.
    pub const FULL: Self = Self { alpha: Value::Loss, beta: Value::Win };

    /// The window for the position after `play`: the sign flips when a piece is handed over.
    #[must_use]
    pub fn after(self, play: Move) -> Self {
        match play {
            Move::Give(_) => -self,
            Move::Place(_) => self,
        }
    }

    /// The window once a move has given `worth`.
    pub(super) fn raised(self, worth: Value) -> Self {
        Self { alpha: self.alpha.max(worth), ..self }
    }

    /// `value`, as far as it matters in this window.
    pub(super) fn clamp(self, value: Value) -> Value {
        value.clamp(self.alpha, self.beta)
    }

    pub(super) fn tells_apart(self, one: Value, other: Value) -> bool {
        self.clamp(one) != self.clamp(other)
    }

    /// What it means that the best move searched in this window gave `best`.
    pub(super) fn finding(self, best: Value) -> Finding {
        match best {
            Value::Draw if self.alpha == best => Finding::AtMostDraw,
            Value::Draw if self.beta == best => Finding::AtLeastDraw,
            _ => Finding::Exact(best),
        }
    }

    /// Whether `finding` is all that a search in this window needs to know.
    pub(super) fn is_settled_by(self, finding: Finding) -> bool {
        !finding.is_bound() || self.finding(Value::Draw) == finding
    }
}

impl Neg for AlphaBeta {
    type Output = Self;

    /// The same window from the opponent's side.
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

impl Finding {
    /// The value or the bound.
    #[must_use]
    pub const fn value(self) -> Value {
        match self {
            Self::Exact(value) => value,
            Self::AtLeastDraw | Self::AtMostDraw => Value::Draw,
        }
    }

    /// Whether it is only a bound.
    #[must_use]
    pub const fn is_bound(self) -> bool {
        !matches!(self, Self::Exact(_))
    }

    /// The finding for the position after `play`, seen by the player who made that move.
    #[must_use]
    pub fn before(self, play: Move) -> Self {
        if matches!(play, Move::Give(_)) { -self } else { self }
    }

    /// "a win", "at least a draw", ….
    #[must_use]
    pub fn words(self) -> Text {
        match self {
            Self::Exact(Value::Loss) => text!("finding-loss"),
            Self::Exact(Value::Draw) => text!("finding-draw"),
            Self::Exact(Value::Win) => text!("finding-win"),
            Self::AtLeastDraw => text!("finding-at-least-draw"),
            Self::AtMostDraw => text!("finding-at-most-draw"),
        }
    }
}

impl Neg for Finding {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(value) => Self::Exact(-value),
            Self::AtLeastDraw => Self::AtMostDraw,
            Self::AtMostDraw => Self::AtLeastDraw,
        }
    }
}

impl Ending {
    /// Its name.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Win => text!("ending-win"),
            Self::FullBoard => text!("ending-full-board"),
            Self::CutOff => text!("ending-cut-off"),
            Self::TableHit => text!("ending-table-hit"),
            Self::AllTried => text!("ending-all-tried"),
        }
    }
}

impl From<Finding> for Text {
    /// "= −1", "≥ 0", ….
    fn from(finding: Finding) -> Self {
        let relation = match finding {
            Finding::Exact(_) => '=',
            Finding::AtLeastDraw => '≥',
            Finding::AtMostDraw => '≤',
        };
        Self::verbatim(format_args!("{relation} {}", Self::from(finding.value())))
    }
}

impl From<AlphaBeta> for Text {
    /// "α −1  β 1".
    fn from(window: AlphaBeta) -> Self {
        Self::verbatim(format_args!("α {}  β {}", Self::from(window.alpha), Self::from(window.beta)))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}

impl fmt::Display for AlphaBeta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}
