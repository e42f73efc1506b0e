//! How many slots the exam's table has.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::BadSetting;
use crate::game::Code;
use crate::language::verbatim;
use crate::notation::parse_number;

/// The exam's S: a prime number of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct TableSize(u32);

impl TableSize {
    /// The least prime above 2²⁴, which the paper suggests.
    pub const PAPER: Self = Self(16_777_259);
    /// The paper's other suggestion.
    pub const LARGEST: Self = Self(33_554_393);
    pub(super) const TINY: Self = Self(7);
    pub(super) const MILLION: Self = Self(1_000_003);
    /// From one that overwrites at every turn up to the paper's.
    pub const SUGGESTED: [Self; 6] = [Self::TINY, Self(101), Self(1009), Self(65_537), Self::PAPER, Self::LARGEST];

    /// The number itself.
    #[must_use]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn slot(self, key: Code) -> usize {
        (key.0 % self.0 as u128) as usize
    }

    /// Whether s mod S and s mod 2⁵⁶ tell s: they do when S > 2²⁴.
    #[must_use]
    pub const fn tells_code(self) -> bool {
        self.0 > 1 << 24
    }
}

impl TryFrom<u64> for TableSize {
    type Error = BadSetting;

    fn try_from(slots: u64) -> Result<Self, BadSetting> {
        let is_prime = || (2..=slots.isqrt()).all(|divisor| !slots.is_multiple_of(divisor));
        if (2..=Self::LARGEST.into()).contains(&slots) && is_prime() {
            Ok(Self(slots as u32))
        } else {
            Err(BadSetting::TableSize)
        }
    }
}

impl From<TableSize> for u64 {
    fn from(size: TableSize) -> Self {
        size.0.into()
    }
}

impl FromStr for TableSize {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        parse_number(text).map_err(|_| BadSetting::TableSize)?.try_into()
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

verbatim!(TableSize);
