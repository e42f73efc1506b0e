//! Whole numbers and ranges: `75`, `0..10000`.

use std::str::FromStr;

use crate::game::PieceCount;
use crate::generator::{BadSeed, Seed, Span};

/// Why a text is not the number or range that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// Something other than digits.
    #[error("expected a whole number such as 42, found {0:?}")]
    NotANumber(String),
    /// Above [`Span::MAX_N`].
    #[error("numbers go up to 10^18")]
    TooLarge,
    /// A d or ℓ above 16.
    #[error("a board holds 0 to 16 pieces, not {0}")]
    TooManyPieces(u64),
    /// The first end is above the last.
    #[error("the range {0}..{1} is reversed: write {1}..{0}")]
    Reversed(u64, u64),
    /// A u0 that the generator cannot use.
    #[error(transparent)]
    Seed(#[from] BadSeed),
}

/// Consecutive values of u0, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedRange(Span);

/// Reads a whole number up to 10¹⁸. Underscores may group its digits, and commas its thousands.
pub fn parse_number(text: &str) -> Result<u64, NumberError> {
    let (text, mut digits) = (text.trim(), text.trim().replace('_', ""));
    if let Some(number) = text.replace(',', "").parse::<u64>().ok().filter(|&number| grouped(number) == text) {
        digits = number.to_string();
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::NotANumber(super::excerpt(text)));
    }
    digits.parse().ok().filter(|&number| number <= Span::MAX_N).ok_or(NumberError::TooLarge)
}

/// A number with commas between its thousands, for people to read.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

impl FromStr for Span {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let (first, last) = text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
        let (first, last) = (parse_number(first)?, parse_number(last)?);
        Self::new(first, last).ok_or(NumberError::Reversed(first, last))
    }
}

impl FromStr for PieceCount {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let count = parse_number(text)?;
        u8::try_from(count).ok().and_then(Self::new).ok_or(NumberError::TooManyPieces(count))
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        parse_number(text).map_err(|_| BadSeed)?.try_into()
    }
}

impl FromStr for SeedRange {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let span: Span = text.parse().map_err(|error| match error {
            NumberError::Reversed(..) => error,
            _ => BadSeed.into(),
        })?;
        Seed::try_from(span.first()).and(Seed::try_from(span.last()))?;
        Ok(Self(span))
    }
}

impl SeedRange {
    /// Its values, in increasing order.
    pub fn seeds(self) -> impl Iterator<Item = Seed> {
        (self.0.first()..=self.0.last()).flat_map(Seed::try_from)
    }

    /// How many values it holds.
    pub const fn count(self) -> u64 {
        self.0.count()
    }
}

impl From<Seed> for SeedRange {
    fn from(seed: Seed) -> Self {
        Self(Span::new(seed.into(), seed.into()).expect("a u0 is far below the largest n"))
    }
}
