//! Pointing at a move with the keyboard, and typing the number of a cell.

use crate::game::{Cell, Digit, Move, Position};
use crate::window::widgets::in_tray;

/// It holds for one position, and is gone in the next.
#[derive(Default)]
pub struct Cursor {
    position: Position,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Away,
    On(Move),
    /// A 1 has been typed for a cell: it is C(1), or the start of C(10) to C(15).
    AfterOne,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Cursor {
    pub fn follow(&mut self, position: Position) {
        if position != self.position {
            *self = Self { position, state: State::Away };
        }
    }

    pub fn pointed(&self) -> Option<Move> {
        match self.state {
            State::Away => None,
            State::On(play) => Some(play),
            State::AfterOne => Some(Move::Place(Cell::from_low_bits(1))),
        }
    }

    pub fn awaits_digit(&self) -> bool {
        self.state == State::AfterOne
    }

    /// Returns the move that it was on.
    pub fn take(&mut self) -> Option<Move> {
        let pointed = self.pointed();
        self.state = State::Away;
        pointed
    }

    /// The cell whose number `digit` completes, if it completes one.
    pub fn type_cell(&mut self, digit: u8) -> Option<Cell> {
        match (std::mem::take(&mut self.state), digit) {
            (State::AfterOne, _) => Cell::new(10 + digit),
            (_, 1) => {
                self.state = State::AfterOne;
                None
            }
            _ => Cell::new(digit),
        }
    }

    /// Goes to the next legal move that way, and round to the other end. Up and down go through a column at a time.
    pub fn step(&mut self, direction: Direction) {
        let mut moves: Vec<Move> = self.position.moves().collect();
        match direction {
            Direction::Left | Direction::Right => moves.sort_by_key(|&play| row_and_column(play)),
            Direction::Up | Direction::Down => moves.sort_by_key(|&play| column_and_row(play)),
        }
        if matches!(direction, Direction::Left | Direction::Up) {
            moves.reverse();
        }
        let after_current = moves.iter().skip_while(|&&play| Some(play) != self.pointed()).nth(1);
        self.state = after_current.or(moves.first()).map_or(State::Away, |&play| State::On(play));
    }
}

/// On the screen, from the top left of the board or of the tray.
fn row_and_column(play: Move) -> (u8, u8) {
    match play {
        Move::Place(cell) => (3 - cell.row(), 3 - cell.column()),
        Move::Give(piece) => in_tray(piece),
    }
}

fn column_and_row(play: Move) -> (u8, u8) {
    let (row, column) = row_and_column(play);
    (column, row)
}
