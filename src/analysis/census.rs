//! How many positions and classes there are, and how the early ones end.

use rayon::prelude::*;

use crate::game::{Board, PieceCount, Rules, Value};
use crate::progress::{Cancelled, Progress};
use crate::solver::{Solver, book};
use crate::symmetry::{self, Count};

/// Classes that one thread solves between two reports.
const BATCH: usize = 4096;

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

/// The rows for 0 to 16 pieces, with outcomes up to `solve_to` pieces, as far as the opening book of `rules` goes.
pub fn census(
    solver: &Solver,
    solve_to: PieceCount,
    rules: Rules,
    progress: &Progress,
) -> Result<Vec<CensusRow>, Cancelled> {
    let solve_to = solve_to.min(book::max_pieces(rules));
    let counts = symmetry::count(rules);
    progress.plan(counts[..=solve_to.index()].iter().map(|count| count.classes).sum());
    let mut rows = Vec::new();
    for (pieces, count) in PieceCount::all().zip(counts) {
        let outcomes = if pieces <= solve_to { Some(outcomes(solver, pieces, rules, progress)?) } else { None };
        rows.push(CensusRow { pieces, count, outcomes });
    }
    Ok(rows)
}

fn outcomes(solver: &Solver, pieces: PieceCount, rules: Rules, progress: &Progress) -> Result<Outcomes, Cancelled> {
    let tally = |boards: &[Board]| {
        let mut found = Outcomes::default();
        for &board in boards {
            match solver.try_value(board.into(), progress)? {
                Value::Win if board.is_won() => found.won += 1,
                value => found.by_value[value.index()] += 1,
            }
        }
        progress.advance(boards.len() as u64)?;
        Ok(found)
    };
    let classes = symmetry::try_classes(pieces, rules, progress)?;
    classes.par_chunks(BATCH).map(tally).try_reduce(Outcomes::default, |sum, part| Ok(sum.plus(part)))
}

impl Outcomes {
    fn plus(self, other: Self) -> Self {
        let by_value = std::array::from_fn(|value| self.by_value[value] + other.by_value[value]);
        Self { won: self.won + other.won, by_value }
    }
}
