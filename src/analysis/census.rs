//! How many positions and classes there are, and how the early ones end.

use rayon::prelude::*;

use crate::game::{Board, PieceCount, Value};
use crate::progress::{Cancelled, Progress};
use crate::solver::{Solver, book};
use crate::symmetry::{self, Count};

/// The classes with some number of pieces, by their value for the player who chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcomes {
    /// Those that already hold a winning line.
    pub won: u64,
    /// The others, indexed by [`Value::index`].
    pub by_value: [u64; 3],
}

/// The census for one number of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CensusRow {
    /// The number of pieces.
    pub pieces: PieceCount,
    /// Its positions and classes.
    pub count: Count,
    /// Present where the classes were solved.
    pub outcomes: Option<Outcomes>,
}

/// The rows for 0 to 16 pieces, with outcomes up to `solve_to` pieces or as far as the book goes, whichever is less.
pub fn census(solver: &Solver, solve_to: PieceCount, progress: &Progress) -> Result<Vec<CensusRow>, Cancelled> {
    let solved = |pieces: PieceCount| pieces <= solve_to.min(book::MAX_PIECES);
    let rows = || PieceCount::all().zip(symmetry::count());
    progress.plan(rows().filter(|&(pieces, _)| solved(pieces)).map(|(_, count)| count.classes).sum());
    let row = |(pieces, count)| {
        let outcomes = solved(pieces).then(|| outcomes(solver, pieces, progress)).transpose()?;
        Ok(CensusRow { pieces, count, outcomes })
    };
    rows().map(row).collect()
}

fn outcomes(solver: &Solver, pieces: PieceCount, progress: &Progress) -> Result<Outcomes, Cancelled> {
    let tally = |boards: &[Board]| {
        let mut found = Outcomes::default();
        for &board in boards {
            match solver.try_value(board.into(), progress)? {
                Value::Win if board.is_won() => found.won += 1,
                value => found.by_value[value.index()] += 1,
            }
        }
        progress.advance(boards.len() as u64).map(|()| found)
    };
    let add = |a: Outcomes, b: Outcomes| {
        Ok(Outcomes { won: a.won + b.won, by_value: std::array::from_fn(|k| a.by_value[k] + b.by_value[k]) })
    };
    symmetry::classes(pieces).par_chunks(4096).map(tally).try_reduce(Outcomes::default, add)
}
