//! Remarks on a file that was read.

use super::Unreadable;
use crate::generator::{BadSeed, Seed};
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
    /// The file lists something for each n, and has no answer.
    ProgramOutput,
    /// No answer was found.
    NothingRead,
}

impl Note {
    /// A file gets no more notes on its lines than this, and then one that counts the others.
    pub const MAX_LINES: usize = 20;

    pub(super) fn on_line(number: usize, text: &str, why: Unused) -> Self {
        Self::Line { number, excerpt: excerpt(text.trim()), why }
    }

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
            Note::ProgramOutput => text!("reading-program-output"),
            Note::NothingRead => text!("reading-nothing"),
        }
    }
}

/// Why a line that looks like an answer is not marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unused {
    /// It names no part.
    NoLabel,
    /// It has a letter, and it is not clear of which question.
    NoQuestion,
    /// It has no letter, and its question has not just three such answers.
    NoLetter,
    /// It names a part that the exam does not have.
    NoSuchPart,
    /// It reads as a title, such as "3A Martin".
    Title,
    /// It is in a comment.
    Comment,
    /// It has only a parameter, a timing, or a sign such as "?".
    Placeholder,
    /// Another line answers its part more plainly.
    Outranked,
    /// Its answer cannot be read.
    Unreadable(Unreadable),
    /// It names a u0 that the generator cannot use.
    BadSeed,
    /// In a program's output, it is neither an n with its value nor the total.
    NoRow,
    /// It is longer than 64 KiB.
    TooLong,
}

impl From<&Unused> for Text {
    fn from(why: &Unused) -> Self {
        match why {
            Unused::NoLabel => text!("unused-no-label"),
            Unused::NoQuestion => text!("unused-no-question"),
            Unused::NoLetter => text!("unused-no-letter"),
            Unused::NoSuchPart => text!("unused-no-such-part"),
            Unused::Title => text!("unused-title"),
            Unused::Comment => text!("unused-comment"),
            Unused::Placeholder => text!("unused-placeholder"),
            Unused::Outranked => text!("unused-outranked"),
            Unused::Unreadable(why) => why.into(),
            Unused::BadSeed => Self::from(&BadSeed),
            Unused::NoRow => text!("unused-no-row"),
            Unused::TooLong => text!("unused-too-long"),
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

    pub fn take_in(&mut self, other: Self) {
        self.more += other.more;
        other.kept.into_iter().for_each(|(number, text, why)| self.add(number, &text, why));
    }

    /// In the order of the file.
    pub fn into_notes(mut self) -> impl Iterator<Item = Note> {
        self.kept.sort_by_key(|&(number, ..)| number);
        self.kept.dedup();
        let lines = self.kept.into_iter().map(|(number, excerpt, why)| Note::Line { number, excerpt, why });
        lines.chain((self.more > 0).then_some(Note::More(self.more)))
    }
}
