//! Reading a loaded file again whenever it changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use eframe::egui::Context;

use crate::exam::{Paper, Submission};
use crate::generator::Seed;
use crate::language::Text;
use crate::window::loading::{Loaded, Wanted};

const PAUSE: Duration = Duration::from_millis(200);

/// What has become of a watched file.
pub enum News {
    Read(Loaded),
    Unreadable(Text),
    Gone,
}

/// What can be known of a file without reading it.
#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    Missing,
    /// A pipe, or a file that a shell has just emptied.
    NothingToRead,
    Written {
        time: SystemTime,
        length: u64,
    },
}

/// A file that is watched on a thread of its own, so that an idle window draws nothing.
pub struct Watch {
    pub file: PathBuf,
    pub wanted: Wanted,
    /// The paper and the u0 that it was loaded for.
    pub paper: Paper,
    pub seed: Seed,
    /// The answers that it held when it was last read.
    pub answers: Submission,
    changes: Receiver<News>,
    /// The thread ends when this is dropped.
    _alive: Sender<()>,
}

impl Watch {
    pub fn start(
        file: PathBuf,
        wanted: Wanted,
        paper: Paper,
        seed: Seed,
        answers: Submission,
        context: &Context,
    ) -> Self {
        let (alive, dropped) = mpsc::channel();
        let (report, changes) = mpsc::channel();
        let path = file.clone();
        let context = context.clone();
        let under = paper.clone();
        let mut read = stamp(&path);
        let mut last = read;
        std::thread::spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let now = stamp(&path);
                // A program that is still printing, or an editor that is replacing the file, is left to finish.
                if now == last && now != read && now != Stamp::NothingToRead {
                    read = now;
                    report
                        .send(if now == Stamp::Missing { News::Gone } else { reread(&path, wanted, &under, seed) })
                        .ok();
                    context.request_repaint();
                }
                last = now;
            }
        });
        Self { file, wanted, paper, seed, answers, changes, _alive: alive }
    }

    /// The latest, if the file has changed.
    pub fn news(&self) -> Option<News> {
        self.changes.try_iter().last()
    }
}

fn reread(path: &Path, wanted: Wanted, paper: &Paper, seed: Seed) -> News {
    wanted.open(path, paper, seed).map_or_else(News::Unreadable, News::Read)
}

fn stamp(path: &Path) -> Stamp {
    let Ok(metadata) = path.metadata() else { return Stamp::Missing };
    match metadata.modified() {
        Ok(time) if metadata.is_file() && metadata.len() > 0 => Stamp::Written { time, length: metadata.len() },
        _ => Stamp::NothingToRead,
    }
}
