//! A board with or without a piece in hand, and the moves that lead on from it.

use std::fmt;

use super::{Board, Cell, CellSet, Completion, Digit, IllegalPosition, Line, Piece, PieceSet, Player, Traits};
use crate::language::{Text, text};

/// A board and perhaps a piece that has been handed over. Positions compare by s(γ), then by that piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    hand: Option<Piece>,
}

/// Half a turn: a player places the piece in hand, then gives one to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Hand this piece over.
    Give(Piece),
    /// Put the piece in hand on this cell.
    Place(Cell),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum IllegalMove {
    /// The game has stopped.
    GameOver,
    /// A gift, when a piece is to be placed.
    MustPlace(Piece),
    /// A placement, when a piece is to be chosen.
    MustGive,
    /// The cell is taken.
    Occupied(Cell),
    /// The piece is on the board.
    Placed(Piece),
    /// The move is legal, but the game's record is full.
    TooManyMoves,
}

impl Position {
    /// The start of a game: Droite is to choose.
    pub const START: Self = Self { board: Board::EMPTY, hand: None };

    /// `board` with `hand` to be placed, if the rules allow it.
    pub fn new(board: Board, hand: Option<Piece>) -> Result<Self, IllegalPosition> {
        match hand.map(|piece| (piece, board.cell_of(piece))) {
            Some((piece, Some(cell))) => Err(IllegalPosition::HandOnBoard(piece, cell)),
            Some((piece, None)) if board.is_won() => Err(IllegalPosition::HandAfterEnd(piece)),
            _ => Ok(Self { board, hand }),
        }
    }

    /// The caller vouches for what [`Position::new`] checks.
    pub(crate) const fn from_parts(board: Board, hand: Option<Piece>) -> Self {
        Self { board, hand }
    }

    /// The pieces on their cells.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The piece to be placed.
    pub const fn hand(self) -> Option<Piece> {
        self.hand
    }

    /// The pieces that are neither on the board nor in hand.
    pub fn pool(self) -> PieceSet {
        self.hand.into_iter().fold(!self.board.placed(), PieceSet::without)
    }

    /// Whether the game has stopped.
    pub fn is_finished(self) -> bool {
        self.board.is_finished()
    }

    /// The player to act. With no piece in hand that is J(γ), who placed last and chooses next.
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
        match (play, self.hand) {
            _ if self.is_finished() => Err(IllegalMove::GameOver),
            (Move::Give(_), Some(piece)) => Err(IllegalMove::MustPlace(piece)),
            (Move::Place(_), None) => Err(IllegalMove::MustGive),
            (Move::Give(piece), None) if !self.pool().contains(piece) => Err(IllegalMove::Placed(piece)),
            (Move::Place(cell), _) if self.board.occupied().contains(cell) => Err(IllegalMove::Occupied(cell)),
            _ => Ok(self.after(play)),
        }
    }

    /// The caller vouches that `play` is legal.
    pub(crate) fn after(self, play: Move) -> Self {
        match play {
            Move::Give(piece) => Self { board: self.board, hand: Some(piece) },
            Move::Place(cell) => self.hand.map_or(self, |piece| self.board.with(cell, piece).into()),
        }
    }

    /// The lines that `piece` would complete at once, each with the traits that its four pieces would share.
    pub fn lines_won_by(self, piece: Piece) -> impl Iterator<Item = Completion> {
        let filled = self.threats().map(move |(line, shared)| Completion { line, traits: shared & piece.traits() });
        filled.filter(|completion| !completion.traits.is_empty())
    }

    /// Whether whoever receives `piece` wins at once.
    pub fn is_deadly(self, piece: Piece) -> bool {
        self.lines_won_by(piece).next().is_some()
    }

    /// The pieces of the pool that are not deadly.
    pub fn safe_gifts(self) -> PieceSet {
        let deadly = self.threats().fold(0, |all, (_, shared)| all | shared.bits());
        self.pool().iter().filter(|piece| piece.traits().bits() & deadly == 0).collect()
    }

    /// The lines that lack one piece, with the traits that the other three share.
    fn threats(self) -> impl Iterator<Item = (Line, Traits)> {
        let one_gap = move |line: &Line| (line.cells() & self.board.empty_cells()).bits().is_power_of_two();
        Line::ALL.into_iter().filter(one_gap).map(move |line| (line, self.board.shared(line)))
    }
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self { board, hand: None }
    }
}

impl Move {
    /// "give 9" or "place C(12)".
    pub fn name(self) -> Text {
        match self {
            Self::Give(piece) => text!("move-name-give", piece = piece),
            Self::Place(cell) => text!("move-name-place", cell = cell),
        }
    }

    /// The piece or the cell as a hex digit.
    pub fn hex(self) -> char {
        match self {
            Self::Give(piece) => piece.hex(),
            Self::Place(cell) => cell.hex(),
        }
    }

    /// The piece or the cell as sentences name it, in every language: "9" or "C(12)".
    pub fn subject(self) -> String {
        match self {
            Self::Give(piece) => piece.to_string(),
            Self::Place(cell) => cell.to_string(),
        }
    }
}

impl fmt::Display for Move {
    /// The words of a saved game and of the commands' output, which are the same in every language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Give(piece) => write!(f, "give {piece}"),
            Self::Place(cell) => write!(f, "place {cell}"),
        }
    }
}

impl From<&IllegalMove> for Text {
    fn from(illegal: &IllegalMove) -> Self {
        match *illegal {
            IllegalMove::GameOver => text!("illegal-move-game-over"),
            IllegalMove::MustPlace(piece) => text!("illegal-move-must-place", piece = piece),
            IllegalMove::MustGive => text!("illegal-move-must-give"),
            IllegalMove::Occupied(cell) => text!("illegal-move-occupied", cell = cell),
            IllegalMove::Placed(piece) => text!("illegal-move-placed", piece = piece),
            IllegalMove::TooManyMoves => text!("illegal-move-too-many", most = Self::verbatim(super::Game::MAX_MOVES)),
        }
    }
}

impl From<IllegalMove> for Text {
    fn from(illegal: IllegalMove) -> Self {
        Self::from(&illegal)
    }
}
