//! What the grammar finds in a file.

use super::entry::Entry;
use super::shape::Unreadable;
use crate::generator::{BadSeed, Seed};
use crate::language::{Text, text};

pub enum Finding<'a> {
    /// What follows is for this u0.
    Seed(Seed),
    Entry(Entry),
    /// This line is part of a program's output for each n.
    Output(usize),
    /// A line that looks like an answer to no part.
    Unused {
        line: usize,
        text: &'a str,
        why: Unused,
    },
}

/// Why a line that looks like an answer is not marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unused {
    /// It names no part.
    NoLabel,
    /// It has a letter, and it is not clear of which question.
    NoQuestion,
    /// It has a question's number, and not just three answers.
    NoLetter,
    /// It names a part that the exam does not have.
    NoSuchPart,
    /// It reads as a title, such as "3A Martin".
    Title,
    /// It is in a comment.
    Comment,
    /// It only keeps the place of an answer, as "?" does.
    Placeholder,
    /// Its only number has a unit of time.
    Timing,
    /// Its numbers come before the name of the part, and none after.
    AnswerFirst,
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
            Unused::Timing => text!("unused-timing"),
            Unused::AnswerFirst => text!("unused-answer-first"),
            Unused::Outranked => text!("unused-outranked"),
            Unused::Unreadable(why) => why.into(),
            Unused::BadSeed => Self::from(&BadSeed),
            Unused::NoRow => text!("unused-no-row"),
            Unused::TooLong => text!("unused-too-long"),
        }
    }
}
