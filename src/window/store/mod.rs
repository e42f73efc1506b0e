//! What the window keeps on disk, across a restart or a kill.
//!
//! ```text
//! window-1.json        one window's preferences and current game, locked while it is open
//! games/STAMP.quarto   the recent games of all windows
//! answers/U0/STAMP.json  the versions of one u0's answers
//! classes/STAMP.json   the current class, and the earlier ones
//! papers/CODE/         the same two folders, for a paper with other parameters
//! ```

mod answers;
mod classes;
mod games;
mod storage;
mod versions;
mod window_file;
mod writer;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use self::answers::DatedAnswers;
use self::storage::{Disk, Lock, Storage};
use self::versions::{Slot, Stamp, VersionFolder, Work};
use self::window_file::WindowFile;
use self::writer::{Entry, Unreadable, Writer};
use crate::exam::{Paper, PaperCode, Submission};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::document::Document;
use crate::window::job::Waker;
use crate::window::navigation::Page;
use crate::window::preferences::Preferences;

pub use answers::{Answers, Edit};
pub use classes::{Classes, Roll};
pub use games::RecentGames;
pub use versions::Version;
pub use window_file::WindowState;

const MAX_WINDOWS: u32 = 64;

/// Where a window keeps its games, its answers and its settings.
pub struct Store {
    /// What was read, and later what was last sent to be written.
    latest: WindowState,
    writer: Arc<Writer>,
    /// The name of this window's own file, and the lock that keeps other windows off it.
    own_file: Option<(String, Lock)>,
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
        Self::in_storage(Arc::new(Disk(folder)))
    }

    fn in_storage(storage: Arc<dyn Storage>) -> Self {
        let writer = Arc::new(Writer::start(Arc::clone(&storage)));
        let mut store = Self { latest: WindowState::default(), writer, own_file: None };
        if let Err(error) = store.move_in() {
            store.writer.warnings().push(text!("store-not-kept", folder = storage.locate(""), cause = &error));
            if store.own_file.is_none()
                && let Ok(Some(first)) = store.window_file(1)
            {
                store.latest = first.state;
            }
        }
        store
    }

    pub(crate) const fn latest(&self) -> &WindowState {
        &self.latest
    }

    /// What could not be read, and what is not on disk yet because it cannot be written.
    pub(crate) fn warnings(&self) -> Vec<Text> {
        self.writer.warnings().iter().cloned().chain(self.writer.trouble()).collect()
    }

    pub(crate) fn dismiss_warnings(&self) {
        self.writer.warnings().clear();
    }

    pub(crate) fn wake_on_trouble(&self, wake: Waker) {
        self.writer.wake_on_trouble(wake);
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    pub(crate) fn recent_games(&self) -> RecentGames {
        self.versions("games".to_owned())
    }

    pub(crate) fn answers(&self, paper: PaperCode, seed: Seed) -> Answers {
        Answers::new(self.answer_versions(paper, seed))
    }

    pub(crate) fn classes(&self, paper: &Paper) -> Classes {
        Classes::new(self.versions(paper_folder(paper.code()) + "classes"), paper)
    }

    /// Has the window's own state written in the background, if it has changed.
    pub(crate) fn keep(&mut self, preferences: &Preferences, document: &Document) {
        let Some((name, _)) = &self.own_file else { return };
        if *preferences != self.latest.preferences || *document != self.latest.document {
            self.latest = WindowState { preferences: preferences.clone(), document: document.clone() };
            self.writer.write(Entry { name: name.clone(), text: self.latest.json(), superseded: Vec::new() });
        }
    }

    fn versions<W: Work>(&self, folder: String) -> VersionFolder<W> {
        VersionFolder::open(folder, Arc::clone(&self.writer))
    }

    fn answer_versions(&self, paper: PaperCode, seed: Seed) -> VersionFolder<DatedAnswers> {
        self.versions(format!("{}answers/{seed}", paper_folder(paper)))
    }

    fn window_file(&self, number: u32) -> Result<Option<WindowFile>, Unreadable> {
        WindowFile::read(&*self.writer.storage, &window_name(number))
    }

    fn lock(&self, number: u32) -> io::Result<Option<Lock>> {
        self.writer.storage.lock(&format!("window-{number}.lock"), number == 1)
    }

    fn move_in(&mut self) -> io::Result<()> {
        self.writer.storage.tidy("");
        for number in 1..=MAX_WINDOWS {
            if let Ok(Some(WindowFile { state, answers_of_version_1 })) = self.window_file(number) {
                if self.own_file.is_none() {
                    // Should this file be another window's, a new one still starts with the same preferences.
                    self.latest.preferences = Preferences { mode: Page::Analyse, ..state.preferences.clone() };
                }
                answers_of_version_1.map_or(Ok(()), |answers| self.upgrade(number, &state, &answers))?;
            }
            if self.own_file.is_none() {
                self.try_to_take(number)?;
            }
        }
        self.own_file.as_ref().map(|_| ()).ok_or_else(|| text!("store-too-many-windows").into())
    }

    fn try_to_take(&mut self, number: u32) -> io::Result<()> {
        let Some(lock) = self.lock(number)? else { return Ok(()) };
        let name = window_name(number);
        let is_free = match self.window_file(number) {
            Ok(None) => true,
            // The window that held it has closed since it was upgraded.
            Ok(Some(WindowFile { answers_of_version_1: Some(_), .. })) => false,
            Ok(Some(file)) => {
                self.latest = file.state;
                true
            }
            Err(why) => self.writer.refuse(&name, why),
        };
        self.own_file = is_free.then_some((name, lock));
        Ok(())
    }

    /// Keeps the game and the answers of a version 1 file, and only then rewrites it, unless its window is open.
    fn upgrade(&self, number: u32, state: &WindowState, answers: &BTreeMap<Seed, Submission>) -> io::Result<()> {
        let lock = self.lock(number)?;
        let name = window_name(number);
        // The same file always gives the same names, so an upgrade that is cut short can start again.
        let slot = Slot { stamp: Stamp::of(self.writer.storage.written_at(&name).unwrap_or_default()), tag: number };
        if state.document.is_own_work() {
            self.recent_games().import(slot, &state.document.game)?;
        }
        for (&seed, submission) in answers {
            let mut dated = DatedAnswers::EMPTY;
            dated.update(submission, slot.stamp);
            self.answer_versions(Paper::official().code(), seed).import(slot, &dated)?;
        }
        lock.map_or(Ok(()), |_lock| self.writer.storage.write(&name, &state.json()))
    }
}

fn window_name(number: u32) -> String {
    format!("window-{number}.json")
}

/// What the names of a paper's answers and classes start with.
fn paper_folder(paper: PaperCode) -> String {
    if paper == Paper::official().code() { String::new() } else { format!("papers/{paper}/") }
}
