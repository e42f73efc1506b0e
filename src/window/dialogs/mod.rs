//! The dialogs, of which one at a time stands over the window.

mod file;
mod help;
mod printout;
mod purpose;
mod recent_games;
mod task;
mod versions;

use eframe::egui::Ui;

use crate::notation::Printout;
use crate::window::view::View;

pub use file::FileDialog;
pub use task::read_file;

pub enum Dialog {
    File(Box<FileDialog>),
    Help,
    Rules,
    /// With the words that are being looked for.
    RecentGames(String),
    Printout(Printout),
    EarlierAnswers,
}

impl Dialog {
    /// Whether it is reading or writing a file, which closing it would cancel.
    pub fn is_working(&self) -> bool {
        matches!(self, Self::File(dialog) if dialog.is_working())
    }

    /// Returns whether it is to close.
    pub fn show(&mut self, ui: &Ui, view: &View<'_>) -> bool {
        match self {
            Self::File(dialog) => dialog.show(ui, view),
            Self::Help => help::show(ui),
            Self::Rules => help::rules(ui),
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
