//! Writing in the background, in order, and what the user must be told about the store.
//!
//! What cannot be written is tried again with the next write.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use super::storage::Storage;
use crate::language::{Text, text};
use crate::window::job::Waker;

pub struct Entry {
    pub name: String,
    pub text: String,
    /// Removed once this one is safely written.
    pub superseded: Vec<String>,
}

/// Why a stored text cannot be used.
pub enum Unreadable {
    Newer,
    Damaged(Text),
}

pub struct Writer {
    pub storage: Arc<dyn Storage>,
    worker: Option<(mpsc::Sender<Entry>, JoinHandle<()>)>,
    report: Arc<Report>,
    warnings: Mutex<Vec<Text>>,
}

/// What the worker tells the window.
#[derive(Default)]
struct Report {
    untried: AtomicUsize,
    trouble: Mutex<Option<Text>>,
    wake: OnceLock<Waker>,
}

impl Writer {
    pub fn start(storage: Arc<dyn Storage>) -> Self {
        let (sender, entries) = mpsc::channel();
        let report = Arc::<Report>::default();
        let worker = {
            let storage = Arc::clone(&storage);
            let report = Arc::clone(&report);
            thread::spawn(move || work(&*storage, &entries, &report))
        };
        Self { storage, worker: Some((sender, worker)), report, warnings: Mutex::default() }
    }

    pub fn wake_on_trouble(&self, wake: Waker) {
        self.report.wake.get_or_init(|| wake);
    }

    pub fn write(&self, entry: Entry) {
        if let Some((sender, _)) = &self.worker {
            self.report.untried.fetch_add(1, Ordering::SeqCst);
            sender.send(entry).ok();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.report.untried.load(Ordering::SeqCst) == 0
    }

    /// Why something is not on disk, for as long as it is not.
    pub fn trouble(&self) -> Option<Text> {
        self.report.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// They stay until the user has dismissed them.
    pub fn warnings(&self) -> std::sync::MutexGuard<'_, Vec<Text>> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells the user that `name` cannot be used. A damaged file is set aside. Returns whether the name is now free.
    pub fn refuse(&self, name: &str, why: Unreadable) -> bool {
        let Unreadable::Damaged(cause) = why else {
            self.warnings().push(text!("store-newer", file = self.storage.locate(name)));
            return false;
        };
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut asides = (1..).map(|copy| format!("{stem}.damaged-{copy}.{extension}"));
        let aside = asides.find(|aside| self.storage.written_at(aside).is_none());
        let aside = aside.filter(|aside| self.storage.rename(name, aside).is_ok());
        let file = self.storage.locate(aside.as_deref().unwrap_or(name));
        self.warnings().push(text!("store-damaged", cause = cause, file = file));
        aside.is_some()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, worker)) = self.worker.take() {
            drop(sender);
            worker.join().ok();
        }
    }
}

fn work(storage: &dyn Storage, entries: &mpsc::Receiver<Entry>, report: &Report) {
    let mut waiting = Vec::new();
    while let Ok(first) = entries.recv() {
        let arrived: Vec<Entry> = [first].into_iter().chain(entries.try_iter()).collect();
        let count = arrived.len();
        arrived.into_iter().for_each(|entry| enqueue(&mut waiting, entry));
        report.set_trouble(write_all(storage, &mut waiting));
        report.untried.fetch_sub(count, Ordering::SeqCst);
    }
    write_all(storage, &mut waiting);
}

/// An entry takes the place of those that it makes pointless, and removes what they would have.
fn enqueue(waiting: &mut Vec<Entry>, mut entry: Entry) {
    let is_pointless = |earlier: &mut Entry| earlier.name == entry.name || entry.superseded.contains(&earlier.name);
    let inherited: Vec<String> = waiting.extract_if(.., is_pointless).flat_map(|earlier| earlier.superseded).collect();
    entry.superseded.extend(inherited);
    waiting.push(entry);
}

/// Leaves in `waiting` those that failed, and returns the last cause.
fn write_all(storage: &dyn Storage, waiting: &mut Vec<Entry>) -> Option<Text> {
    let mut trouble = None;
    waiting.retain(|entry| {
        let written = storage.write(&entry.name, &entry.text);
        match &written {
            Ok(()) => entry.superseded.iter().for_each(|name| storage.remove(name)),
            Err(error) => {
                let (folder, _) = entry.name.rsplit_once('/').unwrap_or_default();
                trouble = Some(text!("store-not-kept", folder = storage.locate(folder), cause = error));
            }
        }
        written.is_err()
    });
    trouble
}

impl Report {
    fn set_trouble(&self, trouble: Option<Text>) {
        let mut shown = self.trouble.lock().unwrap_or_else(PoisonError::into_inner);
        if *shown != trouble {
            *shown = trouble;
            self.wake.get().inspect(|wake| wake());
        }
    }
}
