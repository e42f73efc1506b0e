//! A student's own output for a counting question, set against the working.

mod comparison;
mod pattern;
mod read;

pub use comparison::Comparison;
pub use pattern::Difference;

use super::note::LineNotes;
use super::{Answer, Kind, Observation, Part, Task};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::quoted;

/// What a program printed for each n.
///
/// ```
/// use quarto_lab::exam::{Listing, Part};
/// use quarto_lab::{generator::Seed, progress::Progress, solver::Solver};
///
/// let task = Part::new(11, 'c').unwrap().task();
/// let working = task.working(Seed::EXAMPLE, &Solver::new(), &Progress::default())?;
/// let listing = Listing::read("[42, 1192, 3384]", task)?;
/// assert_eq!(listing.compare(&working).first_difference(), Some((2292, None)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// In increasing order of n.
    rows: Vec<(u64, Observation)>,
    /// The answer that the program printed too, and its line.
    total: Option<(usize, Answer)>,
    /// The u0 that it names.
    seed: Option<Seed>,
    unused: LineNotes,
}

/// Why a text is not a listing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum ListingError {
    /// A line starts with n and has no usable value.
    Line {
        /// Counted from 1.
        line: usize,
        /// The question, which says what values there are.
        kind: Kind,
        /// The line.
        found: String,
    },
    /// Values come without their n, and too few to tell which is whose.
    Unnumbered {
        /// How many there are.
        found: usize,
        /// How many n the question has.
        expected: u64,
    },
    /// A printed list has `...` in place of some of its items, on this line.
    Abridged(usize),
    /// No line gives an n.
    Empty(Kind),
}

impl From<&ListingError> for Text {
    fn from(error: &ListingError) -> Self {
        match error {
            ListingError::Line { line, kind, found } if kind.solves() => {
                text!("listing-expected-value", line = Self::verbatim(line), found = quoted(found))
            }
            ListingError::Line { line, found, .. } => {
                text!("listing-expected-condition", line = Self::verbatim(line), found = quoted(found))
            }
            ListingError::Unnumbered { found, expected } => {
                text!("listing-unnumbered", found = *found, expected = *expected)
            }
            ListingError::Abridged(line) => text!("listing-abridged", line = Self::verbatim(line)),
            ListingError::Empty(kind) if kind.solves() => text!("listing-no-value"),
            ListingError::Empty(_) => text!("listing-no-condition"),
        }
    }
}

impl Listing {
    /// Reads a row for each n, a list of all the values, the n that have each value, or just the n that meet the condition of `task`.
    pub fn read(text: &str, task: Task) -> Result<Self, ListingError> {
        read::read(text, task)
    }

    /// Whether `text` lists something for several n, for any counting question.
    pub(super) fn is_in(text: &str) -> bool {
        let tasks = [Part::new(9, 'c'), Part::new(11, 'c')].into_iter().flatten().map(Part::task);
        tasks
            .filter_map(|task| Self::read(text, task).ok())
            .any(|listing| listing.rows.chunk_by(|one, other| one.0 == other.0).count() > 3)
    }

    /// A few lines that show the format.
    #[must_use]
    pub fn example(kind: Kind) -> Text {
        if kind.solves() { text!("listing-example-values") } else { text!("listing-example-conditions") }
    }

    /// The value listed for `n`: the first, if it has several.
    #[must_use]
    pub fn get(&self, n: u64) -> Option<Observation> {
        let first = self.rows.partition_point(|&(listed, _)| listed < n);
        self.rows.get(first).filter(|&&(listed, _)| listed == n).map(|&(_, observation)| observation)
    }
}
