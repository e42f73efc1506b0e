//! The names of questions, parts and u0. A label is known by its own tokens, never by what it labels.

use std::ops::Range;
use std::str::FromStr;

use super::words::{self, QUESTION, is_time, is_unknown};
use crate::exam::{Part, Question};
use crate::language::{Text, text};
use crate::notation::lexer::{Token, grouped_number, tokens};

/// What may stand between a question's number and its letter.
const LINKS: &str = ".-_:°()[]*,;|/\"";
const MAX_LINKS: usize = 3;
/// What may end a label, attached to it.
const CLOSERS: &str = ")].°*\"/-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// `9a`, `Q9 a)`, `9.1`, `q9a()`.
    Part(Part),
    /// `Question 9`, `Q9`.
    Question(Question),
    /// `b)`.
    Letter(char),
    /// `2.`, which is a question, or the rank of a part in a list.
    Ordinal(Question),
    /// A question or a part that the exam does not have.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub label: Label,
    /// In bytes.
    pub place: Range<usize>,
}

/// The labels of a line, in order.
pub fn labels(tokens: &[Token<'_>]) -> Vec<Placed> {
    let opening = tokens.iter().take_while(|token| !token.is_digits() && !token.is_word()).count();
    let is_timing = words::timings(tokens);
    let mut finder = Finder { tokens, opening, is_in_prose: false, last: None };
    let mut found = Vec::new();
    let mut at = opening;
    while let Some(token) = tokens.get(at) {
        if found.is_empty() && is_time(token) && !is_timing[at] {
            break;
        }
        let Some((label, end)) = finder.label_at(at).filter(|_| !is_timing[at]) else {
            finder.is_in_prose |= is_unknown(token);
            at += 1;
            continue;
        };
        let end = end + tokens[end..].iter().take_while(|sign| sign.is_attached() && sign.is_sign(CLOSERS)).count();
        found.push(Placed { label, place: token.start..tokens[end - 1].end() });
        finder.last = Some((label, end));
        at = end;
    }
    found
}

/// The label that `text` starts with, and the rest of it.
pub fn leading_label(text: &str) -> Option<(Label, &str)> {
    let Placed { label, place } = labels(&tokens(text)).into_iter().next()?;
    let is_first = !tokens(&text[..place.start]).iter().any(|token| token.is_digits() || is_unknown(token));
    is_first.then(|| (label, &text[place.end..]))
}

impl FromStr for Part {
    type Err = Text;

    /// From any label of a part, such as `9a` or `Q9 a)`.
    fn from_str(text: &str) -> Result<Self, Text> {
        match leading_label(text.trim()) {
            Some((Label::Part(part), "")) => Ok(part),
            _ => Err(text!("unused-no-such-part")),
        }
    }
}

pub fn question(digits: &Token<'_>) -> Option<Question> {
    Question::new(digits.text.parse().ok().filter(|_| digits.text.len() <= 2)?)
}

/// A label, and the index of the token after it.
type Found = Option<(Label, usize)>;

struct Finder<'a> {
    tokens: &'a [Token<'a>],
    /// The index of the first token that is not a sign.
    opening: usize,
    /// Whether an unknown word has been passed.
    is_in_prose: bool,
    last: Found,
}

