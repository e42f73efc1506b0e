//! The desktop window. [`run`] opens it; [`App`] draws it into any egui context.

mod app;
mod bars;
mod board;
mod class;
mod command;
mod dialogs;
mod document;
mod job;
mod loading;
mod locale;
mod native;
mod navigation;
mod preferences;
mod search;
mod sheet;
mod state;
mod store;
mod symmetry;
mod theme;
mod view;
mod widgets;
mod zoom;

pub use app::App;

pub use native::{WindowError, run};
pub use navigation::Tab;
pub use store::Store;

use crate::exam::Paper;
use crate::generator::Seed;
use crate::language::Language;
use crate::notation::Origin;

/// What to show at the start. What is not given is as the user left it.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The u0.
    pub seed: Option<Seed>,
    /// The position.
    pub origin: Option<Origin>,
    /// The tab.
    pub tab: Option<Tab>,
    /// The language.
    pub language: Option<Language>,
    /// The exam's parameters and weights.
    pub paper: Option<Paper>,
}
