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
const CODE_BITS: u32 = 56;
const CODE_MASK: u64 = (1 << CODE_BITS) - 1;

pub(super) struct Memo {
    size: TableSize,
    words: Vec<u64>,
    /// The rest of each s. Empty where S is large enough to tell it.
    high_bits: Vec<u32>,
    /// The slots that are not empty.
    filled: Vec<u32>,
}

/// What [`Memo::put`] did to the other positions' entries.
#[derive(PartialEq, Eq)]
pub(super) enum Storing {
    LostNothing,
    Overwrote,
}

impl Memo {
    pub fn new(size: TableSize) -> Self {
        let high_bits = if size.tells_code() { Vec::new() } else { vec![0; size.get()] };
        Self { size, words: vec![0; size.get()], high_bits, filled: Vec::new() }
    }

    /// Empties the table, touching no page that it has not touched already.
    pub fn clear(&mut self) {
        self.filled.drain(..).for_each(|slot| self.words[slot as usize] = 0);
    }

    pub fn get(&self, code: Code) -> Option<Finding> {
        let slot = self.size.slot(code);
        let word = self.words[slot];
        let tag = (word >> CODE_BITS) as usize;
        let finding = *FINDINGS.get(tag.checked_sub(1)?)?;
        let same_low_bits = word & CODE_MASK == low_bits(code);
        let same_high_bits = self.high_bits.get(slot).is_none_or(|&high| high == high_bits(code));
        (same_low_bits && same_high_bits).then_some(finding)
    }

    pub fn put(&mut self, code: Code, finding: Finding) -> Storing {
        let slot = self.size.slot(code);
        let holds_another = self.words[slot] != 0 && self.get(code).is_none();
        if self.words[slot] == 0 {
            self.filled.push(slot as u32);
        }
        let tag = 1 + FINDINGS.iter().take_while(|&&known| known != finding).count() as u64;
        self.words[slot] = tag << CODE_BITS | low_bits(code);
        if let Some(high) = self.high_bits.get_mut(slot) {
            *high = high_bits(code);
        }
        if holds_another { Storing::Overwrote } else { Storing::LostNothing }
    }
}

const fn low_bits(code: Code) -> u64 {
    code.0 as u64 & CODE_MASK
}

const fn high_bits(code: Code) -> u32 {
    (code.0 >> CODE_BITS) as u32
}
