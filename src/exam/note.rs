//! Remarks on a file that was read.

use super::Unused;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{excerpt, quoted};

/// A remark on a file of answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A line looks like an answer, and is not marked.
    Line {
        /// Counted from 1.
        number: usize,
        /// Its start.
        excerpt: String,
        /// Why not.
        why: Unused,
    },
    /// So many more lines are not marked.
    More(usize),
    /// The file names another u0.
    OtherSeed {
        /// The file's.
        named: Seed,
        /// The one that it is marked for.
        marked: Seed,
    },
    /// The file has answers for several u0, and only those for this one were read.
    SeveralSeeds(Seed),
    /// From this line on, the file lists something for each n, and those lines are not answers.
    ProgramOutput(usize),
    /// No answer was found.
    NothingRead,
}

impl Note {
    /// A file gets no more notes on its lines than this, and then one that counts the others.
    pub const MAX_LINES: usize = 20;

    /// The remark on a file that names a u0, if that is not the one it is `marked` for.
    pub(super) fn on_seed(named: Option<Seed>, marked: Seed) -> Option<Self> {
        named.filter(|&named| named != marked).map(|named| Self::OtherSeed { named, marked })
    }
}

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match note {
            Note::Line { number, excerpt, why } => {
                text!("reading-line", line = Self::verbatim(number), found = quoted(excerpt), why = why)
            }
            Note::More(count) => text!("reading-more", count = *count),
            Note::OtherSeed { named, marked } => text!("reading-other-seed", named = *named, marked = *marked),
            Note::SeveralSeeds(read) => text!("reading-several-seeds", read = *read),
            Note::ProgramOutput(line) => text!("reading-program-output", line = Self::verbatim(line)),
            Note::NothingRead => text!("reading-nothing"),
        }
    }
}

/// The first few notes on lines, and how many others there were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LineNotes {
    kept: Vec<(usize, String, Unused)>,
    more: usize,
}

impl LineNotes {
    pub fn add(&mut self, number: usize, text: &str, why: Unused) {
        if self.kept.len() < Note::MAX_LINES {
            self.kept.push((number, excerpt(text.trim()), why));
        } else {
            self.more += 1;
        }
    }

    /// In the order of the file.
    pub fn into_notes(mut self) -> impl Iterator<Item = Note> {
        self.kept.sort_by_key(|&(number, ..)| number);
        self.kept.dedup();
        let lines = self.kept.into_iter().map(|(number, excerpt, why)| Note::Line { number, excerpt, why });
        lines.chain((self.more > 0).then_some(Note::More(self.more)))
    }
}
