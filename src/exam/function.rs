//! The functions that a solution to the exam is made of.

use std::str::FromStr;

use crate::language::{Text, text};

/// One function of a candidate's program. They are ordered as they build on each other.
///
/// ```
/// use quarto_lab::exam::Function;
///
/// assert_eq!("pi".parse(), Ok(Function::Pi));
/// assert!(Function::Pi < Function::Won);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Function {
    /// u(n).
    U,
    /// v(n, d).
    V,
    /// π(n).
    Pi,
    /// γ(n, ℓ).
    Gamma,
    /// Whether γ ∈ Γ⁺.
    Won,
    /// g(γ).
    G,
    /// s(γ).
    S,
    /// h(γ).
    H,
    /// What a question does with the others: its own loop, and how it writes its answer.
    Count,
}

impl Function {
    /// Those that have test cases: all but [`Function::Count`].
    pub const TESTED: [Self; 8] = [Self::U, Self::V, Self::Pi, Self::Gamma, Self::Won, Self::G, Self::S, Self::H];

    /// Its keyword for programs, in every language.
    #[must_use]
    pub const fn word(self) -> &'static str {
        match self {
            Self::U => "u",
            Self::V => "v",
            Self::Pi => "pi",
            Self::Gamma => "gamma",
            Self::Won => "won",
            Self::G => "g",
            Self::S => "s",
            Self::H => "h",
            Self::Count => "count",
        }
    }

    /// The functions that it calls, whose faults it inherits.
    pub(super) const fn needs(self) -> &'static [Self] {
        match self {
            Self::V => &[Self::U],
            Self::Pi => &[Self::U, Self::V],
            Self::Gamma => &[Self::U, Self::V, Self::Pi],
            Self::G => &[Self::Won, Self::S],
            Self::H => &[Self::S],
            Self::U | Self::Won | Self::S | Self::Count => &[],
        }
    }

    /// What a person calls it.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Pi => Text::verbatim('π'),
            Self::Gamma => Text::verbatim('γ'),
            Self::Won => text!("function-won"),
            Self::Count => text!("function-count"),
            Self::U | Self::V | Self::G | Self::S | Self::H => Text::verbatim(self.word()),
        }
    }
}

impl FromStr for Function {
    type Err = UnknownFunction;

    /// One of [`Function::TESTED`], by its keyword.
    fn from_str(word: &str) -> Result<Self, UnknownFunction> {
        Self::TESTED.into_iter().find(|function| function.word().eq_ignore_ascii_case(word)).ok_or(UnknownFunction)
    }
}

/// A word that names no function with test cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct UnknownFunction;

impl From<&UnknownFunction> for Text {
    fn from(_: &UnknownFunction) -> Self {
        text!("function-unknown")
    }
}
