//! What a view is drawn with: the state to read, and a place to leave what the user asks for.

mod action;
mod context;
mod paper_menu;
mod parts;

pub use action::{Action, Export, Writer};
pub use context::View;
pub use parts::{progress, stopped};
