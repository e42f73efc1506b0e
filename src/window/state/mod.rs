//! What all the tabs share. Views read it, and it changes only by a [`Change`], after they have been drawn.

mod change;
mod history;
mod lab;
mod notice;
mod veil;

pub use change::{Change, SearchSetup};
pub use lab::Lab;
pub use notice::Notice;
pub use veil::Veil;
