//! How a candidate writes pieces. `11` is piece number 11 or 0011 without its zeros, and only the others can tell.

use super::shape::Group;
use super::token::{Sort, Token};
use super::vocabulary::Meaning;
use crate::exam::Kind;

/// What one answer, or several, show of the way their pieces are written.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// A piece that reads both as a number and as binary digits.
    pub doubtful: Option<u64>,
    has_binary: bool,
    has_decimal: bool,
}

impl Spelling {
    /// That of the `tokens` of an answer, which make these `groups`.
    pub(super) fn new(kind: Kind, tokens: &[Token<'_>], groups: &[Group<'_>]) -> Self {
        let is_binary = |token: &&Token<'_>| token.text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
        let is_digit =
            |token: &&Token<'_>| token.is_among(&["0", "1"]) || matches!(token.sort, Sort::Word(Meaning::Truth(_)));
        let has_binary = tokens.iter().filter(is_binary).any(|token| matches!(token.text.len(), 3 | 4))
            || tokens.iter().filter(is_digit).count() >= 4;
        // In question 5, each piece follows a count.
        let (first, step) = if kind == Kind::Stop { (1, 2) } else { (0, 1) };
        let short = groups.iter().skip(first).step_by(step).filter(|group| !group.digits.starts_with('0'));
        let numbers: Vec<u64> = short.filter_map(|group| group.digits.parse().ok()).collect();
        Self {
            doubtful: numbers.iter().copied().find(|number| matches!(number, 10 | 11)),
            has_binary,
            has_decimal: !has_binary && numbers.iter().any(|number| matches!(number, 2..=9 | 12..=15)),
        }
    }

    /// What both show.
    pub fn with(self, other: Self) -> Self {
        Self {
            doubtful: self.doubtful.or(other.doubtful),
            has_binary: self.has_binary || other.has_binary,
            has_decimal: self.has_decimal || other.has_decimal,
        }
    }

    pub const fn is_binary(self) -> bool {
        self.has_binary && !self.has_decimal
    }
}

/// `groups` without the number of a piece whose digits follow, as in `13 = (1,1,0,1)`.
pub fn without_restated<'a>(kind: Kind, groups: &[Group<'a>]) -> Vec<Group<'a>> {
    let is_restated = |at: usize| {
        let digits: String = match &groups[at + 1..] {
            [whole, ..] if whole.digits.len() == 4 => whole.digits.to_owned(),
            apart => apart.iter().take(4).map(|group| group.digits).collect(),
        };
        let Some(number) = u8::from_str_radix(&digits, 2).ok().filter(|_| digits.len() == 4) else { return false };
        let is_equated = groups[at + 1].gap.trim_matches([' ', '(', '[']) == "=";
        let is_piece = match kind {
            Kind::Stop => at == 1 && matches!(groups.len(), 3 | 6),
            _ => is_equated,
        };
        is_piece && (groups[at].digits == digits || groups[at].digits.parse() == Ok(number))
    };
    (0..groups.len()).filter(|&at| !is_restated(at)).map(|at| groups[at]).collect()
}
