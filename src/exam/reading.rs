//! One answer as a person writes it.
//!
//! Brackets and separators carry no meaning. A gap before three digits may separate thousands (`41 445`), so every way
//! to close such gaps is tried, and the answer stands if exactly one way gives what the question wants.

use super::{Answer, Kind};
use crate::game::{Digit, Piece};
use crate::language::{Text, text};

/// More groups of digits than any answer has, however it is spaced.
const MAX_GROUPS: usize = 12;
const NO_LEAST: [&str; 7] = ["none", "aucun", "null", "n/a", "-1", "-", "∅"];

/// Why an answer could not be marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Unreadable {
    /// A character that no answer has.
    Stray(char, Kind),
    /// Too few or too many numbers.
    Shape(Kind),
    /// Two ways to group the digits fit.
    Ambiguous(Answer, Answer),
    /// Two different answers to one part.
    Twice,
}

/// A run of digits, and whether what comes before it could separate thousands.
struct Group<'a> {
    digits: &'a str,
    may_join: bool,
}

pub(super) fn read(kind: Kind, text: &str) -> Result<Answer, Unreadable> {
    let lower = text.to_lowercase();
    let mut text = lower.trim_end_matches(is_separator);
    if kind == Kind::ForcedWins {
        text = NO_LEAST.iter().find_map(|word| text.strip_suffix(word)).unwrap_or(text);
    }
    let groups = groups(text).map_err(|stray| Unreadable::Stray(stray, kind))?;
    let mut readings: Vec<Answer> = Vec::new();
    if groups.len() > MAX_GROUPS {
        return Err(Unreadable::Shape(kind));
    }
    let joinable = groups.iter().rev().fold(0, |set, group| set << 1 | u32::from(group.may_join));
    for joins in (0..=joinable).filter(|joins| joins & !joinable == 0) {
        let answer = joined(&groups, joins).and_then(|numbers| interpret(kind, &numbers));
        readings.extend(answer.filter(|answer| !readings.contains(answer)));
    }
    match readings[..] {
        [] => Err(Unreadable::Shape(kind)),
        [answer] => Ok(answer),
        [first, second, ..] => Err(Unreadable::Ambiguous(first, second)),
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || "()[]{},;.:=|/\"'’".contains(character)
}

impl From<&Unreadable> for Text {
    fn from(why: &Unreadable) -> Self {
        match *why {
            Unreadable::Stray(found, kind) => {
                text!("unreadable-stray", found = format!("{found:?}"), expected = expectation(kind))
            }
            Unreadable::Shape(kind) => expectation(kind),
            Unreadable::Ambiguous(first, second) => text!("unreadable-ambiguous", first = first, second = second),
            Unreadable::Twice => text!("unreadable-twice"),
        }
    }
}

fn expectation(kind: Kind) -> Text {
    match kind {
        Kind::Terms => text!("expected-two-numbers"),
        Kind::Corners => text!("expected-two-pieces"),
        Kind::Stop => text!("expected-stop"),
        Kind::ForcedWins => text!("expected-count-and-least"),
        Kind::Values | Kind::NormalCodes => text!("expected-three-numbers"),
        Kind::BottomRows | Kind::WonBoards | Kind::Code | Kind::Equivalents => text!("expected-one-number"),
    }
}

fn groups(mut text: &str) -> Result<Vec<Group<'_>>, char> {
    let mut groups = Vec::new();
    while !text.is_empty() && groups.len() <= MAX_GROUPS {
        let (gap, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        if let Some(stray) = gap.chars().find(|&c| !is_separator(c)) {
            return Err(stray);
        }
        let may_join =
            digits.len() == 3 && matches!(gap, " " | "\u{a0}" | "\u{202f}" | "\u{2009}" | "," | "." | "'" | "’");
        // A program that counts in floating point prints 2978.0.
        let is_zero_fraction = gap == "." && !groups.is_empty() && matches!(digits, "0" | "00");
        if !digits.is_empty() && !is_zero_fraction {
            groups.push(Group { digits, may_join });
        }
        text = rest;
    }
    Ok(groups)
}

/// The numbers when each group whose bit is set in `joins` continues the one before, if thousands can be written so.
fn joined(groups: &[Group<'_>], joins: u32) -> Option<Vec<String>> {
    let mut numbers: Vec<String> = Vec::new();
    for (k, group) in groups.iter().enumerate() {
        if joins >> k & 1 == 0 {
            numbers.push(group.digits.to_owned());
        } else {
            let fits = |number: &&mut String| groups[k - 1].digits.len() <= 3 && !number.starts_with('0');
            numbers.last_mut().filter(fits)?.push_str(group.digits);
        }
    }
    Some(numbers)
}

fn interpret(kind: Kind, mut words: &[String]) -> Option<Answer> {
    let rest = &mut words;
    let answer = match kind {
        Kind::Terms => Answer::Pair([number(rest)?, number(rest)?]),
        Kind::Corners => Answer::Pieces([piece(rest)?, piece(rest)?]),
        Kind::Stop => Answer::Stop(number(rest)?, piece(rest)?),
        Kind::ForcedWins => match number(rest)? {
            0 if rest.is_empty() => Answer::CountAndLeast(0, None),
            count => Answer::CountAndLeast(count, Some(number(rest)?)),
        },
        Kind::Values | Kind::NormalCodes => Answer::Triple([number(rest)?, number(rest)?, number(rest)?]),
        Kind::BottomRows | Kind::WonBoards | Kind::Code | Kind::Equivalents => Answer::Number(number(rest)?),
    };
    rest.is_empty().then_some(answer)
}

fn number(words: &mut &[String]) -> Option<u64> {
    words.split_off_first()?.parse().ok()
}

/// Four binary digits, together or apart.
fn piece(words: &mut &[String]) -> Option<Piece> {
    let count = if words.first()?.len() == 4 { 1 } else { 4 };
    let digits = words.split_off(..count)?.concat();
    u8::from_str_radix(&digits, 2).ok().filter(|_| digits.len() == 4).and_then(Piece::new)
}
