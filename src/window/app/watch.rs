//! Reading a loaded file again whenever it changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use eframe::egui::Context;

use crate::files;
use crate::generator::Seed;
use crate::language::Text;
use crate::window::loading::{Loaded, Wanted};

const PAUSE: Duration = Duration::from_millis(200);

/// A file that is watched on a thread of its own, so that an idle window draws nothing.
pub struct Watch {
    pub file: PathBuf,
    pub wanted: Wanted,
    /// The u0 that it was loaded for.
    pub seed: Seed,
    changes: Receiver<Result<Loaded, Text>>,
    /// The thread ends when this is dropped.
    _alive: Sender<()>,
}

impl Watch {
    pub fn start(file: PathBuf, wanted: Wanted, seed: Seed, context: &Context) -> Self {
        let (alive, dropped) = mpsc::channel();
        let (report, changes) = mpsc::channel();
        let path = file.clone();
        let context = context.clone();
        let mut read = stamp(&path);
        let mut last = read;
        std::thread::spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let now = stamp(&path);
                // A program that is still printing is left to finish.
                if now == last && now != read && now.is_some() {
                    read = now;
                    let text = files::read_text(&path).map_err(|error| Text::from(&error));
                    report.send(text.and_then(|text| wanted.read(&text, seed))).ok();
                    context.request_repaint();
                }
                last = now;
            }
        });
        Self { file, wanted, seed, changes, _alive: alive }
    }

    /// What the file now holds, if it has changed.
    pub fn change(&self) -> Option<Result<Loaded, Text>> {
        self.changes.try_iter().last()
    }
}

/// When a plain file was written, and its length. One that a shell has just emptied has nothing to read yet.
fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() > 0)?;
    Some((metadata.modified().ok()?, metadata.len()))
}
