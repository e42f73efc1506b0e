//! The one grammar of what candidates and their programs write. Each step uses only those before it.
//!
//! | step | job |
//! |---|---|
//! | `layout`, `html`, `latex`, `markup` | HTML, LaTeX and a terminal's colours become plain lines, with tabs between cells |
//! | `token`, `vocabulary`, `idiom` | a line becomes numbers, words and signs |
//! | `timing`, `aside`, `keys` | numbers that are no part of an answer go: timings, parameters, u0, formulas |
//! | `shape`, `pieces`, `figures`, `names`, `phrase` | the others are read by the shape that the question wants, and by their names |
//! | `label` | the names of questions and parts are found on a line |
//! | `cells`, `grid` | a table's header gives names to the cells below it |
//! | `entry`, `finding`, `open`, `bare_number`, `output`, `walk` | a file's lines become what is written for each part |

mod aside;
mod bare_number;
mod cells;
mod entry;
mod figures;
mod finding;
mod grid;
mod html;
mod idiom;
mod keys;
mod label;
mod latex;
mod layout;
mod markup;
mod names;
mod open;
mod output;
mod phrase;
mod pieces;
mod shape;
mod timing;
mod token;
mod vocabulary;
mod walk;

pub(super) use aside::{Formulas, named_seed, without_asides};
pub(super) use entry::{Entry, Standing};
pub(super) use finding::Finding;
pub use finding::Unused;
pub(super) use label::after_labels;
pub(super) use markup::{Line, Plain};
pub(super) use output::without_positions;
pub(super) use phrase::Phrase;
pub(super) use pieces::Spelling;
pub use shape::Unreadable;
pub(super) use token::{Sort, Token, grouped_number, tokens};
pub(super) use vocabulary::Meaning;
pub(super) use walk::walk;

/// A longer answer in a file is cut short.
pub(super) const MAX_ANSWER_BYTES: usize = 200;
/// A longer line is not searched for labels.
pub(super) const MAX_LINE_BYTES: usize = 1 << 16;
