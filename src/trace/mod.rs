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

mod dot;
mod estimate;
mod examples;
mod explain;
mod memo;
mod node;
mod observer;
mod recorder;
mod replay;
mod search;
mod settings;
mod statistics;
mod tree;

pub use examples::{EXAMPLES, Example};
pub use explain::{CutOff, Decision, Explanation, Likeness, Reason};
pub use node::Node;
pub use observer::{AlphaBeta, Ending, Finding, NodeId, Observer};
pub use replay::Moment;
pub use search::{Report, search};
pub use settings::{BadSetting, Settings, TableSize, Techniques};
pub use statistics::Statistics;
pub use tree::{Branch, Tree};
