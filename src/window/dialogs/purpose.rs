//! What a file dialog is for: its title, its formats, the path that it suggests, and what a typed one means.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use crate::exam::{Listing, Reading};
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::window::loading::Wanted;
use crate::window::locale::say;
use crate::window::preferences::{FileTopic, Preferences};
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
            (FileTopic::Answers, Self::Save(_)) => text!("file-save-answers"),
            (FileTopic::Answers, Self::Open(_)) => text!("file-load-answers"),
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
        let (folder, name) = split(path);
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

/// The file last used for `topic`, or else the folder last used, ready for a name to be typed.
pub fn to_open(topic: FileTopic, preferences: &Preferences) -> PathBuf {
    preferences.files.get(&topic).map_or_else(|| last_folder(preferences).join(""), PathBuf::from)
}

/// The file last used for the topic. Another game is not that game, so it gets a name that is free.
pub fn to_save(export: &Export, preferences: &Preferences) -> PathBuf {
    let last = preferences.files.get(&export.topic).map(Path::new);
    if let Some(last) = last.filter(|_| export.name.is_none() && export.topic != FileTopic::Game) {
        return last.to_owned();
    }
    let folder = last.and_then(Path::parent).map_or_else(|| last_folder(preferences), Path::to_owned);
    let stem = say(export.name.clone().unwrap_or_else(|| usual_name(export.topic)));
    let extension = export.kinds.first().map_or("", |kind| kind.extension());
    let numbered = (2..).map(|copy| format!("{stem} ({copy}).{extension}"));
    let mut paths = [format!("{stem}.{extension}")].into_iter().chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

fn usual_name(topic: FileTopic) -> Text {
    match topic {
        FileTopic::Game => text!("file-name-game"),
        FileTopic::Picture => text!("file-name-board"),
        FileTopic::Key | FileTopic::Answers => text!("file-name-key"),
        FileTopic::Working | FileTopic::Listing => text!("file-name-working"),
        FileTopic::Matches => text!("file-name-matches"),
        FileTopic::Tree => text!("file-name-tree"),
        FileTopic::Statistics => text!("file-name-statistics"),
        FileTopic::Class | FileTopic::Table => text!("file-name-table"),
        FileTopic::Forms => text!("file-name-forms"),
        FileTopic::Keys => text!("file-name-keys"),
        FileTopic::Overview => text!("file-name-overview"),
        FileTopic::Grades => text!("file-name-grades"),
        FileTopic::Paper => text!("file-name-paper"),
        FileTopic::Feedback => text!("file-name-feedback"),
    }
}

/// A program started from a desktop's menu is often in the root folder, where nobody keeps files.
fn last_folder(preferences: &Preferences) -> PathBuf {
    let remembered = preferences.folder.as_ref().map(PathBuf::from).filter(|folder| folder.is_dir());
    let current = || std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
    remembered.or_else(current).or_else(dirs::home_dir).unwrap_or_default()
}

/// With `~` for the home folder, and without the quotes that a file manager copies. A bare name is in `folder`.
pub fn typed(text: &str, folder: &Path) -> Result<PathBuf, Text> {
    let path = Path::new(text.trim().trim_matches('"'));
    if path == Path::new("-") {
        return Err(text!("file-no-standard-stream"));
    }
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    Ok(in_home.unwrap_or_else(|| folder.join(path)))
}

/// The folder and the name that a chooser is to start from.
pub fn split(path: &Path) -> (&Path, String) {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.is_dir() => (folder, name.to_string_lossy().into_owned()),
        _ => (path, String::new()),
    }
}
