//! One u0's answers, with their earlier versions.
//!
//! A version dates each of its parts, and the current answers take every part from wherever it is latest.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::versions::{Stamp, VersionFolder, Work, malformed, read_json};
use super::writer::Unreadable;
use crate::exam::{Part, Submission};

const FORMAT_VERSION: u64 = 1;

/// How something was changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// What it was is a draft, of no further use.
    Typed,
    /// What it was stays as an earlier version.
    Replaced,
}

pub struct Answers {
    versions: VersionFolder<DatedAnswers>,
    dated: DatedAnswers,
    current: Submission,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DatedAnswers {
    version: u64,
    /// By the part's name. One that was erased has an empty text.
    parts: BTreeMap<String, Dated>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Dated {
    text: String,
    changed: Stamp,
}

impl Work for DatedAnswers {
    const EXTENSION: &str = "json";
    const LIMIT: usize = Answers::VERSION_LIMIT;

    fn read(text: &str) -> Result<Self, Unreadable> {
        serde_json::from_value(read_json(text, FORMAT_VERSION)?).map_err(malformed)
    }

    fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("names and texts are always JSON")
    }

    fn holds(&self, other: &Self) -> bool {
        let is_kept = |(name, theirs): (&String, &Dated)| {
            self.parts.get(name).is_some_and(|ours| ours.text == theirs.text || theirs.text.is_empty())
        };
        other.parts.iter().all(is_kept)
    }
}

impl DatedAnswers {
    pub const EMPTY: Self = Self { version: FORMAT_VERSION, parts: BTreeMap::new() };

    fn answer(&self, part: Part) -> &str {
        self.parts.get(&part.to_string()).map_or("", |dated| &dated.text)
    }

    fn submission(&self) -> Submission {
        let mut submission = Submission::default();
        for part in Part::all() {
            submission.set(part, self.answer(part).to_owned());
        }
        submission
    }

    pub fn update(&mut self, submission: &Submission, changed: Stamp) {
        for part in Part::all() {
            let text = submission.text(part);
            if text != self.answer(part) {
                self.parts.insert(part.to_string(), Dated { text: text.to_owned(), changed });
            }
        }
    }

    fn take_later_parts(&mut self, other: &Self) {
        for (name, dated) in &other.parts {
            if self.parts.get(name).is_none_or(|own| own.changed < dated.changed) {
                self.parts.insert(name.clone(), dated.clone());
            }
        }
    }
}

impl Answers {
    pub const VERSION_LIMIT: usize = 100;

    pub(super) fn new(versions: VersionFolder<DatedAnswers>) -> Self {
        Self { versions, dated: DatedAnswers::EMPTY, current: Submission::default() }
    }

    pub const fn current(&self) -> &Submission {
        &self.current
    }

    /// The versions that hold something and differ from the current answers, the newest first.
    pub fn earlier(&self) -> impl Iterator<Item = (Timestamp, Submission)> {
        let all = self.versions.newest_first().map(|version| (version.slot.stamp.time(), version.work.submission()));
        all.filter(|(_, submission)| !submission.is_empty() && *submission != self.current)
    }

    /// Takes in what other windows have written.
    pub fn refresh(&mut self) {
        self.versions.refresh();
        self.versions.newest_first().for_each(|version| self.dated.take_later_parts(&version.work));
        self.current = self.dated.submission();
    }

    pub fn set(&mut self, submission: &Submission, edit: Edit) {
        if Part::all().all(|part| self.current.text(part) == submission.text(part)) {
            return;
        }
        let before = self.dated.clone();
        self.dated.update(submission, self.versions.now());
        self.current = self.dated.submission();
        self.versions.add(self.dated.clone(), (edit == Edit::Typed).then_some(&before));
    }
}
