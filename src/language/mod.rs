//! English and French. Whatever the library has to say is a [`Text`], which can be read in either.
//!
//! ```
//! use quarto_lab::language::{Language, Text};
//!
//! let count = Text::from(41_445_u32);
//! assert_eq!(count.to_string(), "41,445");
//! assert_eq!(count.in_language(Language::French), "41\u{202f}445");
//! ```

mod catalogue;
mod folding;
mod system_error;
mod text;
mod typography;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use folding::folded;
pub use text::Text;
pub(crate) use text::{text, verbatim};

/// A language that Quarto Lab speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// That of `Display`, and of the commands unless they are given another.
    #[default]
    #[serde(rename = "en")]
    English,
    /// That of the exam.
    #[serde(rename = "fr")]
    French,
}

impl Language {
    /// Both.
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// Its two-letter code.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }
}

impl FromStr for Language {
    type Err = Text;

    /// From a code such as `fr`, with or without a region: `fr-CA`, `fr_FR.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, Text> {
        let code = tag.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let named = Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        named.ok_or_else(|| text!("unknown-language"))
    }
}
