//! A folder of files that are named by their date, and never change.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::writer::{self, Entry, Writer};
use crate::files;

/// When something was kept, in microseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stamp(i64);

/// The name of a file on a shelf. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub stamp: Stamp,
    /// Tells apart the windows that write in the same microsecond.
    pub tag: u32,
}

pub struct Shelf {
    /// None keeps nothing.
    folder: Option<PathBuf>,
    extension: &'static str,
    writer: Arc<Writer>,
    seen: HashSet<Slot>,
    latest: Stamp,
}

impl Stamp {
    pub fn of(time: Timestamp) -> Self {
        Self(time.as_microsecond())
    }

    pub fn time(self) -> Timestamp {
        Timestamp::from_microsecond(self.0).unwrap_or_default()
    }
}

impl Shelf {
    pub fn new(folder: Option<PathBuf>, extension: &'static str, writer: Arc<Writer>) -> Self {
        folder.as_deref().inspect(|folder| files::clear_drafts(folder));
        Self { folder, extension, writer, seen: HashSet::new(), latest: Stamp(0) }
    }

    /// The files that this window has neither read nor written yet, the oldest first.
    pub fn unseen(&mut self) -> Vec<(Slot, String)> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let named = entries.filter_map(|entry| Some((self.slot_of(&entry.path())?, entry.path())));
        let new = named.filter(|(slot, _)| !self.seen.contains(slot));
        let mut found: Vec<_> = new.filter_map(|(slot, path)| Some((slot, files::read_text(&path).ok()?))).collect();
        found.sort_unstable();
        for &(slot, _) in &found {
            self.note(slot);
        }
        found
    }

    /// A name later than all those seen, even if the clock has been set back.
    pub fn next_slot(&mut self) -> Slot {
        let stamp = Stamp::of(Timestamp::now()).max(Stamp(self.latest.0.saturating_add(1)));
        let slot = Slot { stamp, tag: fastrand::u32(..) };
        self.note(slot);
        slot
    }

    pub fn put(&self, slot: Slot, text: String, superseded: &[Slot]) {
        if let Some(path) = self.path_of(slot) {
            let superseded = superseded.iter().filter_map(|&slot| self.path_of(slot)).collect();
            self.writer.write(Entry { path, text, superseded });
        }
    }

    /// Writes before returning, for what is about to be removed from elsewhere.
    pub fn put_now(&self, slot: Slot, text: &str) -> io::Result<()> {
        self.path_of(slot).map_or(Ok(()), |path| writer::write_now(&path, text))
    }

    fn note(&mut self, slot: Slot) {
        self.seen.insert(slot);
        self.latest = self.latest.max(slot.stamp);
    }

    fn path_of(&self, Slot { stamp, tag }: Slot) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{}-{tag:08x}.{}", stamp.0, self.extension)))
    }

    fn slot_of(&self, path: &Path) -> Option<Slot> {
        let (stamp, tag) = path.file_stem()?.to_str()?.rsplit_once('-')?;
        let slot = Slot { stamp: Stamp(stamp.parse().ok()?), tag: u32::from_str_radix(tag, 16).ok()? };
        (self.path_of(slot)? == path).then_some(slot)
    }
}
