//! What a teacher must look at before trusting a grade.

use crate::exam::{OfficialAnswers, Part, Unreadable};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{excerpt, quoted};

/// A doubt about one student's grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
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
    /// Their answers are for the official paper, and so have no grade under this one.
    OtherPaper(OfficialAnswers),
    /// They have answered nothing, and are left out of the class's figures.
    NoAnswer,
    /// An answer earns nothing because it cannot be read.
    Unreadable {
        /// Which.
        part: Part,
        /// What is written.
        written: String,
        /// Why not.
        why: Unreadable,
    },
}

/// Something to say of a student or a file, by name.
#[derive(Clone, Debug, PartialEq)]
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
            Concern::NoSeed => text!("concern-no-seed"),
            Concern::BadSeed(written) => text!("concern-bad-seed", written = quoted(&excerpt(written))),
            Concern::SharedSeed { seed, with } => text!("concern-shared-seed", u0 = *seed, other = with.as_str()),
            Concern::BorrowedSeed { seed, owner: Some(owner), right } => {
                text!("concern-borrowed-seed", u0 = *seed, other = owner.as_str(), right = *right)
            }
            Concern::BorrowedSeed { seed, owner: None, right } => {
                text!("concern-example-seed", u0 = *seed, right = *right)
            }
            Concern::OtherPaper(answers) => text!("concern-other-paper", cause = answers),
            Concern::NoAnswer => text!("concern-no-answer"),
            Concern::Unreadable { part, written, why } => {
                text!("concern-unreadable", part = *part, written = quoted(&excerpt(written)), why = why)
            }
        }
    }
}
