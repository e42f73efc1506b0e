//! What all the tabs share. Views read it, and it changes only by a [`Change`], after they have been drawn.

mod apply;
mod change;
mod class;
mod editing;
mod history;
mod lab;
mod notice;
mod paper;
mod playing;
mod search;
mod study;
mod undo;
mod veil;

pub use change::{Change, ClassField, RemarkField};
pub use lab::Lab;
pub use notice::Notice;
pub use search::SearchSetup;
pub use study::{Ending, Exercise, Goal, StudyChange};
pub use veil::Veil;
