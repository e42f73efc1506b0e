//! The numbers and the values on a line of a program's output.

use crate::exam::grammar::{Meaning, Sort, Token, grouped_number};
use crate::exam::{Kind, Observation, Task};
use crate::game::Value;

/// An n, or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Datum {
    Number(u64),
    /// What can only be a value: −1, `None`, `true`.
    Value(Observation),
}

impl Datum {
    pub const fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn value(self, kind: Kind) -> Option<Observation> {
        let value = match self {
            Self::Number(0) if kind.solves() => Observation::Value(Value::Draw),
            Self::Number(1) if kind.solves() => Observation::Value(Value::Win),
            Self::Number(0) => Observation::No,
            Self::Number(1) => Observation::Yes,
            Self::Number(_) => return None,
            Self::Value(value) => value,
        };
        Observation::possible(kind).contains(&value).then_some(value)
    }
}

/// The numbers and values among `tokens`, unless one of them is neither.
pub(super) fn data(text: &str, tokens: &[Token<'_>], task: Task) -> Option<Vec<Datum>> {
    let solves = task.kind.solves();
    let is_short = tokens.iter().filter(|token| token.is_number()).count() <= 4;
    let mut data = Vec::new();
    let mut rest = tokens;
    let mut is_negated = false;
    while let Some(token) = rest.first() {
        let (datum, length) = match (token.sort, &rest[1..]) {
            (Sort::Number, [word, ..]) if word.is_word() && token.touches(word) => return None,
            // To a spreadsheet, a value in brackets of its own is negative.
            (Sort::Number, [open, one, close]) if open.is_sign("(") && one.text == "1" && close.is_sign(")") => {
                return None;
            }
            (Sort::Number, _) => {
                let is_whole = |&(number, _): &(u64, usize)| {
                    let has_value_after = || solves || rest.iter().filter(|token| token.is_number()).count() > 2;
                    data.is_empty() && is_short && (number <= task.n || (has_value_after() && ends_in_value(rest)))
                };
                let (number, length) = grouped_number(text, rest).filter(is_whole).or(token.number().zip(Some(1)))?;
                (Some(Datum::Number(number)), length + zero_fraction(&rest[length - 1..])?)
            }
            (Sort::Sign('-'), [one, ..]) if token.touches(one) && one.is_number() => {
                (one.text == "1").then_some(())?;
                (Some(Datum::Value(Observation::Value(Value::Loss))), 2 + zero_fraction(&rest[1..])?)
            }
            (Sort::Sign(sign), _) if sign.is_numeric() => return None,
            (Sort::Word(meaning), _) => {
                is_negated |= token.is_among(&["not", "pas", "non", "no"]);
                (word_value(meaning, solves, is_negated).map(Datum::Value), 1)
            }
            (Sort::Sign(_), _) => (None, 1),
        };
        data.extend(datum);
        rest = &rest[length..];
    }
    // A word and the number that it names are one value, and so are two words: "win: 1", "déjà gagnée".
    if let [Datum::Number(n), Datum::Value(_), .., last] = data[..]
        && tokens.iter().filter(|token| token.is_word()).count() >= data.len() - 2
        && is_short
    {
        return Some(vec![Datum::Number(n), last]);
    }
    Some(data)
}

fn ends_in_value(tokens: &[Token<'_>]) -> bool {
    let last = tokens.iter().rfind(|token| token.is_number() || token.is_word());
    last.is_some_and(|last| last.is_word() || last.is_among(&["0", "1"]))
}

/// How many tokens the `.0` after a number takes, unless its fraction is not zero.
fn zero_fraction(tokens: &[Token<'_>]) -> Option<usize> {
    match tokens {
        [whole, point, part, ..]
            if point.is_sign(".") && whole.touches(point) && point.touches(part) && part.is_number() =>
        {
            (part.number() == Some(0)).then_some(2)
        }
        _ => Some(0),
    }
}

const fn word_value(meaning: Meaning, solves: bool, is_negated: bool) -> Option<Observation> {
    match meaning {
        Meaning::Nothing | Meaning::Zero | Meaning::Won if solves && !is_negated => Some(Observation::Won),
        Meaning::Outcome(value) if solves && !is_negated => Some(Observation::Value(value)),
        _ if solves => None,
        Meaning::Truth(false) => Some(Observation::No),
        Meaning::Truth(true) => Some(Observation::Yes),
        _ if is_negated => Some(Observation::No),
        Meaning::Won | Meaning::Outcome(Value::Win) => Some(Observation::Yes),
        _ => None,
    }
}
