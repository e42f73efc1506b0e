//! Runs of digits, read by the shape that a question wants.
//!
//! A gap before three digits may separate thousands (`41 445`) or two numbers. Every way is tried, and an answer stands
//! only if one way gives the shape.

use super::token::may_be_thousands;
use crate::exam::{Answer, Kind};
use crate::game::{Digit, Piece};
use crate::language::{Text, text};
use crate::notation::{opens_thousands, quoted};

/// More groups than any answer has, however it is spaced.
const MAX_GROUPS: usize = 8;
/// The N of question 6. A program that finds no least n prints 0, −1 or something above this.
const LAST_N: u64 = 100;

/// Why an answer could not be marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Unreadable {
    /// A word or a sign that leaves the answer in doubt.
    Stray(String, Kind),
    /// Too few or too many numbers.
    Shape(Kind),
    /// Two ways to group the digits fit.
    Ambiguous(Answer, Answer),
    /// Two different answers to one part.
    Twice,
    /// The numbers have names, which do not tell which is which.
    Names(Kind),
    /// A piece is written 10 or 11, and no other tells whether that is its number or its binary digits.
    Piece(u64),
}

impl From<&Unreadable> for Text {
    fn from(why: &Unreadable) -> Self {
        match why {
            Unreadable::Stray(found, kind) => {
                text!("unreadable-stray", found = quoted(found), expected = expectation(*kind))
            }
            Unreadable::Shape(kind) => expectation(*kind),
            Unreadable::Ambiguous(first, second) => text!("unreadable-ambiguous", first = *first, second = *second),
            Unreadable::Twice => text!("unreadable-twice"),
            Unreadable::Names(kind) => text!("unreadable-names", order = order(*kind)),
            Unreadable::Piece(written) => text!("unreadable-piece", written = *written),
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

fn order(kind: Kind) -> Text {
    match kind {
        Kind::Terms => Text::verbatim("u, v"),
        Kind::Corners => Text::verbatim("C(0), C(15)"),
        Kind::NormalCodes => Text::verbatim("ℓ = 1, 6, 15"),
        Kind::Values => text!("order-values"),
        _ => text!("order-count-and-least"),
    }
}

/// A run of digits, and all that stands between it and the one before.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    pub digits: &'a str,
    pub gap: &'a str,
}

impl Group<'_> {
    fn continues(&self, previous: &Self) -> bool {
        opens_thousands(previous.digits) && may_be_thousands(self.gap, self.digits)
    }
}

/// The one answer of this kind that `groups` spell.
pub fn fit(kind: Kind, groups: &[Group<'_>]) -> Result<Answer, Unreadable> {
    if groups.is_empty() || groups.len() > MAX_GROUPS {
        return Err(Unreadable::Shape(kind));
    }
    let joinable = (1..groups.len()).filter(|&at| may_be_thousands(groups[at].gap, groups[at].digits));
    let joinable = joinable.fold(0, |set, at| set | 1 << at);
    let mut readings = Vec::new();
    for joins in (0..=joinable).filter(|&joins: &u32| joins & !joinable == 0) {
        let numbers = groups.len() - joins.count_ones() as usize;
        if item_counts(kind).contains(&numbers)
            && let Some(numbers) = joined(groups, joins)
        {
            readings.extend(answers(kind, &numbers).into_iter().map(|answer| (answer, is_regular(groups, joins))));
        }
    }
    if readings.iter().any(|&(_, is_regular)| is_regular) {
        readings.retain(|&(_, is_regular)| is_regular);
    }
    let mut answers = readings.into_iter().map(|(answer, _)| answer);
    let first = answers.next().ok_or(Unreadable::Shape(kind))?;
    answers.find(|&other| other != first).map_or(Ok(first), |second| Err(Unreadable::Ambiguous(first, second)))
}

/// The answers to a, b and c, if `groups` can be cut into three answers in just one way.
pub fn fit_three(kind: Kind, groups: &[Group<'_>]) -> Option<[Answer; 3]> {
    if groups.len() > 3 * MAX_GROUPS {
        return None;
    }
    let answer = |from: usize, to: usize| fit(kind, &groups[from..to]).ok();
    // In `2; 2 944` the space does not do what the semicolon does.
    let is_cut =
        |at: usize, other: usize| !groups[at].continues(&groups[at - 1]) || groups[at].gap == groups[other].gap;
    let mut found = None;
    for (b, first) in (1..groups.len()).filter_map(|b| Some((b, answer(0, b)?))) {
        for c in (b + 1..groups.len()).filter(|&c| is_cut(b, c) && is_cut(c, b)) {
            if let Some(third) = answer(c, groups.len())
                && let Some(second) = answer(b, c)
                && found.replace([first, second, third]).is_some()
            {
                return None;
            }
        }
    }
    found
}

/// How many numbers an answer can be written with. A piece is one, or four.
const fn item_counts(kind: Kind) -> &'static [usize] {
    match kind {
        Kind::Terms => &[2],
        Kind::Corners => &[2, 5, 8],
        Kind::Stop => &[2, 5],
        Kind::ForcedWins => &[1, 2],
        Kind::Values | Kind::NormalCodes => &[3],
        Kind::BottomRows | Kind::WonBoards | Kind::Code | Kind::Equivalents => &[1],
    }
}

/// The numbers when each group whose bit is set in `joins` continues the one before, if thousands can be written so.
fn joined(groups: &[Group<'_>], joins: u32) -> Option<Vec<String>> {
    let mut numbers: Vec<String> = Vec::new();
    let mut head = "";
    for (at, group) in groups.iter().enumerate() {
        if joins >> at & 1 == 0 {
            head = group.digits;
            numbers.push(head.to_owned());
        } else {
            numbers.last_mut().filter(|_| opens_thousands(head))?.push_str(group.digits);
        }
    }
    Some(numbers)
}

/// Whether no gap separates thousands in one place and numbers in another.
fn is_regular(groups: &[Group<'_>], joins: u32) -> bool {
    let gaps = |bit: u32| (1..groups.len()).filter(move |at| joins >> at & 1 == bit).map(|at| groups[at].gap);
    gaps(1).all(|inner| gaps(0).all(|outer| inner != outer))
}

fn answers(kind: Kind, words: &[String]) -> Vec<Answer> {
    if kind == Kind::Corners {
        let pieces = |cut: usize| Some(Answer::Pieces([piece(words.get(..cut)?)?, piece(&words[cut..])?]));
        return [1, 4].into_iter().filter_map(pieces).collect();
    }
    Vec::from_iter(answer(kind, words))
}

fn answer(kind: Kind, words: &[String]) -> Option<Answer> {
    let numbers: Vec<u64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Some(match (kind, &numbers[..]) {
        // No count has four binary digits, so the piece came first.
        (Kind::Stop, &[.., count @ 2..=16]) if words[..words.len() - 1].concat().len() == 4 => {
            Answer::Stop(count, piece(&words[..words.len() - 1])?)
        }
        (Kind::Stop, &[count, ..]) => Answer::Stop(count, piece(&words[1..])?),
        (Kind::ForcedWins, [0]) => Answer::CountAndLeast(0, None),
        (Kind::ForcedWins, &[count, least]) => count_and_least(count, least),
        (Kind::ForcedWins, _) => return None,
        (_, &[number]) => Answer::Number(number),
        (_, &[first, second]) => Answer::Pair([first, second]),
        (_, &[first, second, third]) => Answer::Triple([first, second, third]),
        _ => return None,
    })
}

pub fn count_and_least(count: u64, least: u64) -> Answer {
    let is_none = count == 0 && (least == 0 || least > LAST_N);
    Answer::CountAndLeast(count, Some(least).filter(|_| !is_none))
}

/// Four binary digits apart, or together. A spreadsheet drops the leading zeros of those.
fn piece(words: &[String]) -> Option<Piece> {
    let digits = words.concat();
    let is_piece = matches!(words.len(), 1 | 4) && digits.len() <= 4;
    u8::from_str_radix(&digits, 2).ok().filter(|_| is_piece).and_then(Piece::new)
}
