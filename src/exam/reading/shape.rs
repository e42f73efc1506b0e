//! Runs of digits, read by the shape that a question wants.
//!
//! A gap before three digits may separate thousands (`41 445`) or two numbers. Every way is tried, and an answer stands
//! only if one way gives the shape.

use crate::exam::{Answer, Kind};
use crate::game::{Digit, Piece};
use crate::language::{Text, text};
use crate::notation::lexer::{may_be_thousands, opens_thousands};
use crate::notation::quoted;

/// More groups than any answer has, however it is spaced.
const MAX_GROUPS: usize = 8;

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
    /// A piece is written 10 or 11, and no other tells whether that is its number or its bits.
    Piece,
    /// A spreadsheet may have turned it into a decimal number or a date.
    Converted,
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
            Unreadable::Names(kind) => text!("unreadable-names", order = kind.shape()),
            Unreadable::Piece => text!("unreadable-piece"),
            Unreadable::Converted => text!("unreadable-converted"),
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

/// How a sheet writes its pieces. `11` is piece number 11, or 0011 without its zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Bits,
    Numbers,
}

/// A run of digits, and all that stands between it and the one before.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    pub digits: &'a str,
    pub gap: &'a str,
    /// The piece that it is in any spelling, as `P(11)` is.
    pub piece: Option<Piece>,
    /// Its place in the text, in bytes.
    pub start: usize,
}

/// One or several groups, read as one number.
struct Number {
    digits: String,
    piece: Option<Piece>,
}

/// The one answer of this kind that `groups` spell.
pub fn fit(kind: Kind, groups: &[Group<'_>], spelling: Spelling) -> Result<Answer, Unreadable> {
    if groups.len() > MAX_GROUPS {
        return Err(Unreadable::Shape(kind));
    }
    let joinable = (1..groups.len()).filter(|&at| may_be_thousands(groups[at].gap, groups[at].digits));
    let joinable = joinable.fold(0, |set, at| set | 1 << at);
    let reading = |joins: u32| Some((answer(kind, &joined(groups, joins)?, spelling)?, is_regular(groups, joins)));
    let mut readings: Vec<_> = (0..=joinable).filter(|joins| joins & !joinable == 0).filter_map(reading).collect();
    if readings.iter().any(|&(_, is_regular)| is_regular) {
        readings.retain(|&(_, is_regular)| is_regular);
    }
    let mut answers = readings.into_iter().map(|(answer, _)| answer);
    let first = answers.next().ok_or(Unreadable::Shape(kind))?;
    answers.find(|&other| other != first).map_or(Ok(first), |second| Err(Unreadable::Ambiguous(first, second)))
}

/// The numbers when each group whose bit is set in `joins` continues the one before, if thousands can be written so.
fn joined(groups: &[Group<'_>], joins: u32) -> Option<Vec<Number>> {
    let mut numbers: Vec<Number> = Vec::new();
    let mut head = "";
    for (at, group) in groups.iter().enumerate() {
        if joins >> at & 1 == 0 {
            head = group.digits;
            numbers.push(Number { digits: head.to_owned(), piece: group.piece });
        } else {
            numbers.last_mut().filter(|_| opens_thousands(head))?.digits += group.digits;
        }
    }
    Some(numbers)
}

/// Whether no gap separates thousands in one place and numbers in another.
fn is_regular(groups: &[Group<'_>], joins: u32) -> bool {
    let gaps = |bit: u32| (1..groups.len()).filter(move |at| joins >> at & 1 == bit).map(|at| groups[at].gap);
    gaps(1).all(|inner| gaps(0).all(|outer| inner != outer))
}

fn answer(kind: Kind, numbers: &[Number], spelling: Spelling) -> Option<Answer> {
    let value = |number: &Number| number.digits.parse::<u64>().ok().filter(|_| number.piece.is_none());
    let piece = |numbers: &[Number]| piece(numbers, spelling);
    let values: Option<Vec<u64>> = numbers.iter().map(value).collect();
    match (kind, values.as_deref()) {
        (Kind::Corners, _) => {
            let pieces = |cut: usize| Some(Answer::Pieces([piece(numbers.get(..cut)?)?, piece(&numbers[cut..])?]));
            pieces(1).or_else(|| pieces(4))
        }
        (Kind::Stop, _) => {
            let (first, others) = numbers.split_first()?;
            let (last, before) = numbers.split_last()?;
            // No game stops before 4 pieces, and no count is written with four bits.
            let is_piece_first = value(last).is_some_and(|count| (4..=16).contains(&count))
                && (before.len() == 4 || first.piece.is_some() || first.digits.len() == 4);
            let (count, placed) = if is_piece_first { (last, before) } else { (first, others) };
            Some(Answer::Stop(value(count)?, piece(placed)?))
        }
        (Kind::ForcedWins, Some([0])) => Some(Answer::CountAndLeast(0, None)),
        (Kind::ForcedWins, Some(&[count, least])) => Some(Answer::CountAndLeast(count, Some(least))),
        (Kind::Terms, Some(&[u, v])) => Some(Answer::Pair([u, v])),
        (Kind::Values | Kind::NormalCodes, Some(&[a, b, c])) => Some(Answer::Triple([a, b, c])),
        (_, Some(&[number])) if kind.width() == 1 => Some(Answer::Number(number)),
        _ => None,
    }
}

/// Bits may have lost their leading zeros, to a spreadsheet or to a program.
fn piece(numbers: &[Number], spelling: Spelling) -> Option<Piece> {
    let digits: String = numbers.iter().map(|number| number.digits.as_str()).collect();
    let number = match (numbers, spelling) {
        ([Number { piece: Some(piece), .. }], _) => return Some(*piece),
        ([_] | [_, _, _, _], Spelling::Bits) if digits.len() <= 4 => u8::from_str_radix(&digits, 2),
        ([_], Spelling::Numbers) if digits.len() <= 2 => digits.parse(),
        _ => return None,
    };
    Piece::new(number.ok()?)
}
