//! What a user writes about a game or a move.

use std::fmt;

/// A title or a comment: one line of text, which may be empty.
///
/// ```
/// use quarto_lab::game::Remark;
///
/// assert_eq!(Remark::new(" Too\ngreedy ").as_str(), "Too greedy");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Remark(String);

impl Remark {
    /// The most characters that a file may give one, or that the window lets one type.
    pub const MAX_CHARACTERS: usize = 1000;

    pub(super) const NONE: &Self = &Self(String::new());

    /// The words of `text`, with one space between them.
    #[must_use]
    pub fn new(text: &str) -> Self {
        let words = text.split(|c: char| c.is_ascii_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        Self(words.collect::<Vec<_>>().join(" ").trim().to_owned())
    }

    /// Its text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it says nothing.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether nothing is lost by keeping it in place of `other`.
    pub(super) fn holds(&self, other: &Self) -> bool {
        other.is_empty() || self == other
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
