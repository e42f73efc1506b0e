//! Puzzles, found by the solver in games between careful players.

use std::collections::HashSet;
use std::str::FromStr;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::{Cell, Move, Outcome, Position, Rules, Value};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use crate::symmetry::normal_form;

/// The games that are tried at once. It does not depend on the threads, and so neither do the puzzles.
const BATCH: usize = 64;
/// Earlier positions are nearly all draws, and slower to solve.
const MOST_EMPTY_CELLS: u8 = 10;

/// How many placements a puzzle takes to win, those of both players counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleLength {
    /// Place, give a trap, and complete a line.
    #[default]
    Three = 3,
    /// Three turns.
    Five = 5,
    /// Four turns.
    Seven = 7,
    /// Five turns.
    Nine = 9,
}

/// A number that is no puzzle's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct BadPuzzleLength;

/// A position in which exactly one cell wins for the piece in hand.
///
/// ```
/// use quarto_lab::analysis::{Puzzle, PuzzleLength};
/// use quarto_lab::{game::Rules, progress::Progress, solver::Solver};
///
/// let solver = Solver::new();
/// let puzzles = Puzzle::find(&solver, PuzzleLength::Five, Rules::Classic, 2, 75, &Progress::default())?;
/// assert!(puzzles.iter().all(|puzzle| solver.outcome(puzzle.position).distance == 5));
/// # Ok::<(), quarto_lab::progress::Cancelled>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// With a piece in hand.
    pub position: Position,
    /// The cell that wins.
    pub solution: Cell,
    /// Against the best defence.
    pub length: PuzzleLength,
}

impl PuzzleLength {
    /// From the shortest.
    pub const ALL: [Self; 4] = [Self::Three, Self::Five, Self::Seven, Self::Nine];

    /// 3, 5, 7 or 9.
    #[must_use]
    pub const fn placements(self) -> u8 {
        self as u8
    }

    /// The next one up.
    #[must_use]
    pub fn longer(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }

    /// The next one down.
    #[must_use]
    pub fn shorter(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&other| other < self)
    }
}

impl FromStr for PuzzleLength {
    type Err = BadPuzzleLength;

    fn from_str(number: &str) -> Result<Self, BadPuzzleLength> {
        Self::ALL.into_iter().find(|length| number.trim().parse() == Ok(length.placements())).ok_or(BadPuzzleLength)
    }
}

impl From<&BadPuzzleLength> for Text {
    fn from(_: &BadPuzzleLength) -> Self {
        text!("puzzle-bad-length")
    }
}

impl Puzzle {
    /// `count` puzzles, no two of them equivalent. The same `seed` gives the same ones, in the same order.
    pub fn find(
        solver: &Solver,
        length: PuzzleLength,
        rules: Rules,
        count: usize,
        seed: u64,
        progress: &Progress,
    ) -> Result<Vec<Self>, Cancelled> {
        progress.plan(count as u64);
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut classes = HashSet::new();
        let mut puzzles = Vec::new();
        while puzzles.len() < count {
            let positions: Vec<Position> = (0..BATCH).filter_map(|_| careful_game(rules, length, &mut rng)).collect();
            let tried = positions.into_par_iter().map(|position| Self::at(solver, position, length, progress));
            let found: Vec<Option<Self>> = tried.collect::<Result<_, _>>()?;
            let is_new = |puzzle: &Self| classes.insert(normal_form(puzzle.position).position);
            for puzzle in found.into_iter().flatten().filter(is_new).take(count - puzzles.len()) {
                puzzles.push(puzzle);
                progress.advance(1)?;
            }
        }
        Ok(puzzles)
    }

    fn at(
        solver: &Solver,
        position: Position,
        length: PuzzleLength,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let mut winning = Vec::new();
        for (play, next) in position.children() {
            if solver.try_value(next, progress)? == Value::Win {
                winning.push(play);
            }
            if winning.len() > 1 {
                break;
            }
        }
        let [Move::Place(solution)] = winning[..] else { return Ok(None) };
        let wanted = Outcome { value: Value::Win, distance: length.placements() };
        Ok((solver.try_outcome(position, progress)? == wanted).then_some(Self { position, solution, length }))
    }
}

/// A game in which nobody gives a deadly piece or leaves only those, stopped where there is room for such a puzzle.
fn careful_game(rules: Rules, length: PuzzleLength, rng: &mut fastrand::Rng) -> Option<Position> {
    let empty_cells = rng.u8(length.placements()..=MOST_EMPTY_CELLS);
    let mut position = Position::start(rules);
    loop {
        let gifts: Vec<_> = position.safe_gifts().iter().collect();
        position = position.after(Move::Give(rng.choice(gifts)?));
        if position.board().empty_cells().len() == empty_cells {
            return Some(position);
        }
        let placed = position.children().map(|(_, next)| next);
        position = rng.choice(placed.filter(|next| !next.safe_gifts().is_empty()).collect::<Vec<_>>())?;
    }
}
