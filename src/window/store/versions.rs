//! The one rule for games, answers and classes.
//!
//! A change is made on the newest version of any window, and is written as a new file. That file replaces only the
//! versions that it holds entirely, and the one that it was typed over. So windows need no lock, a kill at any instant
//! leaves one or the other, and what is overwritten stays as an earlier version.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::writer::{Entry, Unreadable, Writer};
use crate::language::{Text, text};

/// Something of the user's that is kept in versions.
pub trait Work: Sized {
    const EXTENSION: &str;
    /// Past so many versions, the oldest goes.
    const LIMIT: usize;

    fn read(text: &str) -> Result<Self, Unreadable>;

    fn text(&self) -> String;

    /// Whether nothing is lost by keeping it in place of `other`.
    fn holds(&self, other: &Self) -> bool;
}

/// When something was kept, in microseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stamp(i64);

/// The name of a version. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub stamp: Stamp,
    /// Tells apart the windows that write in the same microsecond.
    pub tag: u32,
}

impl Stamp {
    pub fn of(time: Timestamp) -> Self {
        Self(time.as_microsecond())
    }

    pub fn time(self) -> Timestamp {
        Timestamp::from_microsecond(self.0).unwrap_or_default()
    }
}

pub struct Version<W> {
    pub slot: Slot,
    pub work: W,
}

pub struct VersionFolder<W> {
    folder: String,
    writer: Arc<Writer>,
    /// The oldest first.
    versions: Vec<Version<W>>,
    seen: HashSet<Slot>,
    latest: Stamp,
}

impl<W: Work> VersionFolder<W> {
    pub(super) fn open(folder: String, writer: Arc<Writer>) -> Self {
        writer.storage.tidy(&folder);
        let mut opened = Self { folder, writer, versions: Vec::new(), seen: HashSet::new(), latest: Stamp(0) };
        opened.refresh();
        opened
    }

    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Version<W>> {
        self.versions.iter().rev()
    }

    /// Takes in what other windows have written.
    pub fn refresh(&mut self) {
        let listed = self.writer.storage.list(&self.folder);
        let unseen: Vec<Slot> =
            listed.iter().filter_map(|name| self.slot_of(name)).filter(|slot| !self.seen.contains(slot)).collect();
        let found: Vec<Version<W>> = unseen.into_iter().filter_map(|slot| self.read(slot)).collect();
        self.versions.retain(|known| !found.iter().any(|new| new.slot > known.slot && new.work.holds(&known.work)));
        self.versions.extend(found);
        self.versions.sort_by_key(|version| version.slot);
    }

    fn read(&mut self, slot: Slot) -> Option<Version<W>> {
        self.note(slot);
        let name = self.name_of(slot);
        let work = match self.writer.storage.read(&name) {
            // Another window has just replaced it.
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            Err(error) => Err(Unreadable::Damaged(Text::from(&error))),
            Ok(text) => W::read(&text),
        };
        let work = work.map_err(|why| self.writer.refuse(&name, why)).ok()?;
        Some(Version { slot, work })
    }

    /// Makes `work` the newest version.
    pub(super) fn add(&mut self, work: W, typed_over: Option<&W>) {
        let is_replaced = |old: &mut Version<W>| {
            work.holds(&old.work) || typed_over.is_some_and(|draft| draft.holds(&old.work) && old.work.holds(draft))
        };
        let mut replaced: Vec<Slot> = self.versions.extract_if(.., is_replaced).map(|old| old.slot).collect();
        let slot = Slot { stamp: self.now(), tag: fastrand::u32(..) };
        self.note(slot);
        let text = work.text();
        self.versions.push(Version { slot, work });
        let excess = self.versions.len().saturating_sub(W::LIMIT);
        replaced.extend(self.versions.drain(..excess).map(|old| old.slot));
        let superseded = replaced.into_iter().map(|slot| self.name_of(slot)).collect();
        self.writer.write(Entry { name: self.name_of(slot), text, superseded });
    }

    /// Writes before returning, for what is about to be removed from elsewhere.
    pub(super) fn import(&self, slot: Slot, work: &W) -> io::Result<()> {
        self.writer.storage.write(&self.name_of(slot), &work.text())
    }

    /// Later than every version, even if the clock has been set back.
    pub(super) fn now(&self) -> Stamp {
        Stamp::of(Timestamp::now()).max(Stamp(self.latest.0.saturating_add(1)))
    }

    fn note(&mut self, slot: Slot) {
        self.seen.insert(slot);
        self.latest = self.latest.max(slot.stamp);
    }

    fn name_of(&self, Slot { stamp, tag }: Slot) -> String {
        format!("{}/{}-{tag:08x}.{}", self.folder, stamp.0, W::EXTENSION)
    }

    fn slot_of(&self, file: &str) -> Option<Slot> {
        let (stamp, tag) = file.split_once('.')?.0.rsplit_once('-')?;
        let slot = Slot { stamp: Stamp(stamp.parse().ok()?), tag: u32::from_str_radix(tag, 16).ok()? };
        (self.name_of(slot) == format!("{}/{file}", self.folder)).then_some(slot)
    }
}

/// `text` as JSON, unless its version is past the `newest` that this release knows.
pub(super) fn read_json(text: &str, newest: u64) -> Result<serde_json::Value, Unreadable> {
    let json: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
    if json["version"].as_u64().is_some_and(|version| version > newest) { Err(Unreadable::Newer) } else { Ok(json) }
}

pub(super) fn malformed(_: serde_json::Error) -> Unreadable {
    Unreadable::Damaged(text!("store-malformed"))
}
