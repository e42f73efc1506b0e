//! Numbers that only say which of an answer's numbers comes next.

use super::token::{Sort, Token};
use super::vocabulary::Meaning;
use crate::exam::Kind;
use crate::game::Value;

/// `tokens`, where each number that only names another has become a word: `g = -1`, `{-1: 35, …}`, `(3,3):`.
pub fn with_keys_named<'a>(kind: Kind, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let has_key = |key: &str| tokens.windows(2).any(|pair| pair[0].text == key && pair[1].is_assignment());
    let has_keys = match kind {
        Kind::Values => has_key("0") && has_key("1") && tokens.iter().any(|token| token.is_sign("-")),
        Kind::NormalCodes => has_key("6") && has_key("15"),
        _ => false,
    };
    let mut named = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let Some(&first) = rest.first() {
        let key = match rest {
            [g, equals, after @ ..] if kind.solves() && g.text == "g" && equals.is_sign("=") => {
                value(after).map(|(value, length)| (Meaning::Outcome(value), 2 + length))
            }
            [_, colon, ..] if has_keys && kind == Kind::NormalCodes => {
                (first.is_number() && colon.is_assignment()).then_some((Meaning::Filler, 1))
            }
            _ if has_keys => value(rest)
                .filter(|&(_, length)| rest.get(length).is_some_and(Token::is_assignment))
                .map(|(value, length)| (Meaning::Outcome(value), length)),
            [open, i, _, j, close, ..] if kind == Kind::Corners && open.is_sign("(") && close.is_sign(")") => {
                (i.text == j.text && i.is_among(&["0", "3"]) && is_named_by(rest)).then_some((Meaning::Filler, 5))
            }
            _ => None,
        };
        let (sort, length) = key.map_or((first.sort, 1), |(meaning, length)| (Sort::Word(meaning), length));
        named.push(Token { sort, ..first });
        rest = &rest[length..];
    }
    named
}

/// Whether a pair of coordinates is a cell's name, and not two pieces that have lost their zeros.
fn is_named_by(coordinates: &[Token<'_>]) -> bool {
    coordinates[1].text == "3" || coordinates[5..].iter().any(Token::is_number)
}

/// −1, 0 or 1, and how many tokens it takes.
fn value(tokens: &[Token<'_>]) -> Option<(Value, usize)> {
    match tokens {
        [sign, one, ..] if sign.is_sign("-") && one.text == "1" => Some((Value::Loss, 2)),
        [sign, one, ..] if sign.is_sign("+") && one.text == "1" => Some((Value::Win, 2)),
        [digit, ..] if digit.text == "0" => Some((Value::Draw, 1)),
        [digit, ..] if digit.text == "1" => Some((Value::Win, 1)),
        _ => None,
    }
}
