//! The oral part: model answers, and the evidence for them that can be computed.

use std::hint::black_box;
use std::time::Instant;

use crate::game::{Code, PieceCount};
use crate::generator::{Seed, Span};
use crate::trace::TableSize;

/// The manual's page is the only copy of the prose.
const PAGE: &str = include_str!("../../docs/oral.md");

/// One of the ten oral questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OralQuestion {
    /// From 1.
    pub number: usize,
    /// The question.
    pub title: &'static str,
    /// The model answer, a paragraph an item, with positions between backticks.
    pub answer: Vec<String>,
}

/// All ten, in order.
pub fn questions() -> Vec<OralQuestion> {
    let question = |(number, section): (usize, &'static str)| {
        let mut lines = section.lines();
        let heading = lines.next().unwrap_or_default();
        let lines: Vec<&str> = lines.collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let answer = paragraphs.map(|lines| lines.join(" ")).collect();
        OralQuestion { number, title: heading.split_once(". ").map_or(heading, |(_, title)| title), answer }
    };
    PAGE.split("\n## ").enumerate().skip(1).map(question).collect()
}

/// (16!)²: the sequences γ⁰ → … → γ¹⁵ from the empty board.
pub fn sequence_count() -> u128 {
    (1..=16).product::<u128>().pow(2)
}

/// How many boards one thread of this machine makes in a second, measured now.
pub fn boards_per_second() -> f64 {
    let (span, start) = (Span::up_to(200_000), Instant::now());
    for (_, deal) in Seed::EXAMPLE.deals(span) {
        black_box(deal.board(PieceCount::FULL));
    }
    span.count() as f64 / start.elapsed().as_secs_f64()
}

/// What the memo table keeps of a code: its slot and its low bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remainders {
    /// s mod S.
    pub slot: u128,
    /// s mod 2⁵⁶.
    pub low: u128,
    size: u128,
}

impl Remainders {
    /// Those of `code` in a table of `size` slots.
    pub fn of(code: Code, size: TableSize) -> Self {
        let size = size.get() as u128;
        Self { slot: code.0 % size, low: code.0 % (1 << 56), size }
    }

    /// The inverse of 2⁵⁶ modulo S: by Fermat, its power S − 2.
    pub fn inverse(self) -> u128 {
        let step = |power: u128, bit: u32| {
            power * power % self.size * if (self.size - 2) >> bit & 1 == 1 { 1 << 56 } else { 1 } % self.size
        };
        (0..u32::BITS).rev().fold(1, step)
    }

    /// The k below S for which s = (s mod 2⁵⁶) + k · 2⁵⁶.
    pub fn high(self) -> u128 {
        (self.slot + self.size - self.low % self.size) * self.inverse() % self.size
    }

    /// The least code with these remainders: s itself when S > 2²⁴.
    pub fn recover(self) -> Code {
        Code(self.low + (self.high() << 56))
    }
}