impl Finder<'_> {
    fn label_at(&self, at: usize) -> Found {
        if self.tokens[at].is_among(QUESTION) {
            self.after_keyword(at)
        } else if self.tokens[at].is_digits() {
            self.tight_part(at).or_else(|| self.opening_number(at))
        } else {
            self.letter_alone(at)
        }
    }

    /// `Question 9`, with or without its letter.
    fn after_keyword(&self, at: usize) -> Found {
        let is_link = |token: &&Token<'_>| token.is_sign(".-_#°") || token.is_among("n no numero");
        let at = at + 1 + self.tokens[at + 1..].iter().take(MAX_LINKS).take_while(is_link).count();
        let digits = self.tokens.get(at).filter(|digits| digits.is_digits())?;
        if let Some(found) = self.with_letter(at).or_else(|| self.with_rank(at)) {
            return Some(found);
        }
        // In `3a q3(100) = 2`, it is a function.
        let is_call = self.last.is_some() && self.attached(at + 1).is_some_and(|next| next.is_sign("("));
        (!is_call).then_some((question(digits).map_or(Label::Unknown, Label::Question), at + 1))
    }

    /// `9a`, anywhere on the line. After unknown words, it must not look like a class, as in "Martin 3A".
    fn tight_part(&self, at: usize) -> Found {
        let digits = &self.tokens[at];
        let letter = self.attached(at + 1)?;
        let is_in_word = digits.is_attached() && !self.tokens[at - 1].is_sign("\"([{,;|*_-:=>→");
        let is_plain = self.last.is_some() || !self.is_in_prose;
        let is_marked = self.is_closed(at + 1) && letter.text.starts_with(char::is_lowercase);
        if is_in_word || !(is_plain || is_marked) || digits.text.len() > 2 {
            return None;
        }
        let unknown = (letter.text == "d" && at == self.opening).then_some((Label::Unknown, at + 2));
        self.letter(at + 1).and_then(|_| self.with_letter(at)).or(unknown)
    }

    /// `9 a)`, `9.1` or `9.`, which could be values anywhere but at the start of a line or of a column.
    fn opening_number(&self, at: usize) -> Found {
        let digits = &self.tokens[at];
        let question = question(digits)?;
        if at != self.opening {
            let follows_value = self.last.is_some_and(|(_, end)| end < at);
            let opens_column = digits.space.contains('\t') && follows_value;
            return self.with_letter(at).filter(|&(_, end)| opens_column && !self.tokens[end - 1].space.contains('\t'));
        }
        if self.tokens[..at].iter().any(|sign| sign.is_sign("([")) {
            return None;
        }
        let sign = self.tokens[at + 1..].iter().position(|sign| !sign.is_sign("\"*")).map(|quotes| at + 1 + quotes);
        let is_ordinal = sign.is_some_and(|sign| {
            let ends_number = self.tokens[sign].is_attached() && self.tokens[sign].is_sign(".)°/-");
            let is_in_number = self.attached(sign + 1).is_some_and(Token::is_digits) && !self.tokens[sign].is_sign(")");
            (ends_number || self.tokens[sign].is_sign(":")) && !is_in_number
        });
        let ordinal = is_ordinal.then_some((Label::Ordinal(question), at + 1));
        self.with_letter(at).or_else(|| self.with_rank(at)).or(ordinal)
    }

    /// `b)`: at the start of a line, or after its question or an earlier letter.
    fn letter_alone(&self, at: usize) -> Found {
        let letter = self.letter(at)?;
        let is_bracketed = self.attached(at + 1).is_some_and(|next| next.is_sign(")"));
        let is_plain = self.is_closed(at) || self.tokens.get(at + 1).is_none_or(|next| !next.is_word());
        let is_label = match self.last {
            None => at == self.opening && is_plain,
            Some((Label::Question(_) | Label::Ordinal(_), end)) => {
                is_bracketed || is_plain && !self.tokens[end..at].iter().any(|word| word.is_word() || word.is_digits())
            }
            Some((Label::Letter(last), _)) => is_bracketed || is_plain && letter > last,
            Some((Label::Part(last), end)) => {
                // In `3a c = 2`, it is a variable.
                let follows_value = self.tokens[end..at].iter().any(Token::is_digits);
                is_bracketed || is_plain && letter > last.letter() && follows_value
            }
            Some((Label::Unknown, _)) => false,
        };
        is_label.then_some((Label::Letter(letter), at + 1))
    }

    /// The part whose number is the token `at`, if a letter follows.
    fn with_letter(&self, at: usize) -> Found {
        let is_link = |token: &&Token<'_>| token.is_sign(LINKS) || token.is_among("part partie");
        let last = at + 1 + self.tokens[at + 1..].iter().take(MAX_LINKS).take_while(is_link).count();
        let letter = self.letter(last)?;
        let is_verb = !self.tokens[last].is_attached() && self.tokens.get(last + 1).is_some_and(Token::is_word);
        let part = question(&self.tokens[at]).and_then(|question| question.part(letter));
        (!is_verb).then_some((part.map_or(Label::Unknown, Label::Part), last + 1))
    }

    /// `9.2`.
    fn with_rank(&self, at: usize) -> Found {
        self.attached(at + 1).filter(|point| point.is_sign("._"))?;
        let rank = self.attached(at + 2).filter(|rank| rank.text.len() == 1)?.number()?;
        let goes_on = self.attached(at + 3).is_some_and(|next| !next.is_sign(").:=;\"*"));
        let part = *question(&self.tokens[at])?.parts().get(usize::try_from(rank).ok()?.checked_sub(1)?)?;
        (!goes_on).then_some((Label::Part(part), at + 3))
    }

    /// The letter that the token `at` is, unless that starts a name (`c15`), a cell (`C(0)`) or a path (`C:\`).
    fn letter(&self, at: usize) -> Option<char> {
        let word = self.tokens.get(at)?;
        let letter = word.text.parse::<char>().ok()?.to_ascii_lowercase();
        let next = self.attached(at + 1);
        let is_name = next.is_some_and(|next| next.is_digits() || word.text == "C" && next.is_sign("(["));
        let is_path = next.is_some_and(|next| next.is_sign(":."))
            && self.attached(at + 2).is_some_and(|next| next.is_sign("\\/."));
        (matches!(letter, 'a'..='c') && !is_name && !is_path).then_some(letter)
    }

    /// Whether a sign after the token `at` shows it to be a label.
    fn is_closed(&self, at: usize) -> bool {
        let sign = self.tokens[at + 1..].iter().take(MAX_LINKS).find(|sign| !sign.is_sign("\"*"));
        sign.is_some_and(|sign| sign.is_assignment() || sign.is_attached() && sign.is_sign(CLOSERS))
    }

    fn attached(&self, at: usize) -> Option<&Token<'_>> {
        self.tokens.get(at).filter(|token| token.is_attached())
    }
}

