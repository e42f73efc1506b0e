//! What a file dialog is for: its title and its formats.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::paths;
use crate::exam::{Listing, Reading};
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::window::loading::Wanted;
use crate::window::preferences::FileTopic;
use crate::window::speech::say;
use crate::window::view::Export;
use crate::window::widgets;

const PAPER_EXAMPLE: &str = "name = \"2028\"\n6a = { d = 13, N = 100 }\n9c = { weight = 2.5 }";

#[derive(Clone)]
pub enum Purpose {
    Open(Wanted),
    Save(Export),
}

impl Purpose {
    pub const fn topic(&self) -> FileTopic {
        match self {
            Self::Open(wanted) => wanted.topic(),
            Self::Save(export) => export.topic,
        }
    }

    pub fn title(&self) -> Text {
        match (self.topic(), self) {
            (FileTopic::Game, Self::Open(_)) => text!("file-open-game"),
            (FileTopic::Game, Self::Save(_)) => text!("file-save-game"),
            (FileTopic::Answers, _) => text!("file-load-answers"),
            (FileTopic::Listing, _) => text!("file-load-listing"),
            (FileTopic::Picture, _) => text!("file-export-board"),
            (FileTopic::Key, _) => text!("export-title"),
            (FileTopic::Working, _) => text!("file-export-working"),
            (FileTopic::Matches, _) => text!("file-save-matches"),
            (FileTopic::Tree, _) => text!("file-export-tree"),
            (FileTopic::Statistics, _) => text!("file-export-statistics"),
            (FileTopic::Paper, Self::Open(_)) => text!("paper-open-title"),
            (FileTopic::Paper, Self::Save(_)) => text!("paper-save-title"),
            (FileTopic::Class, _) => text!("class-open-title"),
            (
                FileTopic::Table
                | FileTopic::Forms
                | FileTopic::Keys
                | FileTopic::Overview
                | FileTopic::Grades
                | FileTopic::Feedback,
                _,
            ) => text!("class-save-title"),
        }
    }

    /// What the file should hold, or the formats that it can be given.
    pub fn show_format(&self, ui: &mut Ui) {
        let (explanation, example) = match self {
            Self::Open(Wanted::Game) => return,
            Self::Open(Wanted::Answers) => (text!("file-answers-format"), Reading::example()),
            Self::Open(Wanted::Class) => (text!("class-open-format"), text!("class-open-example")),
            Self::Open(Wanted::Paper) => (text!("paper-open-format"), PAPER_EXAMPLE.into()),
            Self::Open(Wanted::Listing(task)) => (text!("file-listing-format"), Listing::example(task.kind)),
            Self::Save(export) if export.is_folder() => return drop(ui.weak(text!("file-folder-of-pages"))),
            Self::Save(export) => {
                let extensions = export.kinds.iter().map(|kind| Text::verbatim(format_args!(".{}", kind.extension())));
                ui.weak(text!("file-formats", extensions = Text::list(extensions)));
                if export.kinds[0] == FileKind::Html {
                    ui.weak(text!("file-print-html"));
                }
                return;
            }
        };
        ui.weak(explanation);
        widgets::card(ui, |ui| ui.label(widgets::small_mono(say(example))));
    }

    /// A new file whose name has no extension gets that of the first format.
    pub fn completed(&self, path: &Path) -> PathBuf {
        match self {
            Self::Save(export) if !export.is_folder() && path.extension().is_none() && !path.exists() => {
                path.with_extension(export.kinds[0].extension())
            }
            _ => path.to_owned(),
        }
    }

    /// `chooser` with our title and formats, starting from `path`.
    pub fn set_up(&self, chooser: rfd::FileDialog, path: &Path) -> rfd::FileDialog {
        let (folder, name) = paths::split(path);
        let chooser = chooser.set_title(say(self.title())).set_directory(folder).set_file_name(name);
        let filter = |chooser: rfd::FileDialog, kind: &FileKind| {
            chooser.add_filter(format!("*.{}", kind.extension()), &[kind.extension()])
        };
        let any_file = |chooser: rfd::FileDialog| chooser.add_filter(say(text!("file-any")), &["*"]);
        match self {
            Self::Save(export) => export.kinds.iter().fold(chooser, filter),
            Self::Open(Wanted::Game) => any_file([FileKind::Game, FileKind::Text].iter().fold(chooser, filter)),
            // Programs write their output under any name.
            Self::Open(_) => chooser,
        }
    }
}
