//! The oral part: model answers, and the evidence for them that can be computed.

use crate::game::Code;
use crate::language::{Text, text};
use crate::trace::TableSize;

/// One of the ten oral questions.
#[derive(Clone, Debug, PartialEq)]
pub struct OralQuestion {
    /// From 1.
    pub number: usize,
    /// The question.
    pub title: Text,
    /// The model answer. A blank line separates its paragraphs, any other line break is only wrapping, and positions
    /// stand between backticks. Pseudocode is a paragraph between two lines of three backticks, and keeps its lines.
    pub answer: Text,
}

/// All ten, in order.
#[must_use]
pub fn questions() -> Vec<OralQuestion> {
    let texts = [
        (text!("oral-1-title"), text!("oral-1-answer")),
        (text!("oral-2-title"), text!("oral-2-answer")),
        (text!("oral-3-title"), text!("oral-3-answer")),
        (text!("oral-4-title"), text!("oral-4-answer")),
        (text!("oral-5-title"), text!("oral-5-answer")),
        (text!("oral-6-title"), text!("oral-6-answer")),
        (text!("oral-7-title"), text!("oral-7-answer")),
        (text!("oral-8-title"), text!("oral-8-answer")),
        (text!("oral-9-title"), text!("oral-9-answer")),
        (text!("oral-10-title"), text!("oral-10-answer")),
    ];
    (1..).zip(texts).map(|(number, (title, answer))| OralQuestion { number, title, answer }).collect()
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
    #[must_use]
    pub fn of(code: Code, size: TableSize) -> Self {
        let size = size.get() as u128;
        Self { slot: code.0 % size, low: code.0 % (1 << 56), size }
    }

    /// The inverse of 2⁵⁶ modulo S: by Fermat, its power S − 2.
    #[must_use]
    pub fn inverse(self) -> u128 {
        let exponent = self.size - 2;
        let mut power = 1;
        for bit in (0..u32::BITS).rev() {
            power = power * power % self.size;
            if exponent >> bit & 1 == 1 {
                power = (power << 56) % self.size;
            }
        }
        power
    }

    /// The k below S for which s = (s mod 2⁵⁶) + k · 2⁵⁶.
    #[must_use]
    pub fn high(self) -> u128 {
        (self.slot + self.size - self.low % self.size) * self.inverse() % self.size
    }

    /// The least code with these remainders: s itself when S > 2²⁴.
    #[must_use]
    pub fn recover(self) -> Code {
        Code(self.low + (self.high() << 56))
    }
}
