//! Test cases for a candidate's own functions. They use the example's u0, so they give no answer away.

mod boards;
mod dealing;
mod table;

use serde_json::{Value as Json, json};

use super::Function;
use crate::game::{Board, Cell, Code, Digit};
use crate::language::{Language, Text};

/// One call of one function, and what it must give.
///
/// ```
/// use quarto_lab::exam::{Case, Datum, Function};
///
/// assert_eq!(Case::all(Function::U)[0].expected, Datum::Number(75));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// What is called.
    pub function: Function,
    /// With what.
    pub arguments: Vec<Datum>,
    /// The right result.
    pub expected: Datum,
    /// What a failure here isolates, if the cases before it pass.
    pub tells: Text,
}

/// An argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Datum {
    /// An index, a term or a value.
    Number(i64),
    /// Whether a board is won.
    Truth(bool),
    /// π(n).
    Permutation([u8; 16]),
    /// A board.
    Board(Board),
    /// s or h.
    Code(Code),
}

impl Case {
    /// The cases of `function`, smallest first.
    #[must_use]
    pub fn all(function: Function) -> Vec<Self> {
        match function {
            Function::U => dealing::u(),
            Function::V => dealing::v(),
            Function::Pi => dealing::pi(),
            Function::Gamma => dealing::gamma(),
            Function::Won => boards::won(),
            Function::G => boards::g(),
            Function::S => boards::s(),
            Function::H => boards::h(),
            Function::Count => Vec::new(),
        }
    }

    /// An object with the keys `function`, `arguments`, `expected` and `tells`.
    #[must_use]
    pub fn json(&self, language: Language) -> String {
        let object = json!({
            "function": self.function.word(),
            "arguments": self.arguments.iter().map(|argument| argument.json()).collect::<Json>(),
            "expected": self.expected.json(),
            "tells": self.tells.in_language(language),
        });
        object.to_string()
    }
}

impl Datum {
    fn json(self) -> Json {
        match self {
            Self::Number(number) => number.into(),
            Self::Truth(truth) => truth.into(),
            Self::Permutation(permutation) => json!(permutation),
            Self::Board(board) => {
                Cell::all().map(|cell| board.piece_on(cell).map_or(-1, |piece| i64::from(piece.number()))).collect()
            }
            Self::Code(code) => code.to_string().into(),
        }
    }
}

impl std::fmt::Display for Datum {
    /// As a test file writes it: a board in our notation, and anything else as in JSON, with no quotes.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Code(code) => code.fmt(f),
            other => other.json().fmt(f),
        }
    }
}
