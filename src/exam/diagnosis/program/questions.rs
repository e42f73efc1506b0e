//! What each question does with the functions.

use std::ops::Range;

use rayon::prelude::*;

use super::{Grid, Program, Search};
use crate::exam::{Answer, Kind, Task};
use crate::game::{Digit, Piece};
use crate::progress::Progress;
use crate::solver::Solver;

type Stop = fn(length: u8, pieces: &[u8; 16], cells: &[u8; 16]) -> Option<(u8, u8)>;

/// The questions' own code.
#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) struct Counting {
    pub subject: Subject,
    /// The n that are counted, given N.
    pub range: fn(last: usize) -> Range<usize>,
    pub left_out: Option<usize>,
    /// What one n adds, given how many times it meets the condition.
    pub weight: fn(hits: u8) -> u64,
    /// The g under which an n is counted, if any.
    pub counted_as: fn(g: i8, is_won: bool) -> Option<i8>,
    /// The n that question 6 gives, of those that it counts.
    pub least: fn(&[u64]) -> Option<u64>,
    pub modulus: u128,
    pub corners: [u8; 2],
    /// The number and the piece that question 5 gives, from the length at which the game stops.
    pub stop: Stop,
    /// How a piece is written.
    pub written: fn(u8) -> u8,
}

/// What a counting question looks at in each n.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::exam::diagnosis) struct Subject {
    /// The lines that question 3 tests.
    pub rows: &'static [[u8; 4]],
    /// Whether a position that is already won is searched as if it were not.
    pub searches_won: bool,
    /// The n that question 11 compares with.
    pub reference: u64,
    /// Whether it compares normal forms, and not the boards as they are.
    pub normalises: bool,
    /// It compares their codes modulo this.
    pub compared_modulo: u128,
}

/// What one n shows.
#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) enum Seen {
    Hits(u8),
    Value { g: i8, is_won: bool },
}

impl Counting {
    pub const RIGHT: Self = Self {
        subject: Subject {
            rows: &[[0, 1, 2, 3]],
            searches_won: false,
            reference: Task::REFERENCE_N,
            normalises: true,
            compared_modulo: u128::MAX,
        },
        range: |last| 0..last + 1,
        left_out: None,
        weight: |hits| hits.min(1).into(),
        counted_as: |g, is_won| (!is_won).then_some(g),
        least: |counted| counted.first().copied(),
        modulus: Task::MODULUS,
        corners: [0, 15],
        stop: |length, pieces, _| Some((length, *pieces.get(usize::from(length).checked_sub(1)?)?)),
        written: |piece| piece,
    };

    /// The answer to a question that counts, from what each n up to N + 1 shows.
    pub fn total(&self, task: Task, seen: &[Seen]) -> Answer {
        let mut hits = 0;
        let mut by_value = [const { Vec::new() }; 3];
        for n in (self.range)(task.n as usize).filter(|&n| Some(n) != self.left_out) {
            match seen[n] {
                Seen::Hits(count) => hits += (self.weight)(count),
                Seen::Value { g, is_won } => {
                    if let Some(g) = (self.counted_as)(g, is_won) {
                        by_value[(g + 1) as usize].push(n as u64);
                    }
                }
            }
        }
        match task.kind {
            Kind::Values => Answer::Triple(by_value.map(|counted| counted.len() as u64)),
            Kind::ForcedWins => Answer::CountAndLeast(by_value[2].len() as u64, (self.least)(&by_value[2])),
            _ => Answer::Number(hits),
        }
    }
}

