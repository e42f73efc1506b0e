//! What can be said of who has won the position being looked at.

use crate::analysis::Victory;
use crate::game::Board;
use crate::notation::Origin;
use crate::window::view::View;

pub enum Winner {
    /// The game's moves or the generator's order tell.
    Known(Victory),
    /// Nobody has won, or nothing tells who.
    Unknown,
    /// It would answer a part that is being practised.
    Hidden,
}

impl Winner {
    pub fn of(view: &View<'_>) -> Self {
        let seed = view.lab.seed();
        let victory = match view.lab.document().shown_gamma(seed) {
            Some(Origin::Gamma { n, length, rules, .. }) => {
                view.veil.stop(n, Victory::in_deal_under(seed.deal(n), length, rules))
            }
            _ => Some(Victory::in_game(view.lab.game())),
        };
        victory.map_or(Self::Hidden, |victory| victory.map_or(Self::Unknown, Self::Known))
    }

    /// The board when the game was won, as far as that is known of `now`.
    pub const fn deciding_board(&self, now: Board) -> Board {
        if let Self::Known(victory) = self { victory.board } else { now }
    }
}
