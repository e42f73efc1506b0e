//! The path that a file dialog suggests, and what a typed one means.

use std::path::{Path, PathBuf};

use crate::files::FileKind;
use crate::language::{Text, text};
use crate::window::preferences::{FileTopic, Preferences};
use crate::window::speech::say;

/// The file last used for `topic`, or else the folder last used, ready for a name to be typed.
pub fn to_open(topic: FileTopic, preferences: &Preferences) -> PathBuf {
    preferences.files.get(&topic).map_or_else(|| last_folder(preferences).join(""), PathBuf::from)
}

/// The file last used for `topic`. Another game is not that game, so it gets a name that is free.
pub fn to_save(topic: FileTopic, kinds: &[FileKind], preferences: &Preferences) -> PathBuf {
    let last = preferences.files.get(&topic).map(Path::new);
    let extension = kinds.first().map_or("", |kind| kind.extension());
    match last {
        Some(last) if topic == FileTopic::Key => return last.with_extension(extension),
        Some(last) if topic != FileTopic::Game => return last.to_owned(),
        _ => {}
    }
    let folder = last.and_then(Path::parent).map_or_else(|| last_folder(preferences), Path::to_owned);
    let stem = say(usual_name(topic));
    let numbered = (2..).map(|copy| format!("{stem}-{copy}.{extension}"));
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
