//! What can be said of who has won the position being looked at.

use super::cast::Cast;
use crate::analysis::Victory;
use crate::game::Board;
use crate::language::{Text, text};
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
        let victory = match view.lab.shown_gamma() {
            Some(Origin::Gamma { n, length, rules, .. }) => {
                view.veil.stop(n, Victory::in_deal(seed.deal(n), length, rules))
            }
            _ => Some(Victory::in_game(view.lab.game())),
        };
        victory.map_or(Self::Hidden, |victory| victory.map_or(Self::Unknown, Self::Known))
    }

    /// How the game on the finished `board` has ended.
    pub fn headline(&self, board: Board, cast: Cast) -> Text {
        match self {
            Self::Known(victory) => cast.victory(victory.winner, victory.board.count().get()),
            _ if board.is_won() => text!("heading-won"),
            _ => text!("heading-draw"),
        }
    }

    /// The board when the game was won, as far as that is known of `now`.
    pub const fn deciding_board(&self, now: Board) -> Board {
        if let Self::Known(victory) = self { victory.board } else { now }
    }
}
