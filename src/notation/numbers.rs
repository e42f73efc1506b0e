//! Whole numbers and ranges: `75`, `0..10000`.

use std::str::FromStr;

use super::lexer::{grouped_number, tokens};
use super::{excerpt, quoted};
use crate::game::PieceCount;
use crate::generator::{BadSeed, Seed, Span};
use crate::language::{Text, text};

/// Why a text is not the number or range that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum NumberError {
    /// Something other than digits.
    NotANumber(String),
    /// Above [`Span::MAX_N`].
    TooLarge,
    /// A d or ℓ above 16.
    TooManyPieces(u64),
    /// The first end is above the last.
    Reversed(u64, u64),
    /// In a list, digits that may be one number with its thousands apart, or several numbers.
    Ambiguous(String),
    /// A u0 that the generator cannot use.
    Seed(#[from] BadSeed),
}

impl From<&NumberError> for Text {
    fn from(error: &NumberError) -> Self {
        match error {
            NumberError::NotANumber(found) => text!("number-not-whole", found = quoted(found)),
            NumberError::TooLarge => text!("number-too-large"),
            NumberError::TooManyPieces(count) => text!("number-too-many-pieces", count = Self::verbatim(count)),
            NumberError::Reversed(first, last) => {
                text!("number-reversed", first = Self::verbatim(first), last = Self::verbatim(last))
            }
            NumberError::Ambiguous(found) => {
                let groups: Vec<&str> = found.split(|c: char| !c.is_ascii_digit()).collect();
                let list = quoted(&groups.join(", "));
                text!("number-ambiguous", found = quoted(found), whole = quoted(&groups.concat()), list = list)
            }
            NumberError::Seed(bad) => bad.into(),
        }
    }
}

/// Consecutive values of u0, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedRange(Span);

/// Reads a whole number up to 10¹⁸. Underscores may group its digits, and commas or any spaces its thousands.
pub fn parse_number(text: &str) -> Result<u64, NumberError> {
    let text = text.trim();
    let tokens = tokens(text);
    // 1.234 is more likely a decimal number.
    let grouped = grouped_number(&tokens).filter(|&(_, length)| length == tokens.len() && !text.contains('.'));
    let digits = grouped.map_or_else(|| text.replace('_', ""), |(number, _)| number.to_string());
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::NotANumber(excerpt(text)));
    }
    digits.parse().ok().filter(|&number| number <= Span::MAX_N).ok_or(NumberError::TooLarge)
}

impl FromStr for Span {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let (first, last) = text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
        let first = parse_number(first)?;
        let last = parse_number(last)?;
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
        Seed::try_from(span.first())?;
        Seed::try_from(span.last())?;
        Ok(Self(span))
    }
}

impl SeedRange {
    /// Its values, in increasing order.
    pub fn seeds(self) -> impl Iterator<Item = Seed> {
        (self.0.first()..=self.0.last()).flat_map(Seed::try_from)
    }

    /// How many values it holds.
    #[must_use]
    pub const fn count(self) -> u64 {
        self.0.count()
    }
}

impl From<Seed> for SeedRange {
    fn from(seed: Seed) -> Self {
        Self(Span::new(seed.into(), seed.into()).expect("a u0 is far below the largest n"))
    }
}
