//! The exam's memo table: slot s mod S holds one word, and a new entry overwrites the old one.
//!
//! ```text
//! bits 63..56                      55..0
//!      the finding (0: empty)      s mod 2⁵⁶
//! ```

use super::{Finding, TableSize};
use crate::game::{Code, Value};

const FINDINGS: [Finding; 5] = [
    Finding::Exact(Value::Loss),
    Finding::Exact(Value::Draw),
    Finding::Exact(Value::Win),
    Finding::AtLeastDraw,
    Finding::AtMostDraw,
];
const LOW_BITS: u64 = (1 << 56) - 1;

pub(super) struct Memo {
    words: Vec<u64>,
    /// The rest of each s, kept only where S is too small to tell it.
    high_bits: Vec<u32>,
}

impl Memo {
    pub fn new(size: TableSize) -> Self {
        Self { words: vec![0; size.get()], high_bits: vec![0; if size.tells_code() { 0 } else { size.get() }] }
    }

    pub fn slot(&self, code: Code) -> usize {
        (code.0 % self.words.len() as u128) as usize
    }

    pub fn get(&self, code: Code) -> Option<Finding> {
        let slot = self.slot(code);
        let same_high_bits = self.high_bits.get(slot).is_none_or(|&high| u128::from(high) == code.0 >> 56);
        let finding = FINDINGS.get(((self.words[slot] >> 56) as usize).checked_sub(1)?)?;
        (self.words[slot] & LOW_BITS == code.0 as u64 & LOW_BITS && same_high_bits).then_some(*finding)
    }

    /// Returns whether this overwrote the entry of another position.
    pub fn put(&mut self, code: Code, finding: Finding) -> bool {
        let slot = self.slot(code);
        let overwrites = self.words[slot] != 0 && self.get(code).is_none();
        let tag = 1 + FINDINGS.iter().take_while(|&&known| known != finding).count() as u64;
        self.words[slot] = tag << 56 | code.0 as u64 & LOW_BITS;
        if let Some(high) = self.high_bits.get_mut(slot) {
            *high = (code.0 >> 56) as u32;
        }
        overwrites
    }
}
