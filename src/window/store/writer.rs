//! Writing files in the background, in order. What fails is tried again with the next write.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use eframe::egui;

use crate::files;
use crate::language::{Text, text};

pub struct Entry {
    pub path: PathBuf,
    pub text: String,
    /// Removed once this one is safely written.
    pub superseded: Vec<PathBuf>,
}

pub struct Writer {
    worker: Option<(mpsc::Sender<Entry>, JoinHandle<()>)>,
    report: Arc<Report>,
}

/// What the worker tells the window.
#[derive(Default)]
struct Report {
    untried: AtomicUsize,
    trouble: Mutex<Option<Text>>,
    window: OnceLock<egui::Context>,
}

impl Writer {
    pub fn start() -> Self {
        let (sender, entries) = mpsc::channel();
        let report = Arc::<Report>::default();
        let shared = Arc::clone(&report);
        Self { worker: Some((sender, thread::spawn(move || work(&entries, &shared)))), report }
    }

    pub fn wake_on_trouble(&self, window: &egui::Context) {
        self.report.window.get_or_init(|| window.clone());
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
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, worker)) = self.worker.take() {
            drop(sender);
            worker.join().ok();
        }
    }
}

fn work(entries: &mpsc::Receiver<Entry>, report: &Report) {
    let mut waiting = Vec::new();
    while let Ok(first) = entries.recv() {
        let arrived: Vec<Entry> = [first].into_iter().chain(entries.try_iter()).collect();
        let count = arrived.len();
        arrived.into_iter().for_each(|entry| enqueue(&mut waiting, entry));
        report.set_trouble(write_all(&mut waiting));
        report.untried.fetch_sub(count, Ordering::SeqCst);
    }
    write_all(&mut waiting);
}

/// An entry takes the place of those that it makes pointless, and removes what they would have.
fn enqueue(waiting: &mut Vec<Entry>, mut entry: Entry) {
    let is_pointless = |earlier: &mut Entry| earlier.path == entry.path || entry.superseded.contains(&earlier.path);
    let inherited: Vec<PathBuf> = waiting.extract_if(.., is_pointless).flat_map(|earlier| earlier.superseded).collect();
    entry.superseded.extend(inherited);
    waiting.push(entry);
}

/// Leaves in `waiting` those that failed, and returns the last cause.
fn write_all(waiting: &mut Vec<Entry>) -> Option<Text> {
    let mut trouble = None;
    waiting.retain(|entry| match write_now(&entry.path, &entry.text) {
        Ok(()) => {
            for path in &entry.superseded {
                // Another window may have removed it first.
                fs::remove_file(path).ok();
            }
            false
        }
        Err(error) => {
            let folder = entry.path.parent().unwrap_or(&entry.path);
            trouble = Some(text!("store-not-kept", folder = folder, cause = &error));
            true
        }
    });
    trouble
}

pub fn write_now(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    files::save(path, |out| out.write_all(text.as_bytes()))
}

impl Report {
    fn set_trouble(&self, trouble: Option<Text>) {
        let mut shown = self.trouble.lock().unwrap_or_else(PoisonError::into_inner);
        if *shown != trouble {
            *shown = trouble;
            self.window.get().inspect(|window| window.request_repaint());
        }
    }
}
