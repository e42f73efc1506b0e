//! The dialogs, of which one at a time stands over the window.

mod file;
mod help;
mod paths;
mod purpose;
mod recent_games;
mod versions;

use eframe::egui::Ui;

use super::view::View;
pub use file::FileDialog;

pub enum Dialog {
    File(Box<FileDialog>),
    Help,
    RecentGames,
    EarlierAnswers,
}

impl Dialog {
    /// Returns whether it is to close.
    pub fn show(&mut self, ui: &Ui, view: &View<'_>) -> bool {
        match self {
            Self::File(dialog) => dialog.show(ui, view),
            Self::Help => help::show(ui),
            Self::RecentGames => recent_games::show(ui, view),
            Self::EarlierAnswers => versions::show(ui, view),
        }
    }
}

impl From<FileDialog> for Dialog {
    fn from(dialog: FileDialog) -> Self {
        Self::File(Box::new(dialog))
    }
}
