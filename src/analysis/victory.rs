//! Who won. A board alone does not tell, since the generator goes on placing after a win: it takes a history.

use crate::game::{Board, Game, PieceCount, Player, Position, Rules, StepId};
use crate::generator::Deal;

/// The first line of a game to be completed.
///
/// ```
/// use quarto_lab::{analysis::Victory, game::PieceCount, game::Rules, generator::Seed};
///
/// let drawn = Seed::EXAMPLE.deal(30);
/// assert_eq!(Victory::in_deal(drawn, PieceCount::FULL, Rules::Classic), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// Who completed it.
    pub winner: Player,
    /// The board at that moment.
    pub board: Board,
}

impl Victory {
    /// The win at the current place of `game`. There is none at the start, which has no history.
    #[must_use]
    pub fn in_game(game: &Game) -> Option<Self> {
        if game.current() == StepId::START {
            return None;
        }
        Self::by_last_placement(game.position().board())
    }

    /// The win within the first `length` placements of `deal`.
    #[must_use]
    pub fn in_deal(deal: Deal, length: PieceCount, rules: Rules) -> Option<Self> {
        Self::by_last_placement(deal.board(deal.stop_under(rules).min(length)).under(rules))
    }

    /// The caller vouches that `board` was not won a placement earlier.
    fn by_last_placement(board: Board) -> Option<Self> {
        debug_assert!(!board.is_won() || board.occupied().iter().any(|cell| !board.cleared(cell).is_won()));
        board.is_won().then(|| Self { winner: Position::from(board).player(), board })
    }
}
