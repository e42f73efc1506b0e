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
//! turn whose gift wins at once, and tries first those that leave the opponent the fewest such safe turns. It follows the
//! rules of the position. An opening book holds every classic position with up to 6 pieces, and another those with
//! squares up to 5. Threads come from rayon's current pool, and no answer depends on their number.

// root                           turns the search's answers into a value and a distance
// midgame, node                  the search with 9 or more empty cells, and its threads
// weighing                       the defender's choice of a turn, near the root
// open_turns, shared_table, key  what has been proved already
// endgame                        the search with fewer empty cells
// kernel, reduced                counting safe replies, in a vector and a portable twin
// geometry                       the winning sets of each rule, as lanes
// book                           the positions that were solved ahead

#[doc(hidden)]
pub mod book;
mod endgame;
mod geometry;
mod kernel;
mod key;
mod midgame;
mod node;
mod open_turns;
mod reduced;
mod root;
mod score;
mod shared_table;
mod weighing;

use std::sync::OnceLock;

use fearless_simd::Level;

use crate::game::{Outcome, Position, Rules, Value};
use crate::progress::{Cancelled, Progress};
use book::Book;
use geometry::banks;
use kernel::{Kernel, Portable};
use midgame::Midgame;
use root::Precision;
use shared_table::SharedTable;

/// A size of table, and the positions that it is for.
struct Tier {
    most_empties: u8,
    /// It has 2 to this power entries.
    bits: u32,
}

/// None to speak of, 2 MB, 16 MB, and 256 MB for building a book.
const TIERS: [Tier; 4] = [
    Tier { most_empties: 9, bits: 0 },
    Tier { most_empties: 11, bits: 17 },
    Tier { most_empties: 16, bits: 20 },
    Tier { most_empties: 16, bits: 24 },
];

/// Solves positions. One solver can serve many threads, and remembers what it has proved.
///
/// ```
/// use quarto_lab::game::{Position, Value};
/// use quarto_lab::solver::Solver;
///
/// assert_eq!(Solver::new().value(Position::START), Value::Draw);
/// ```
pub struct Solver {
    uses_book: bool,
    /// The processor's vector instructions, unless they are not to be used.
    vectors: Option<Level>,
    /// One for each of [`TIERS`], made when first needed.
    tables: [OnceLock<SharedTable>; TIERS.len()],
    /// The smallest of them that is used.
    least_tier: usize,
    /// Whether idle threads may help with one position.
    share_work: bool,
}

struct Solution {
    outcome: Outcome,
    nodes: u64,
}

impl Solver {
    /// A solver with the opening book and the fastest instructions that this processor has.
    #[must_use]
    pub fn new() -> Self {
        Self {
            uses_book: true,
            vectors: Some(Level::new()),
            tables: Default::default(),
            least_tier: 0,
            share_work: true,
        }
    }

    /// The same solver, searching even the positions that the book holds.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    /// The same solver on the portable twin, which needs no vector instructions.
    #[must_use]
    pub fn portable(self) -> Self {
        Self { vectors: None, ..self }
    }

    /// The same solver, keeping each position on the thread that asks, so that its node counts repeat.
    #[must_use]
    pub fn single_threaded(self) -> Self {
        Self { share_work: false, ..self }
    }

    /// g(γ), or g(γ, p) with a piece in hand.
    #[must_use]
    pub fn value(&self, position: Position) -> Value {
        Progress::unwatched(|progress| self.try_value(position, progress))
    }

    /// The value and the distance.
    #[must_use]
    pub fn outcome(&self, position: Position) -> Outcome {
        Progress::unwatched(|progress| self.try_outcome(position, progress))
    }

    /// As [`Solver::value`], reporting to `progress` and stopping when it is cancelled.
    pub fn try_value(&self, position: Position, progress: &Progress) -> Result<Value, Cancelled> {
        Ok(self.solve(position, Precision::Value, progress)?.outcome.value)
    }

    /// As [`Solver::outcome`], reporting to `progress` and stopping when it is cancelled.
    pub fn try_outcome(&self, position: Position, progress: &Progress) -> Result<Outcome, Cancelled> {
        Ok(self.solve(position, Precision::Distance, progress)?.outcome)
    }

    /// The value, and how many nodes it took: positions with a piece in hand whose turns were scored.
    pub fn count_nodes(&self, position: Position, progress: &Progress) -> Result<(Value, u64), Cancelled> {
        let Solution { outcome, nodes } = self.solve(position, Precision::Value, progress)?;
        Ok((outcome.value, nodes))
    }

    fn solve(&self, position: Position, precision: Precision, progress: &Progress) -> Result<Solution, Cancelled> {
        let from_book = || self.book_for(position)?.outcome(position);
        let solution = match (Outcome::of_finished(position).or_else(from_book), position.rules()) {
            (Some(outcome), _) => Solution { outcome, nodes: 0 },
            (None, Rules::Classic) => self.search::<{ banks(Rules::Classic) }>(position, precision, progress),
            (None, Rules::Squares) => self.search::<{ banks(Rules::Squares) }>(position, precision, progress),
        };
        // A cancelled search returns, but with no meaning.
        progress.check()?;
        Ok(solution)
    }

    fn search<const BANKS: usize>(&self, position: Position, precision: Precision, progress: &Progress) -> Solution {
        match self.vectors.and_then(kernel::widest::<BANKS>) {
            Some(vector) => self.search_on(vector, position, precision, progress),
            None => self.search_on(Portable::<BANKS>, position, precision, progress),
        }
    }

    fn search_on(
        &self,
        kernel: impl Kernel,
        position: Position,
        precision: Precision,
        progress: &Progress,
    ) -> Solution {
        let mut search = Midgame::new(kernel, self.table_for(position), progress, self.share_work);
        let at_least = self.book_for(position).map_or(Value::Loss, |book| book.floor(position));
        let outcome = kernel.enabled(
            #[inline(always)]
            || root::solve(&mut search, position, at_least, precision),
        );
        Solution { outcome, nodes: search.nodes() }
    }

    fn book_for(&self, position: Position) -> Option<Book<'static>> {
        self.uses_book.then(|| Book::built_in(position.rules()))
    }

    fn table_for(&self, position: Position) -> &SharedTable {
        let empties = position.board().empty_cells().len();
        let too_small = TIERS.iter().take_while(|tier| tier.most_empties < empties).count();
        let tier = too_small.max(self.least_tier);
        self.tables[tier].get_or_init(|| SharedTable::new(TIERS[tier].bits))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
