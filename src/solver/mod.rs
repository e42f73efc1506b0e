//! The exact value and distance of any position, fast.
//!
//! ```
//! use quarto_lab::game::{Outcome, Value};
//! use quarto_lab::solver::Solver;
//!
//! let position = "a7../f.d./.3../.0..".parse()?;
//! assert_eq!(Solver::new().outcome(position), Outcome { value: Value::Loss, distance: 9 });
//! # Ok::<(), quarto_lab::notation::PositionError>(())
//! ```
//!
//! The search answers one question: can the player who holds a piece force at least a given score? It never tries a
//! turn whose gift wins at once, and tries first those that leave the opponent the fewest such safe turns.
//!
//! | file | job |
//! |---|---|
//! | `root` | turns those answers into a value and a distance |
//! | `opening`, `table`, `key` | the search with 9 or more empty cells: a shared table and threads |
//! | `endgame` | the search below that |
//! | `kernel`, `node` | counting safe replies, in a vector and a portable twin |
//! | `book` | every position with up to 6 pieces, solved ahead |
//!
//! Threads come from rayon's current pool. No answer depends on their number.

pub mod book;
mod endgame;
mod kernel;
mod key;
mod node;
mod opening;
mod root;
mod score;
mod table;

use std::sync::OnceLock;

use crate::game::{Outcome, Position, Value};
use crate::progress::{Cancelled, Progress};
use book::Book;
use kernel::{Kernel, Portable, Widest};
use opening::Search;
use root::Precision;
use table::Table;

/// For positions with up to so many empty cells, a table of 2^so many entries: none to speak of, 2 MB, 32 MB and 256 MB.
const TABLE_SIZES: [(u8, u32); 4] = [(9, 0), (11, 17), (13, 21), (16, 24)];

/// Solves positions. One solver can serve many threads, and remembers what it has proved.
pub struct Solver {
    book: Option<Book<'static>>,
    vector: Option<Widest>,
    /// One for each of [`TABLE_SIZES`], made when first needed.
    tables: [OnceLock<Table>; 4],
    /// The smallest of them that is used.
    least_table: usize,
    /// Whether idle threads may help with one position.
    share_work: bool,
}

impl Solver {
    /// A solver with the opening book and the fastest instructions that this processor has.
    pub fn new() -> Self {
        Self {
            book: Some(Book::BUILT_IN),
            vector: kernel::widest(),
            tables: Default::default(),
            least_table: 0,
            share_work: true,
        }
    }

    /// The same solver, searching even the positions that the book holds.
    pub fn without_book(self) -> Self {
        Self { book: None, ..self }
    }

    /// The same solver on the portable twin, which needs no vector instructions.
    pub fn portable(self) -> Self {
        Self { vector: None, ..self }
    }

    /// The same solver, keeping each position on the thread that asks, so that its node counts repeat.
    pub fn single_threaded(self) -> Self {
        Self { share_work: false, ..self }
    }

    /// g(γ), or g(γ, p) with a piece in hand.
    pub fn value(&self, position: Position) -> Value {
        Progress::unwatched(|progress| self.try_value(position, progress))
    }

    /// The value and the distance.
    pub fn outcome(&self, position: Position) -> Outcome {
        Progress::unwatched(|progress| self.try_outcome(position, progress))
    }

    /// As [`Solver::value`], reporting to `progress` and stopping when it is cancelled.
    pub fn try_value(&self, position: Position, progress: &Progress) -> Result<Value, Cancelled> {
        Ok(self.solve(position, Precision::Value, progress)?.0.value)
    }

    /// As [`Solver::outcome`], reporting to `progress` and stopping when it is cancelled.
    pub fn try_outcome(&self, position: Position, progress: &Progress) -> Result<Outcome, Cancelled> {
        Ok(self.solve(position, Precision::Distance, progress)?.0)
    }

    /// The value, and how many nodes it took: positions with a piece in hand whose turns were scored.
    pub fn count_nodes(&self, position: Position, progress: &Progress) -> Result<(Value, u64), Cancelled> {
        self.solve(position, Precision::Value, progress).map(|(outcome, nodes)| (outcome.value, nodes))
    }

    fn solve(
        &self,
        position: Position,
        precision: Precision,
        progress: &Progress,
    ) -> Result<(Outcome, u64), Cancelled> {
        let known = Outcome::of_finished(position).or_else(|| self.book?.outcome(position));
        let found = match (known, self.vector) {
            (Some(outcome), _) => (outcome, 0),
            (None, Some(vector)) => self.search(vector, position, precision, progress),
            (None, None) => self.search(Portable, position, precision, progress),
        };
        progress.check().map(|()| found)
    }

    fn search(
        &self,
        kernel: impl Kernel,
        position: Position,
        precision: Precision,
        progress: &Progress,
    ) -> (Outcome, u64) {
        let empties = position.board().empty_cells().len();
        let size = TABLE_SIZES.iter().take_while(|&&(most, _)| most < empties).count().max(self.least_table);
        let table = self.tables[size].get_or_init(|| Table::new(TABLE_SIZES[size].1));
        let mut search = Search::new(kernel, table, progress, self.share_work);
        let outcome = kernel.enabled(
            #[inline(always)]
            || root::solve(&mut search, position, precision),
        );
        (outcome, search.nodes())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
