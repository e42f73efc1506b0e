//! Keeping the game and the settings across a restart or a kill.
//!
//! Each open window locks a numbered file of its own, so two windows never overwrite each other. A file that this
//! release cannot read is never written to: a newer one is passed over, and a damaged one is moved aside.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use eframe::egui;
use serde::{Deserialize, Serialize};

use super::SMALLEST_WINDOW;
use super::document::Document;
use super::lab::Settings;
use crate::files;

const VERSION: u64 = 1;
const MAX_WINDOWS: usize = 64;
const WELCOME: &str = include_str!("../../assets/welcome.quarto");

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// In the format of a saved game.
    game: String,
    /// In the notation of a position.
    origin: String,
    settings: Settings,
}

#[derive(Clone, PartialEq)]
pub(super) struct Snapshot {
    pub settings: Settings,
    pub document: Document,
}

/// The file where one window keeps its state.
pub struct Store {
    /// What was read, and later what was last sent to be written.
    pub(super) latest: Snapshot,
    /// The file, and the lock that reserves it.
    claim: Option<(PathBuf, File)>,
    troubles: (mpsc::Sender<String>, mpsc::Receiver<String>),
    writer: Option<(mpsc::Sender<Snapshot>, JoinHandle<()>)>,
}

impl Store {
    /// `QUARTO_LAB_HOME` if it is set, else `quarto-lab` in the user's configuration folder.
    pub fn default_folder() -> Option<PathBuf> {
        let chosen = std::env::var_os("QUARTO_LAB_HOME").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| Some(dirs::config_dir()?.join("quarto-lab")))
    }

    /// Reads and reserves the first file in `folder` that no other window has. What goes wrong is shown in the window.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let document = Document::of_game(WELCOME.parse().expect("the welcome game is tested"));
        let latest = Snapshot { settings: Settings::default(), document };
        let mut store = Self { latest, claim: None, troubles: mpsc::channel(), writer: None };
        if let Err(error) = folder.context("there is no configuration folder").and_then(|folder| store.claim(&folder)) {
            store.report(format!("Your game and settings will not be kept when this window closes: {error:#}"));
        }
        store
    }

    pub(super) fn window_size(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.latest.settings.window_size[axis].clamp(SMALLEST_WINDOW[axis], 8192.0))
    }

    /// What has gone wrong since the last call.
    pub(super) fn troubles(&self) -> Option<String> {
        self.troubles.1.try_iter().reduce(|all, next| if all.contains(&next) { all } else { format!("{all} {next}") })
    }

    /// Has the state written in the background, if it has changed.
    pub(super) fn keep(&mut self, context: &egui::Context, settings: &Settings, document: &Document) {
        let Some((path, _)) = &self.claim else { return };
        if (settings, document) == (&self.latest.settings, &self.latest.document) {
            return;
        }
        self.latest = Snapshot { settings: settings.clone(), document: document.clone() };
        let (snapshots, _) = self.writer.get_or_insert_with(|| {
            let (sender, snapshots) = mpsc::channel::<Snapshot>();
            let (path, troubles, context) = (path.clone(), self.troubles.0.clone(), context.clone());
            let write_all = move || {
                while let Ok(first) = snapshots.recv() {
                    if let Err(error) = write(&path, snapshots.try_iter().last().unwrap_or(first)) {
                        troubles
                            .send(format!("Your latest changes could not be kept in {}: {error}.", path.display()))
                            .ok();
                        context.request_repaint();
                    }
                }
            };
            (sender, thread::spawn(write_all))
        });
        snapshots.send(self.latest.clone()).ok();
    }

    fn report(&self, trouble: String) {
        self.troubles.0.send(trouble).ok();
    }

    fn claim(&mut self, folder: &Path) -> Result<()> {
        let unusable = || format!("cannot write in {}", folder.display());
        fs::create_dir_all(folder).with_context(unusable)?;
        for number in 1..=MAX_WINDOWS {
            let path = folder.join(format!("window-{number}.json"));
            let lock = File::create(path.with_extension("lock"));
            if lock.as_ref().is_ok_and(|lock| stays_taken(lock, if number == 1 { 50 } else { 1 })) {
                self.report("Another window is open. This one keeps its own game and settings.".to_owned());
                continue;
            }
            match read(&path) {
                Ok(Found::Newer) => {
                    self.report(format!("{} is from a newer Quarto Lab and stays untouched.", path.display()));
                    continue;
                }
                Ok(Found::Nothing) => {}
                Ok(Found::State(snapshot)) => self.latest = *snapshot,
                Err(error) => {
                    let mut names = (1..).map(|copy| path.with_extension(format!("damaged-{copy}.json")));
                    let aside = names.find(|name| !name.exists()).context("no free name")?;
                    fs::rename(&path, &aside).with_context(unusable)?;
                    self.report(format!(
                        "The last game and settings could not be read ({error:#}). They are kept in {}.",
                        aside.display()
                    ));
                }
            }
            self.claim = Some((path, lock.with_context(unusable)?));
            return Ok(());
        }
        anyhow::bail!("{MAX_WINDOWS} windows are open")
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((snapshots, writer)) = self.writer.take() {
            drop(snapshots);
            writer.join().ok();
        }
    }
}

/// Takes `lock`, unless another window holds it. One that has just been killed needs a moment to let go.
fn stays_taken(lock: &File, tries: u32) -> bool {
    (0..tries).all(|_| {
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken {
            thread::sleep(Duration::from_millis(20));
        }
        is_taken
    })
}

enum Found {
    Nothing,
    Newer,
    State(Box<Snapshot>),
}

fn read(path: &Path) -> Result<Found> {
    let json: serde_json::Value = match files::read_text(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
        text => serde_json::from_str(&text?)?,
    };
    if json["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Ok(Found::Newer);
    }
    let Stored { game, origin, settings, .. } = serde_json::from_value(json)?;
    let document = Document { game: Arc::new(game.parse()?), origin: origin.parse()? };
    Ok(Found::State(Box::new(Snapshot { settings, document })))
}

fn write(path: &Path, Snapshot { settings, document }: Snapshot) -> io::Result<()> {
    let stored =
        Stored { version: VERSION, game: document.game.to_string(), origin: document.origin.to_string(), settings };
    files::save(path, |out| Ok(serde_json::to_writer_pretty(out, &stored)?))
}
