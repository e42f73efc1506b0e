//! What a teacher must look at before trusting a grade.

use serde::{Deserialize, Serialize};

use crate::exam::{OfficialAnswers, Part, Unreadable};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{excerpt, quoted};

/// A doubt about one student's grade.
#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    /// They have handed in nothing, and so have no grade.
    Absent,
    /// What they have handed in holds no answer, so they have no grade.
    NoAnswer,
    /// They have no u0, and so no grade.
    NoSeed,
    /// What stands for their u0 is not one.
    BadSeed(String),
    /// Someone else has the same u0.
    SharedSeed {
        /// That u0.
        seed: Seed,
        /// One who has it too.
        with: String,
    },
    /// Their answers are those of another u0. They are graded for their own.
    BorrowedSeed {
        /// The one that they used.
        seed: Seed,
        /// Whose it is, or nobody's for the example's.
        owner: Option<String>,
        /// How many answers are right for it.
        right: usize,
    },
    /// Some answers are for the official paper, and earn nothing under this one.
    OfficialParameters(OfficialAnswers),
    /// An answer earns nothing because it cannot be read.
    Unreadable {
        /// Which.
        part: Part,
        /// What is written.
        written: String,
        /// Why not.
        why: Unreadable,
    },
    /// Two of their files answer some parts differently.
    Versions {
        /// Those parts.
        parts: Vec<Part>,
        /// The one that is marked.
        kept: Text,
        /// The one that is not.
        other: Text,
        /// Whether they are of the same date, so that neither is marked.
        is_tie: bool,
    },
    /// One of their files cannot be read.
    Refused(Text, Text),
    /// Something else about one of their files.
    File(Text, Text),
}

/// Something to say of a student or a file, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// The student's, or the file's. What was pasted has none.
    pub name: String,
    /// What there is to say.
    pub text: Text,
}

impl Remark {
    pub(crate) fn new(name: &str, text: Text) -> Self {
        Self { name: name.to_owned(), text }
    }
}

impl Concern {
    /// The part that it is about, if it is about one.
    #[must_use]
    pub fn part(&self) -> Option<Part> {
        match self {
            Self::Unreadable { part, .. } => Some(*part),
            Self::Versions { parts, .. } => parts.first().copied(),
            _ => None,
        }
    }
}

impl From<&Remark> for Text {
    fn from(remark: &Remark) -> Self {
        if remark.name.is_empty() {
            return remark.text.clone();
        }
        text!("class-remark", name = remark.name.as_str(), remark = remark.text.clone())
    }
}

impl From<&Concern> for Text {
    fn from(concern: &Concern) -> Self {
        match concern {
            Concern::Absent => text!("concern-absent"),
            Concern::NoAnswer => text!("concern-no-answer"),
            Concern::NoSeed => text!("concern-no-seed"),
            Concern::BadSeed(written) => text!("concern-bad-seed", written = quoted(&excerpt(written))),
            Concern::SharedSeed { seed, with } => text!("concern-shared-seed", u0 = *seed, other = with.as_str()),
            Concern::BorrowedSeed { seed, owner: Some(owner), right } => {
                text!("concern-borrowed-seed", u0 = *seed, other = owner.as_str(), right = *right)
            }
            Concern::BorrowedSeed { seed, owner: None, right } => {
                text!("concern-example-seed", u0 = *seed, right = *right)
            }
            Concern::OfficialParameters(answers) => answers.into(),
            Concern::Unreadable { part, written, why } => {
                text!("concern-unreadable", part = *part, written = quoted(&excerpt(written)), why = why)
            }
            Concern::Versions { parts, kept, other, is_tie } => {
                let parts = Self::list(parts.iter().map(|&part| part.into()));
                if *is_tie {
                    text!("concern-tie", parts = parts, one = kept.clone(), other = other.clone())
                } else {
                    text!("concern-versions", parts = parts, kept = kept.clone(), other = other.clone())
                }
            }
            Concern::Refused(file, cause) => {
                text!("class-remark", name = file.clone(), remark = text!("class-file-refused", cause = cause.clone()))
            }
            Concern::File(file, remark) => text!("class-remark", name = file.clone(), remark = remark.clone()),
        }
    }
}
