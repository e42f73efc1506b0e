//! A board with or without a piece in hand, and the moves that lead on from it.

use super::{Board, CellSet, Completion, IllegalMove, IllegalPosition, Move, Piece, PieceSet, Player, Rules, Traits};

/// A board and perhaps a piece that has been handed over. Positions compare by their boards, then by that piece.
///
/// ```
/// use quarto_lab::game::{Cell, Move, Player, Position};
///
/// let position: Position = "..../..../..../.123:0".parse()?;
/// assert_eq!(position.player(), Player::Droite);
/// let next = position.play(Move::Place(Cell::at(0, 3)))?;
/// assert!(next.board().is_won()); // four short, round pieces
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    hand: Option<Piece>,
}

impl Position {
    /// The start of a classic game: Droite is to choose.
    pub const START: Self = Self { board: Board::EMPTY, hand: None };

    /// `board` with `hand` to be placed, if the rules allow it.
    #[inline]
    pub fn new(board: Board, hand: Option<Piece>) -> Result<Self, IllegalPosition> {
        if let Some(piece) = hand {
            if let Some(cell) = board.cell_of(piece) {
                return Err(IllegalPosition::HandOnBoard(piece, cell));
            }
            if board.is_won() {
                return Err(IllegalPosition::HandAfterEnd(piece));
            }
        }
        Ok(Self { board, hand })
    }

    /// The start of a game under `rules`.
    #[must_use]
    pub const fn start(rules: Rules) -> Self {
        Self { board: Board::EMPTY.under(rules), hand: None }
    }

    /// The same pieces under `rules`. It fails if the game is then over, with a piece still in hand.
    #[inline]
    pub fn under(self, rules: Rules) -> Result<Self, IllegalPosition> {
        Self::new(self.board.under(rules), self.hand)
    }

    /// The same pieces under the classic rules, which never end a game sooner.
    #[must_use]
    pub const fn as_classic(self) -> Self {
        Self { board: self.board.under(Rules::Classic), ..self }
    }

    /// The rules of its board, which its moves keep.
    #[must_use]
    pub const fn rules(self) -> Rules {
        self.board.rules()
    }

    /// The caller vouches for what [`Position::new`] checks.
    pub(crate) fn from_parts(board: Board, hand: Option<Piece>) -> Self {
        debug_assert!(Self::new(board, hand).is_ok());
        Self { board, hand }
    }

    /// The pieces on their cells.
    #[must_use]
    pub const fn board(self) -> Board {
        self.board
    }

    /// The piece to be placed.
    #[must_use]
    pub const fn hand(self) -> Option<Piece> {
        self.hand
    }

    /// The pieces that are neither on the board nor in hand.
    #[must_use]
    pub fn pool(self) -> PieceSet {
        let unplaced = !self.board.placed();
        self.hand.map_or(unplaced, |piece| unplaced.without(piece))
    }

    /// Whether the game has stopped.
    #[must_use]
    pub fn is_finished(self) -> bool {
        self.board.is_finished()
    }

    /// The player to act. With no piece in hand that is J(γ), who placed last and chooses next.
    #[must_use]
    pub fn player(self) -> Player {
        let chooser = if self.board.count().get().is_multiple_of(2) { Player::Droite } else { Player::Gauche };
        if self.hand.is_some() { chooser.opponent() } else { chooser }
    }

    /// The legal moves in increasing order: none in a finished game.
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        let (gifts, cells) = match self.hand {
            Some(_) => (PieceSet::EMPTY, self.board.empty_cells()),
            None if self.board.is_won() => (PieceSet::EMPTY, CellSet::EMPTY),
            None => (self.pool(), CellSet::EMPTY),
        };
        gifts.iter().map(Move::Give).chain(cells.iter().map(Move::Place))
    }

    /// Each legal move with the position that it leads to.
    pub fn children(self) -> impl Iterator<Item = (Move, Self)> + Clone {
        self.moves().map(move |play| (play, self.after(play)))
    }

    /// The position after `play`, if it is legal.
    pub fn play(self, play: Move) -> Result<Self, IllegalMove> {
        self.check(play)?;
        Ok(self.after(play))
    }

    fn check(self, play: Move) -> Result<(), IllegalMove> {
        match (play, self.hand) {
            _ if self.is_finished() => Err(IllegalMove::GameOver),
            (Move::Give(_), Some(piece)) => Err(IllegalMove::MustPlace(piece)),
            (Move::Place(_), None) => Err(IllegalMove::MustGive),
            (Move::Give(piece), None) if self.board.cell_of(piece).is_some() => Err(IllegalMove::Placed(piece)),
            (Move::Place(cell), _) if self.board.occupied().contains(cell) => Err(IllegalMove::Occupied(cell)),
            _ => Ok(()),
        }
    }

    /// The caller vouches that `play` is legal.
    pub(crate) fn after(self, play: Move) -> Self {
        debug_assert_eq!(self.check(play), Ok(()));
        match play {
            Move::Give(piece) => Self { board: self.board, hand: Some(piece) },
            Move::Place(cell) => self.hand.map_or(self, |piece| self.board.with(cell, piece).into()),
        }
    }

    /// The lines that `piece` would complete at once, each with the traits that its four pieces would share.
    pub fn lines_won_by(self, piece: Piece) -> impl Iterator<Item = Completion> {
        self.board.threats().filter_map(move |threat| threat.completed_by(piece))
    }

    /// Whether whoever receives `piece` wins at once.
    #[must_use]
    pub fn is_deadly(self, piece: Piece) -> bool {
        self.lines_won_by(piece).next().is_some()
    }

    /// The pieces of the pool that are not deadly.
    #[must_use]
    pub fn safe_gifts(self) -> PieceSet {
        let deadly = self.board.threats().fold(Traits::NONE, |all, threat| all | threat.traits);
        self.pool().iter().filter(|piece| (piece.traits() & deadly).is_empty()).collect()
    }
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self { board, hand: None }
    }
}
