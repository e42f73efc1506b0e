//! Whose values are shown.

use super::{AlphaBeta, Finding};
use crate::game::{Player, Position, Value};
use crate::language::{Text, text};

/// The side from which a tree's values are seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// That of the player to act at each node, as for g: every node takes a maximum.
    ToAct,
    /// That of one player throughout: the opponent's nodes take a minimum.
    Of(Player),
}

impl Viewpoint {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Of(Player::Gauche), Self::Of(Player::Droite), Self::ToAct];

    /// Whose value is shown at `position`.
    #[must_use]
    pub fn player(self, position: Position) -> Player {
        match self {
            Self::ToAct => position.player(),
            Self::Of(player) => player,
        }
    }

    /// A finding about g at `position`, from this side.
    #[must_use]
    pub fn finding(self, position: Position, finding: Finding) -> Finding {
        if self.player(position) == position.player() { finding } else { -finding }
    }

    /// α and β at `position` from this side, each as "β 1" or, if it has moved, as "α −1 → 0".
    #[must_use]
    pub fn window(self, position: Position, from: AlphaBeta, to: AlphaBeta) -> [Text; 2] {
        let seen = |window: AlphaBeta| if self.player(position) == position.player() { window } else { -window };
        let (from, to) = (seen(from), seen(to));
        [shift('α', from.alpha, to.alpha), shift('β', from.beta, to.beta)]
    }

    /// How `position` gets its value from those of its moves: "min", or "max −g".
    #[must_use]
    pub fn operation(self, position: Position) -> &'static str {
        match self {
            Self::ToAct if position.hand().is_some() => "max g",
            Self::ToAct => "max −g",
            Self::Of(player) if player == position.player() => "max",
            Self::Of(_) => "min",
        }
    }

    /// "Values for Gauche".
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::ToAct => text!("viewpoint-to-act"),
            Self::Of(player) => text!("viewpoint-of", player = player),
        }
    }
}

fn shift(symbol: char, from: Value, to: Value) -> Text {
    if from == to {
        Text::verbatim(format_args!("{symbol} {}", Text::from(from)))
    } else {
        Text::verbatim(format_args!("{symbol} {} → {}", Text::from(from), Text::from(to)))
    }
}
