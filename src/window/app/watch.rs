//! Following the file that answers or an output were loaded from, and reading it again whenever it changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use eframe::egui::Context;

use super::App;
use crate::exam::{Paper, Part, Reading, Submission};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::dialogs::read_file;
use crate::window::loading::{Loaded, Wanted};
use crate::window::state::Change;

impl App {
    /// Watches the `file` that answers or an output came from, in place of the last one.
    pub(super) fn watch(&mut self, loaded: &Loaded, file: Option<&Path>) {
        let paper = self.lab.paper();
        let (wanted, seed, answers) = match loaded {
            Loaded::Answers(seed, reading) => (Wanted::Answers, *seed, reading.submission.clone()),
            Loaded::Listing(_) => (self.tabs.sheet.wanted(paper), self.lab.seed(), Submission::default()),
            Loaded::Game(_) | Loaded::Position(_) | Loaded::Printout(_) | Loaded::Class(..) | Loaded::Paper(_) => {
                return;
            }
        };
        self.watches.retain(|watch| watch.wanted.topic() != wanted.topic());
        let start = |file: &Path| Watch::start(file.to_owned(), wanted, paper.clone(), seed, answers, &self.context);
        self.watches.extend(file.map(start));
    }

    /// A change never takes the user to another page, paper or u0, and waits while they are at another paper or u0.
    pub(super) fn reload_changed_files(&mut self) {
        let mut watches = std::mem::take(&mut self.watches);
        let current = (self.lab.paper().code(), self.lab.seed());
        for watch in watches.iter_mut().filter(|watch| (watch.paper.code(), watch.seed) == current) {
            match watch.news() {
                Some(News::Read(loaded)) => self.reload(watch, loaded),
                Some(News::Gone) => self.lab.complain(text!("watch-gone", file = &*watch.file)),
                Some(News::Unreadable(cause)) => {
                    self.lab.complain(text!("watch-unreadable", file = &*watch.file, cause = cause))
                }
                None => {}
            }
        }
        self.watches = watches;
    }

    fn reload(&mut self, watch: &mut Watch, loaded: Loaded) {
        let file = &*watch.file;
        match loaded {
            Loaded::Answers(named, Reading { submission, notes, .. }) if named == watch.seed => {
                // Only what has changed in the file changes on the form, so that a correction by hand stays.
                let mut form = self.lab.answers().current().clone();
                for part in Part::all().filter(|&part| submission.text(part) != watch.answers.text(part)) {
                    let is_typed_over = form.text(part) != watch.answers.text(part);
                    if !submission.text(part).is_empty() || !is_typed_over {
                        form.set(part, submission.text(part).to_owned());
                    }
                }
                watch.answers = submission;
                self.change(Change::RestoreAnswers(form));
                self.tabs.sheet.mark_again(notes, &self.lab);
                self.lab.tell(text!("watch-marked", file = file));
            }
            Loaded::Answers(named, _) => self.lab.complain(text!("watch-other-seed", file = file, u0 = named)),
            Loaded::Listing(listing) if watch.wanted == self.tabs.sheet.wanted(self.lab.paper()) => {
                self.tabs.sheet.receive_listing(listing, &self.lab);
                self.lab.tell(text!("watch-compared", file = file));
            }
            _ => {}
        }
    }
}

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
    read_file(wanted, path, paper, seed).map_or_else(News::Unreadable, News::Read)
}

fn stamp(path: &Path) -> Stamp {
    let Ok(metadata) = path.metadata() else { return Stamp::Missing };
    match metadata.modified() {
        Ok(time) if metadata.is_file() && metadata.len() > 0 => Stamp::Written { time, length: metadata.len() },
        _ => Stamp::NothingToRead,
    }
}
