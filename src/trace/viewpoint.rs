//! Whose values are shown.

use super::{AlphaBeta, Finding};
use crate::game::{Player, Position, Value};
use crate::language::Text;

/// The player from whose side a whole tree is read. That player's nodes take a maximum, and the opponent's a minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint(pub Player);

impl Viewpoint {
    /// Whether `position` takes the greatest value of its moves, and not the least.
    #[must_use]
    pub fn maximises(self, position: Position) -> bool {
        self.0 == position.player()
    }

    /// A finding about g at `position`, from this side.
    #[must_use]
    pub fn finding(self, position: Position, finding: Finding) -> Finding {
        if self.maximises(position) { finding } else { -finding }
    }

    /// α and β at `position` from this side, each as "β 1" or, if it has moved, as "α −1→0".
    #[must_use]
    pub fn window(self, position: Position, from: AlphaBeta, to: AlphaBeta) -> [Text; 2] {
        let [from, to] = [from, to].map(|window| if self.maximises(position) { window } else { -window });
        [shift('α', from.alpha, to.alpha), shift('β', from.beta, to.beta)]
    }

    /// "max" or "min".
    #[must_use]
    pub fn operation(self, position: Position) -> &'static str {
        if self.maximises(position) { "max" } else { "min" }
    }
}

fn shift(symbol: char, from: Value, to: Value) -> Text {
    if from == to {
        Text::verbatim(format_args!("{symbol} {}", Text::from(from)))
    } else {
        Text::verbatim(format_args!("{symbol} {}→{}", Text::from(from), Text::from(to)))
    }
}
