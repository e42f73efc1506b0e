//! The 11 written questions and their 33 parts.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Kind, Task};
use crate::game::PieceCount;
use crate::language::{Text, text, verbatim};

/// One of the 11 written questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Question(u8);

/// One of the 33 answers, such as 9a.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part(u8);

/// (n or N, d or ℓ).
type Parameters = (u64, u8);

/// Per question: what it asks, and the parameters of a, b and c.
const QUESTIONS: [(Kind, [Parameters; 3]); 11] = [
    (Kind::Terms, [(2, 16), (100, 16), (10_000, 16)]),
    (Kind::Corners, [(0, 16), (2, 16), (1000, 16)]),
    (Kind::BottomRows, [(3, 16), (100, 16), (10_000, 16)]),
    (Kind::WonBoards, [(10, 16), (1000, 16), (10_000, 16)]),
    (Kind::Stop, [(0, 16), (30, 16), (60, 16)]),
    (Kind::ForcedWins, [(100, 15), (100, 14), (100, 12)]),
    (Kind::Values, [(100, 11), (100, 10), (100, 9)]),
    (Kind::Code, [(30, 1), (0, 6), (0, 15)]),
    (Kind::Values, [(100_000, 10), (10_000, 9), (100, 8)]),
    (Kind::NormalCodes, [(0, 16), (30, 16), (60, 16)]),
    (Kind::Equivalents, [(100, 1), (10_000, 2), (10_000, 3)]),
];

impl Question {
    /// 1 to 11.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..11).map(Self)
    }

    /// The question with this number, if the exam has it.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=11) { Some(Self(number - 1)) } else { None }
    }

    /// Its number, from 1.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// A few words for it.
    #[must_use]
    pub fn title(self) -> Text {
        match self.number() {
            1 => text!("question-1-title"),
            2 => text!("question-2-title"),
            3 => text!("question-3-title"),
            4 => text!("question-4-title"),
            5 => text!("question-5-title"),
            6 => text!("question-6-title"),
            7 => text!("question-7-title"),
            8 => text!("question-8-title"),
            9 => text!("question-9-title"),
            10 => text!("question-10-title"),
            _ => text!("question-11-title"),
        }
    }

    /// What it asks.
    #[must_use]
    pub const fn kind(self) -> Kind {
        QUESTIONS[self.0 as usize].0
    }

    /// What to try when a program takes too long over it.
    #[must_use]
    pub fn when_slow(self) -> Text {
        match self.number() {
            6 => text!("slow-recurrence"),
            7 => text!("slow-pruning"),
            9 => text!("slow-table"),
            10 | 11 => text!("slow-normal"),
            _ => text!("slow-u"),
        }
    }

    /// Its parts a, b and c.
    #[must_use]
    pub fn parts(self) -> [Part; 3] {
        [0, 1, 2].map(|k| Part(3 * self.0 + k))
    }

    /// Its part `letter`, in either case.
    #[must_use]
    pub fn part(self, letter: char) -> Option<Part> {
        self.parts().into_iter().find(|part| part.letter().eq_ignore_ascii_case(&letter))
    }
}

impl Part {
    /// How many there are.
    pub const COUNT: usize = 33;

    /// Part `letter` of question `number`, if the exam has it.
    #[must_use]
    pub fn new(number: u8, letter: char) -> Option<Self> {
        Question::new(number)?.part(letter)
    }

    /// 1a to 11c.
    pub fn all() -> impl Iterator<Item = Self> {
        Question::all().flat_map(Question::parts)
    }

    /// Its place on the sheet, from 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The question that it belongs to.
    #[must_use]
    pub const fn question(self) -> Question {
        Question(self.0 / 3)
    }

    /// a, b or c.
    #[must_use]
    pub const fn letter(self) -> char {
        (b'a' + self.0 % 3) as char
    }

    /// What it asks, in the official paper. See [`Paper::task`](super::Paper::task) for any.
    #[must_use]
    pub const fn task(self) -> Task {
        let (kind, parameters) = QUESTIONS[self.index() / 3];
        let (n, pieces) = parameters[self.index() % 3];
        Task { kind, n, pieces: PieceCount::clamped(pieces) }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.question().number(), self.letter()))
    }
}

verbatim!(Part);

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
