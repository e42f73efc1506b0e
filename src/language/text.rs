//! Something to say, before its language is chosen.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Language, catalogue, typography};

/// The catalogue's numbers are floating-point, and exact up to here.
const LARGEST_COUNT: u128 = 1 << 53;

/// An entry of the catalogue, with its arguments: `text!("piece-count", count = 3)`. An argument is anything that
/// becomes a [`Text`]. A test holds each use to the keys and the arguments of both catalogues.
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Text::entry($key, vec![$((stringify!($name), $crate::language::Text::from($value))),*])
    };
}
pub(crate) use text;

/// Lets types whose `Display` is the same in every language be arguments of [`text!`].
macro_rules! verbatim {
    ($($symbol:ty),+) => {$(
        impl From<$symbol> for $crate::language::Text {
            fn from(symbol: $symbol) -> Self {
                Self::verbatim(symbol)
            }
        }
    )+};
}
pub(crate) use verbatim;

/// A sentence, a name or a number, ready to be read in any [`Language`]. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(Content);

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Entry { key: &'static str, arguments: Vec<(&'static str, Text)> },
    Verbatim(String),
    Count(u128),
    Decimal { amount: f64, places: usize },
    Stored(Box<Stored>),
}

/// A text as it is kept on disk, where it must outlive the catalogue's keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    en: String,
    fr: String,
}

impl Text {
    pub(crate) const fn entry(key: &'static str, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Content::Entry { key, arguments })
    }

    /// What reads the same in every language: a position, a path, a u0.
    #[must_use]
    pub fn verbatim(symbol: impl fmt::Display) -> Self {
        Self(Content::Verbatim(symbol.to_string()))
    }

    /// `amount` with so many decimal places: 1.5 in English and 1,5 in French.
    #[must_use]
    pub const fn decimal(amount: f64, places: usize) -> Self {
        Self(Content::Decimal { amount, places })
    }

    /// "a, b, c".
    #[must_use]
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, second| text!("list-comma", first = first, second = second))
    }

    /// "a, b and c".
    #[must_use]
    pub fn conjunction(items: impl IntoIterator<Item = Self>) -> Self {
        Self::ended_by(items, |first, second| text!("list-and", first = first, second = second))
    }

    /// "a, b or c".
    #[must_use]
    pub fn alternatives(items: impl IntoIterator<Item = Self>) -> Self {
        Self::ended_by(items, |first, second| text!("list-or", first = first, second = second))
    }

    /// "a; b; c", for items that hold commas.
    #[must_use]
    pub fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, second| text!("list-semicolon", first = first, second = second))
    }

    /// Whole sentences, one after the other.
    #[must_use]
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, |first, second| text!("list-sentences", first = first, second = second))
    }

    fn ended_by(items: impl IntoIterator<Item = Self>, join_last: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => join_last(Self::list(items), last),
            only => only.unwrap_or_default(),
        }
    }

    fn joined(items: impl IntoIterator<Item = Self>, join: fn(Self, Self) -> Self) -> Self {
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// How it reads in `language`.
    #[must_use]
    pub fn in_language(&self, language: Language) -> String {
        match &self.0 {
            Content::Entry { key, arguments } => {
                let values = arguments.iter().map(|(name, text)| (*name, text.as_argument(language)));
                catalogue::format(language, key, &values.collect::<FluentArgs<'_>>())
            }
            Content::Verbatim(symbol) => symbol.clone(),
            Content::Count(count) => typography::grouped(*count, language),
            Content::Decimal { amount, places } => typography::decimal(*amount, *places, language),
            Content::Stored(stored) if language == Language::French => stored.fr.clone(),
            Content::Stored(stored) => stored.en.clone(),
        }
    }

    /// A count stays a number, so that the catalogue can choose a plural by it.
    fn as_argument(&self, language: Language) -> FluentValue<'_> {
        match &self.0 {
            Content::Count(count) if *count <= LARGEST_COUNT => (*count as u64).into(),
            Content::Verbatim(symbol) => symbol.as_str().into(),
            _ => self.in_language(language).into(),
        }
    }
}

impl Default for Text {
    /// Nothing.
    fn default() -> Self {
        Self(Content::Verbatim(String::new()))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::English))
    }
}

impl std::error::Error for Text {}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { en: self.in_language(Language::English), fr: self.in_language(Language::French) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|stored| Self(Content::Stored(stored)))
    }
}

verbatim!(&str, String, char);

macro_rules! counts {
    ($($whole:ty),+) => {$(
        impl From<$whole> for Text {
            /// A count, with its thousands apart.
            fn from(count: $whole) -> Self {
                Self(Content::Count(count as u128))
            }
        }
    )+};
}
counts!(u8, u32, u64, u128, usize);

impl From<&std::path::Path> for Text {
    fn from(path: &std::path::Path) -> Self {
        Self::verbatim(path.display())
    }
}