/// Each method gives nothing where the program would crash, or do what cannot be foreseen, or take too long.
impl Program {
    /// The answer to a question that does not count.
    pub fn answer(&self, task: Task, terms: &[u64]) -> Option<Answer> {
        let counting = &self.counting;
        let remainder = |number: u128| (number % counting.modulus) as u64;
        if task.kind == Kind::Terms {
            return Some(Answer::Pair([remainder(terms[task.n as usize].into()), self.dealing.v(terms, task.n, 15)]));
        }
        let game = self.dealing.game(terms, task.n)?;
        let grid = |length| self.dealing.grid(&game, length);
        let written = |piece| Piece::from_low_bits((counting.written)(piece));
        Some(match task.kind {
            Kind::Corners => {
                let [first, second] = counting.corners.map(|cell| grid(16).get(cell));
                Answer::Pieces([first?, second?].map(written))
            }
            Kind::Stop => {
                let length = (1..16).find(|&length| self.won.is_won(grid(length))).unwrap_or(16);
                let (count, piece) = (counting.stop)(length, &game.pieces, &game.cells)?;
                Answer::Stop(count.into(), written(piece))
            }
            Kind::Code => Answer::Number(remainder((self.s)(grid(task.pieces.get())))),
            _ => Answer::Triple(Task::NORMAL_LENGTHS.map(|length| remainder(self.h.code(grid(length.get()), self.s)))),
        })
    }

    /// Whether `task` would take it a literal search of too many boards, or too many normal forms.
    pub fn is_too_slow_for(&self, task: Task) -> bool {
        match task.kind {
            Kind::Equivalents => task.n > 100 && !self.h.is_quick(),
            kind => kind.solves() && is_large(task) && !self.has_right_search(),
        }
    }

    /// The board of each n that a question that counts may look at.
    pub fn deal(&self, task: Task, terms: &[u64]) -> Option<Vec<Grid>> {
        let grid = |n| Some(self.dealing.grid(&self.dealing.game(terms, n as u64)?, task.pieces.get()));
        let last = if task.kind == Kind::Equivalents { task.n.max(Task::REFERENCE_N) } else { task.n };
        (0..last as usize + 2).into_par_iter().with_min_len(256).map(grid).collect()
    }

    /// What each n up to N + 1 shows, given the `grids` that it has dealt.
    pub fn observe(&self, task: Task, grids: &[Grid], solver: &Solver, progress: &Progress) -> Option<Vec<Seen>> {
        let subject = self.counting.subject;
        let compared = |grid| {
            let code = if subject.normalises { self.h.code(grid, self.s) } else { (self.s)(grid) };
            code % subject.compared_modulo
        };
        let reference =
            if task.kind == Kind::Equivalents { compared(*grids.get(subject.reference as usize)?) } else { 0 };
        let hits = |grid, lines: &[[u8; 4]]| lines.iter().filter(|&&line| self.won.wins_on(grid, line)).count() as u8;
        let see = |&grid: &Grid| match task.kind {
            Kind::BottomRows => Some(Seen::Hits(hits(grid, subject.rows))),
            Kind::WonBoards => Some(Seen::Hits(hits(grid, &self.won.lines))),
            Kind::Equivalents => Some(Seen::Hits((compared(grid) == reference).into())),
            _ => self.value(task, grid, solver, progress),
        };
        grids[..task.n as usize + 2].par_iter().with_min_len(16).map(see).collect()
    }

    fn value(&self, task: Task, grid: Grid, solver: &Solver, progress: &Progress) -> Option<Seen> {
        let board = grid.board()?;
        let is_won = self.won.is_won(grid);
        // Question 9 is beyond the solver too if its boards lack a piece.
        let may_be_lacking = u8::from(!is_large(task));
        let g = match &self.search {
            _ if is_won && !self.counting.subject.searches_won => 1,
            Some(search) => search.value(grid)?,
            None if is_won => Search::right().value(grid)?,
            None if grid.count() + may_be_lacking >= task.pieces.get() => {
                solver.try_value(board.into(), progress).ok()?.into()
            }
            None => return None,
        };
        Some(Seen::Value { g: self.g_sign * g, is_won })
    }
}

/// Whether `task` is beyond a literal search, as question 9 is.
const fn is_large(task: Task) -> bool {
    task.n > 100 || task.pieces.get() < 9
}
