//! The desktop window. [`run`] opens it; [`App`] draws it into any egui context.

mod app;
mod bars;
mod board;
mod class;
mod command;
mod dialogs;
mod document;
mod job;
mod launch;
mod loading;
mod native;
mod page;
mod panels;
mod preferences;
mod search;
mod sheet;
mod speech;
mod state;
mod store;
mod symmetry;
mod theme;
mod view;
mod widgets;
mod zoom;

pub use app::App;
pub use launch::Launch;
pub use native::{WindowError, run};
pub use page::Tab;
pub use store::Store;