/// Where a line names u0, in bytes, and the value that it gives, if any.
pub fn named_seed(tokens: &[Token<'_>]) -> Option<(Range<usize>, Option<u64>)> {
    let named_at = |at: usize| {
        let name = at + seed_name_length(&tokens[at..])?;
        let is_link = |token: &&Token<'_>| token.is_sign(":=→;,|\"*$") || token.is_among("int vaut est is");
        let value = name + tokens[name..].iter().take_while(is_link).count();
        if value == tokens.len() {
            return Some((tokens[at].start..tokens[value - 1].end(), None));
        }
        let (number, length) = grouped_number(&tokens[value..])?;
        let is_label =
            tokens.get(value + length).is_some_and(|next| next.is_attached() && (next.is_word() || next.is_sign("\\")));
        (!is_label).then(|| (tokens[at].start..tokens[value + length - 1].end(), Some(number)))
    };
    (0..tokens.len()).rev().find_map(named_at)
}

/// `u0`, `u₀`, `u_0` or `u_{0}`. Only at the start of a line is `u(0)` surely not an answer's.
pub fn seed_name_length(tokens: &[Token<'_>]) -> Option<usize> {
    let texts: Vec<&str> = match tokens {
        [name, ..] if name.is_among("u0 uo seed graine") => return Some(1),
        [u, rest @ ..] if u.is_among("u") => rest.iter().take(4).map(|token| token.text).collect(),
        _ => return None,
    };
    match texts[..] {
        ["0", ..] if tokens[1].is_attached() => Some(2),
        ["_", "0", ..] => Some(3),
        ["(", "0", ")", ..] if tokens[0].start == tokens[0].space.len() => Some(4),
        ["_", "{", "0", "}"] => Some(5),
        _ => None,
    }
}
