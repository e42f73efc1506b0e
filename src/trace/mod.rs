//! The exam's search, stage by stage: written to be read and watched, where [`crate::solver`] is written to be fast.
//!
//! ```
//! use quarto_lab::trace::{self, Settings, Techniques};
//! use quarto_lab::{progress::Progress, solver::Solver};
//!
//! let position = "f615/07ce/2b8d/a4..".parse()?;
//! let bare = Settings { techniques: Techniques::NONE, ..Settings::default() };
//! let report = trace::search(position, bare, &mut (), &Progress::default())?;
//! assert_eq!(report.statistics.nodes_by_depth[..3], [1, 2, 4]); // the root, 2 gifts, 2 cells for each
//! assert_eq!(report.value, Some(Solver::new().value(position)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod dot;
mod estimate;
mod examples;
mod explain;
mod finding;
mod ledger;
mod memo;
mod node;
mod observer;
mod oracle;
mod order;
mod recorder;
mod replay;
mod route;
mod search;
mod settings;
mod statistics;
mod table_size;
mod techniques;
mod tree;
mod viewpoint;

pub use audit::{Audit, FalseHit, Mistake};
pub use examples::{EXAMPLES, Example};
pub use explain::{CutOff, Decision, Explanation, Likeness, Reason};
pub use finding::{AlphaBeta, Ending, Finding};
pub use ledger::{Ledger, Slot, Writing};
pub use node::{Lookup, Node};
pub use observer::{Entry, NodeId, Observer};
pub use replay::{Moment, Step, Stride};
pub use route::{Fate, Route};
pub use search::{Report, Stopwatch, search};
pub use settings::{BadSetting, Foresight, Settings};
pub use statistics::Statistics;
pub use table_size::TableSize;
pub use techniques::Techniques;
pub use tree::{Branch, Tree};
pub use viewpoint::Viewpoint;
