//! The exam: its questions, the sheet for any u0, marking, exports and the oral part.
//!
//! ```
//! use quarto_lab::exam::{Part, Sheet};
//! use quarto_lab::{generator::Seed, progress::Progress, solver::Solver};
//!
//! let sheet = Sheet::new(Seed::EXAMPLE, &Solver::new(), &Progress::default())?;
//! assert_eq!(sheet.answer(Part::new(9, 'a').unwrap()).to_string(), "(41445, 18367, 9202)");
//! # Ok::<(), quarto_lab::progress::Cancelled>(())
//! ```

mod answer;
mod cases;
mod counting;
mod diagnosis;
mod dialect;
pub mod export;
mod function;
mod listing;
mod marking;
mod note;
pub mod oral;
mod paper;
mod question;
mod reading;
mod sheet;
mod submission;
mod task;

pub use answer::{Answer, Item};
pub use cases::{Case, Datum};
pub use counting::{Observation, Working};
pub use diagnosis::{Hint, OfficialAnswers, Slip};
pub use dialect::Dialect;
pub use function::{Function, UnknownFunction};
pub use listing::{Comparison, Difference, Listing, ListingError};
pub use marking::{Mark, Marks};
pub use note::{Note, Unused};
pub(crate) use paper::labels_in;
pub use paper::{Paper, PaperCode, Warning};
pub use question::{Part, Question};
pub(crate) use reading::{Column, part_texts};
pub use reading::{Reading, Unreadable};
pub use sheet::Sheet;
pub use submission::Submission;
pub use task::{Kind, Task};
