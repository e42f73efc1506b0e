//! What a file dialog is for: its title, its formats, and the work that it does.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::paths;
use crate::class::Opened;
use crate::exam::{Listing, Reading};
use crate::files::{self, FileKind};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::Cancelled;
use crate::window::job::Tools;
use crate::window::loading::{Loaded, Wanted};
use crate::window::preferences::FileTopic;
use crate::window::speech::say;
use crate::window::view::Export;
use crate::window::widgets;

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
            Self::Open(Wanted::Listing(task)) => (text!("file-listing-format"), Listing::example(task.kind)),
            Self::Save(export) => {
                let extensions = export.kinds.iter().map(|kind| Text::verbatim(format_args!(".{}", kind.extension())));
                ui.weak(text!("file-formats", extensions = Text::list(extensions)));
                return;
            }
        };
        ui.weak(explanation);
        widgets::card(ui, |ui| ui.label(widgets::small_mono(say(example))));
    }

    /// A new file whose name has no extension gets that of the first format.
    pub fn completed(&self, path: &Path) -> PathBuf {
        match self {
            Self::Save(export) if path.extension().is_none() && !path.exists() => {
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

    /// Reads or writes `path`. The inner error is for the user.
    pub fn perform(self, path: &Path, seed: Seed, tools: Tools<'_>) -> Result<Result<Option<Loaded>, Text>, Cancelled> {
        let progress = tools.progress;
        let result = match self {
            Self::Open(Wanted::Class) => Opened::at(path)
                .map(|opened| Some(Loaded::Class(opened)))
                .map_err(|why| text!("file-not-opened", cause = &why)),
            Self::Open(wanted) => {
                let text = files::read_text(path).map_err(|why| text!("file-cause", cause = &why));
                let loaded = text.and_then(|text| wanted.read(&text, seed));
                loaded.map(Some).map_err(|why| text!("file-not-opened", cause = why))
            }
            Self::Save(export) => {
                save(&export, path, tools).map(|()| None).map_err(|why| text!("file-not-saved", cause = why))
            }
        };
        if result.is_err() {
            progress.check()?;
        }
        Ok(result)
    }
}

fn save(export: &Export, path: &Path, tools: Tools<'_>) -> Result<(), Text> {
    let promised = FileKind::for_name(path, &export.kinds).map_err(|why| Text::from(&why))?;
    let kind = promised.unwrap_or(export.kinds[0]);
    files::save(path, |out| (export.write)(kind, out, tools)).map_err(|why| Text::from(&why))
}
