//! The folder where everything is kept. A file that this release cannot read is never written to.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui;
use jiff::Timestamp;

use super::answers::Answers;
use super::claim::{Claim, MAX_WINDOWS, window_path};
use super::classes::Classes;
use super::games::RecentGames;
use super::shelf::{Shelf, Slot, Stamp};
use super::window_file::{self, Found, WindowState};
use super::writer::{self, Entry, Writer};
use crate::exam::{Paper, PaperCode, Submission};
use crate::files::{self, FileKind};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::document::Document;
use crate::window::preferences::Preferences;

/// Where a window keeps its games, its answers and its settings.
pub struct Store {
    folder: Option<PathBuf>,
    /// What was read, and later what was last sent to be written.
    latest: WindowState,
    /// What the user should be told at the start.
    remarks: Vec<Text>,
    writer: Arc<Writer>,
    claim: Option<Claim>,
}

impl Store {
    /// `QUARTO_LAB_HOME` if it is set, else `quarto-lab` in the user's configuration folder.
    #[must_use]
    pub fn default_folder() -> Option<PathBuf> {
        let chosen = std::env::var_os("QUARTO_LAB_HOME").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| Some(dirs::config_dir()?.join("quarto-lab")))
    }

    /// Reads `folder`, and reserves in it a file that no other window has. What goes wrong is shown in the window.
    #[must_use]
    pub fn open(folder: Option<PathBuf>) -> Self {
        let writer = Arc::new(Writer::start());
        let mut store = Self { folder, latest: WindowState::default(), remarks: Vec::new(), writer, claim: None };
        let Some(folder) = store.folder.clone() else {
            store.remarks.push(text!("store-no-folder"));
            return store;
        };
        if let Err(error) = store.move_in(&folder) {
            store.remarks.push(text!("store-not-kept", folder = &*folder, cause = &error));
            if let (None, Some(state)) = (&store.claim, window_file::read(&window_path(&folder, 1)).state()) {
                store.latest = state.clone();
            }
        }
        store
    }

    pub(crate) const fn latest(&self) -> &WindowState {
        &self.latest
    }

    pub(crate) fn remarks(&self) -> &[Text] {
        &self.remarks
    }

    pub(crate) fn wake_on_trouble(&self, window: &egui::Context) {
        self.writer.wake_on_trouble(window);
    }

    pub(crate) fn trouble(&self) -> Option<Text> {
        self.writer.trouble()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    pub(crate) fn recent_games(&self) -> RecentGames {
        RecentGames::open(self.game_shelf())
    }

    pub(crate) fn answers(&self, paper: PaperCode, seed: Seed) -> Answers {
        Answers::open(self.answer_shelf(paper, seed))
    }

    pub(crate) fn classes(&self, paper: &Paper) -> Classes {
        Classes::open(self.shelf(&paper_folder(paper.code()).join("classes"), FileKind::Json), paper)
    }

    /// Has the window's own state written in the background, if it has changed.
    pub(crate) fn keep(&mut self, preferences: &Preferences, document: &Document) {
        let Some(claim) = &self.claim else { return };
        if *preferences != self.latest.preferences || *document != self.latest.document {
            self.latest = WindowState { preferences: preferences.clone(), document: document.clone() };
            self.writer.write(Entry { path: claim.path.clone(), text: self.latest.json(), superseded: Vec::new() });
        }
    }

    fn game_shelf(&self) -> Shelf {
        self.shelf(Path::new("games"), FileKind::Game)
    }

    fn answer_shelf(&self, paper: PaperCode, seed: Seed) -> Shelf {
        self.shelf(&paper_folder(paper).join("answers").join(seed.to_string()), FileKind::Json)
    }

    fn shelf(&self, name: &Path, kind: FileKind) -> Shelf {
        Shelf::new(self.folder.as_ref().map(|folder| folder.join(name)), kind.extension(), Arc::clone(&self.writer))
    }

    fn move_in(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        files::clear_drafts(folder);
        for number in 1..=MAX_WINDOWS {
            let path = window_path(folder, number);
            let found = window_file::read(&path);
            if let (None, Some(state)) = (&self.claim, found.state()) {
                // Should this file be another window's, a new one still starts with the same preferences.
                self.latest.preferences = state.preferences.clone();
            }
            if let Found::Version1(state, answers) = &found {
                self.upgrade(folder, number, state, answers)?;
            }
            if self.claim.is_none() {
                self.try_to_claim(folder, number)?;
            }
        }
        self.claim.as_ref().map(|_| ()).ok_or_else(|| text!("store-too-many-windows").into())
    }

    fn try_to_claim(&mut self, folder: &Path, number: u32) -> io::Result<()> {
        let Some(claim) = Claim::take(folder, number)? else { return Ok(()) };
        match window_file::read(&claim.path) {
            Found::Newer => {
                self.remarks.push(text!("store-newer", file = &*claim.path));
                return Ok(());
            }
            // The window that held it has closed since it was upgraded.
            Found::Version1(..) => return Ok(()),
            Found::Nothing => {}
            Found::Current(state) => self.latest = state,
            Found::Damaged(cause) => {
                let aside = claim.set_aside()?;
                self.remarks.push(text!("store-damaged", cause = cause, file = &*aside));
            }
        }
        self.claim = Some(claim);
        Ok(())
    }

    /// Shelves the game and the answers of a version 1 file, and only then rewrites it, unless its window is open.
    fn upgrade(
        &self,
        folder: &Path,
        number: u32,
        state: &WindowState,
        answers: &BTreeMap<Seed, Submission>,
    ) -> io::Result<()> {
        let claim = Claim::take(folder, number)?;
        let written = fs::metadata(window_path(folder, number))?.modified()?;
        // The same file always gives the same names, so an upgrade that is cut short can start again.
        let slot = Slot { stamp: Stamp::of(Timestamp::try_from(written).unwrap_or_default()), tag: number };
        if state.document.is_own_work() {
            RecentGames::import(&self.game_shelf(), slot, &state.document.game)?;
        }
        for (&seed, submission) in answers {
            Answers::import(&self.answer_shelf(Paper::official().code(), seed), slot, submission)?;
        }
        claim.map_or(Ok(()), |claim| writer::write_now(&claim.path, &state.json()))
    }
}

/// Where the answers to a paper are, from the store's folder.
fn paper_folder(paper: PaperCode) -> PathBuf {
    if paper == Paper::official().code() { PathBuf::new() } else { Path::new("papers").join(paper.to_string()) }
}
