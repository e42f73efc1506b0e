//! One u0's answers, with their earlier versions.
//!
//! A version dates each of its parts, and the current answers take every part from wherever it is latest. So two
//! windows can fill in different parts at the same time.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::shelf::{Shelf, Slot, Stamp};
use crate::exam::{Part, Submission};

const FORMAT_VERSION: u64 = 1;

/// How the answers were changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// Typing has begun in a part.
    Typed,
    /// It goes on in the same part.
    TypedOn,
    /// They were loaded, brought back or undone.
    Replaced,
}

pub struct Version {
    pub slot: Slot,
    pub submission: Submission,
}

pub struct Answers {
    shelf: Shelf,
    dated: Stored,
    current: Submission,
    /// The oldest first.
    versions: Vec<Version>,
    /// The version that this window's typing made last, which more typing may supersede.
    typed: Option<Slot>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// By the part's name. One that was erased has an empty text.
    parts: BTreeMap<String, Dated>,
}

#[derive(Serialize, Deserialize)]
struct Dated {
    text: String,
    changed: Stamp,
}

impl Stored {
    const EMPTY: Self = Self { version: FORMAT_VERSION, parts: BTreeMap::new() };

    fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|stored: &Self| stored.version == FORMAT_VERSION)
    }

    fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("names and texts are always JSON")
    }

    fn text(&self, part: Part) -> &str {
        self.parts.get(&part.to_string()).map_or("", |dated| &dated.text)
    }

    fn submission(&self) -> Submission {
        let mut submission = Submission::default();
        for part in Part::all() {
            submission.set(part, self.text(part).to_owned());
        }
        submission
    }

    fn update(&mut self, submission: &Submission, changed: Stamp) {
        for part in Part::all() {
            let text = submission.text(part);
            if text != self.text(part) {
                self.parts.insert(part.to_string(), Dated { text: text.to_owned(), changed });
            }
        }
    }

    fn take_later_parts(&mut self, other: Self) {
        for (name, dated) in other.parts {
            if self.parts.get(&name).is_none_or(|own| own.changed < dated.changed) {
                self.parts.insert(name, dated);
            }
        }
    }
}

impl Answers {
    pub const VERSION_LIMIT: usize = 100;

    pub(super) fn open(shelf: Shelf) -> Self {
        let current = Submission::default();
        let mut answers = Self { shelf, dated: Stored::EMPTY, current, versions: Vec::new(), typed: None };
        answers.refresh();
        answers
    }

    pub(super) fn import(shelf: &Shelf, slot: Slot, submission: &Submission) -> io::Result<()> {
        let mut stored = Stored::EMPTY;
        stored.update(submission, slot.stamp);
        shelf.put_now(slot, &stored.json())
    }

    pub const fn current(&self) -> &Submission {
        &self.current
    }

    /// The versions that hold something and differ from the current answers, the newest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Version> {
        self.versions
            .iter()
            .rev()
            .filter(|version| !version.submission.is_empty() && version.submission != self.current)
    }

    /// Takes in what other windows have written.
    pub fn refresh(&mut self) {
        for (slot, json) in self.shelf.unseen() {
            if let Some(stored) = Stored::read(&json) {
                self.versions.push(Version { slot, submission: stored.submission() });
                self.dated.take_later_parts(stored);
            }
        }
        self.versions.sort_by_key(|version| version.slot);
        self.current = self.dated.submission();
    }

    /// Makes `submission` the current answers. Those that it replaces stay as a version, unless it only types on.
    pub fn set(&mut self, submission: &Submission, edit: Edit) {
        let is_unchanged = |part: Part| self.current.text(part) == submission.text(part);
        if Part::all().all(is_unchanged) {
            return;
        }
        let only_adds = Part::all().all(|part| is_unchanged(part) || self.current.text(part).is_empty());
        let continues = edit == Edit::TypedOn || edit == Edit::Typed && only_adds;
        let continued = self.typed.filter(|_| continues);
        if !continues && !self.versions.iter().any(|version| version.submission == self.current) {
            // They were put together from the versions of several windows.
            self.add_version(None);
        }
        self.dated.update(submission, self.shelf.next_slot().stamp);
        self.current = self.dated.submission();
        let slot = self.add_version(continued);
        self.typed = (edit != Edit::Replaced).then_some(slot);
    }

    fn add_version(&mut self, continued: Option<Slot>) -> Slot {
        let is_superseded =
            |version: &mut Version| Some(version.slot) == continued || version.submission == self.current;
        let mut superseded: Vec<Slot> =
            self.versions.extract_if(.., is_superseded).map(|version| version.slot).collect();
        let slot = self.shelf.next_slot();
        self.versions.push(Version { slot, submission: self.current.clone() });
        let excess = self.versions.len().saturating_sub(Self::VERSION_LIMIT);
        superseded.extend(self.versions.drain(..excess).map(|version| version.slot));
        self.shelf.put(slot, self.dated.json(), &superseded);
        slot
    }
}
