//! The dialogs, of which one at a time stands over the window.

mod errand;
mod file;
mod help;
mod paths;
mod printout;
mod purpose;
mod recent_games;
mod versions;

use eframe::egui::Ui;

use super::view::View;
use crate::notation::Printout;
pub use file::FileDialog;

pub enum Dialog {
    File(Box<FileDialog>),
    Help,
    /// With the words that are being looked for.
    RecentGames(String),
    Printout(Printout),
    EarlierAnswers,
}

impl Dialog {
    /// Returns whether it is to close.
    pub fn show(&mut self, ui: &Ui, view: &View<'_>) -> bool {
        match self {
            Self::File(dialog) => dialog.show(ui, view),
            Self::Help => help::show(ui),
            Self::RecentGames(sought) => recent_games::show(ui, view, sought),
            Self::Printout(printout) => printout::show(ui, view, *printout),
            Self::EarlierAnswers => versions::show(ui, view),
        }
    }
}

impl From<FileDialog> for Dialog {
    fn from(dialog: FileDialog) -> Self {
        Self::File(Box::new(dialog))
    }
}
