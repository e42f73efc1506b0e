//! The file that holds one window's preferences and current game.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::exam::Submission;
use crate::files;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::document::Document;
use crate::window::preferences::{Hints, Preferences};

const FORMAT_VERSION: u64 = 3;

#[derive(Clone, PartialEq)]
pub struct WindowState {
    pub preferences: Preferences,
    pub document: Document,
}

pub enum Found {
    Nothing,
    Newer,
    Damaged(Text),
    Current(WindowState),
    /// Version 1 held the answers of each u0, and its game was kept nowhere else.
    Version1(WindowState, BTreeMap<Seed, Submission>),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// In the format of a saved game.
    game: String,
    /// In the notation of a position.
    origin: String,
    #[serde(default)]
    file: Option<String>,
    settings: Preferences,
}

impl Found {
    pub const fn state(&self) -> Option<&WindowState> {
        match self {
            Self::Current(state) | Self::Version1(state, _) => Some(state),
            Self::Nothing | Self::Newer | Self::Damaged(_) => None,
        }
    }
}

impl Default for WindowState {
    fn default() -> Self {
        Self { preferences: Preferences::default(), document: Document::sample() }
    }
}

impl WindowState {
    pub(super) fn json(&self) -> String {
        let Document { game, origin, file, .. } = &self.document;
        let stored = Stored {
            version: FORMAT_VERSION,
            game: game.to_string(),
            origin: origin.to_string(),
            file: file.as_deref().and_then(Path::to_str).map(str::to_owned),
            settings: self.preferences.clone(),
        };
        serde_json::to_string_pretty(&stored).expect("preferences are always JSON")
    }
}

pub fn read(path: &Path) -> Found {
    match files::read_text(path) {
        Ok(json) => parse(&json).unwrap_or_else(Found::Damaged),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Found::Nothing,
        Err(error) => Found::Damaged(Text::from(&error)),
    }
}

fn parse(json: &str) -> Result<Found, Text> {
    let malformed = |_| text!("store-malformed");
    let mut json: serde_json::Value = serde_json::from_str(json).map_err(malformed)?;
    if json["version"].as_u64().is_some_and(|version| version > FORMAT_VERSION) {
        return Ok(Found::Newer);
    }
    // Before version 3, hints were on or off.
    if let Some(hints) = json.pointer_mut("/settings/hints")
        && let Some(is_on) = hints.as_bool()
    {
        *hints = serde_json::json!(if is_on { Hints::Moves } else { Hints::Off });
    }
    let stored = Stored::deserialize(&json).map_err(malformed)?;
    let game = stored.game.parse().map_err(|why| Text::from(&why))?;
    let origin = stored.origin.parse().map_err(|why| Text::from(&why))?;
    let document = Document::new(game, origin).with_file(stored.file.map(PathBuf::from));
    let state = WindowState { preferences: stored.settings, document };
    if stored.version >= 2 {
        return Ok(Found::Current(state));
    }
    let answers = Option::deserialize(&json["settings"]["answers"]).map_err(malformed)?;
    Ok(Found::Version1(state, answers.unwrap_or_default()))
}
