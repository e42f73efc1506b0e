//! The file that holds one window's preferences and current game.

use super::versions::malformed;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::storage::Storage;
use super::versions::read_json;
use super::writer::Unreadable;
use crate::exam::Submission;
use crate::game::Game;
use crate::generator::Seed;
use crate::language::Text;
use crate::window::document::{Document, Hints};
use crate::window::navigation::Page;
use crate::window::preferences::Preferences;

const FORMAT_VERSION: u64 = 4;

#[derive(Clone, PartialEq)]
pub struct WindowState {
    pub preferences: Preferences,
    pub document: Document,
}

pub struct WindowFile {
    pub state: WindowState,
    /// Version 1 held the answers of each u0, and its game was kept nowhere else.
    pub answers_of_version_1: Option<BTreeMap<Seed, Submission>>,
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
    /// Those of the match, if the game is played as one.
    #[serde(default)]
    hints: Option<Hints>,
    settings: Preferences,
}

impl Default for WindowState {
    fn default() -> Self {
        Self { preferences: Preferences::default(), document: Document::sample() }
    }
}

impl WindowState {
    pub(super) fn json(&self) -> String {
        let Document { game, origin, file, hints, .. } = &self.document;
        let stored = Stored {
            version: FORMAT_VERSION,
            game: game.to_string(),
            origin: origin.to_string(),
            file: file.as_deref().and_then(Path::to_str).map(str::to_owned),
            hints: *hints,
            settings: self.preferences.clone(),
        };
        serde_json::to_string_pretty(&stored).expect("preferences are always JSON")
    }
}

impl WindowFile {
    /// None if there is no such file.
    pub fn read(storage: &dyn Storage, name: &str) -> Result<Option<Self>, Unreadable> {
        match storage.read(name) {
            Ok(text) => Self::parse(&text).map(Some),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Unreadable::Damaged(Text::from(&error))),
        }
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        let mut json = read_json(text, FORMAT_VERSION)?;
        // Before version 3, hints were on or off.
        if let Some(hints) = json.pointer_mut("/settings/hints")
            && let Some(is_on) = hints.as_bool()
        {
            *hints = serde_json::json!(if is_on { Hints::Moves } else { Hints::Off });
        }
        let Stored { version, game, origin, file, mut hints, settings: mut preferences } =
            Stored::deserialize(&json).map_err(malformed)?;
        let mut game: Game = game.parse().map_err(|why| Unreadable::Damaged(Text::from(&why)))?;
        let origin = origin.parse().map_err(|why| Unreadable::Damaged(Text::from(&why)))?;
        // Before version 4, the opponent and the hints were settings that applied to whatever game was current.
        let terms = preferences.terms;
        if version < 4 && (terms.engine.is_some() || terms.hints != Hints::Moves) {
            game.set_engine(terms.engine_player());
            hints = Some(terms.hints);
            preferences.mode = Page::Play;
        }
        let mut document = Document::new(game, origin).with_file(file.map(PathBuf::from));
        document.hints = hints;
        let answers = Option::deserialize(&json["settings"]["answers"]).map_err(malformed)?;
        let answers_of_version_1 = (version < 2).then(|| answers.unwrap_or_default());
        Ok(Self { state: WindowState { preferences, document }, answers_of_version_1 })
    }
}
