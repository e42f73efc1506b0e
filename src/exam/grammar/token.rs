//! A line as numbers, words and signs.

use super::vocabulary::Meaning;
use crate::notation::{is_apostrophe, is_quote, is_space, opens_thousands};

/// Signs that are typed as several characters.
const DIGRAPHS: [(&str, char); 8] =
    [("->", '→'), ("=>", '→'), ("<=", '≤'), (">=", '≥'), ("!=", '≠'), ("<>", '≠'), ("/=", '≠'), ("~=", '≈')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A run of digits.
    Number,
    /// A run of letters.
    Word(Meaning),
    /// Anything else but a space. All dashes are `-`, all quotes `"` and all arrows `→`.
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
    /// Its place in the line, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub const fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether `next` follows with nothing between.
    pub const fn touches(&self, next: &Self) -> bool {
        self.end() == next.start
    }

    pub fn is_number(&self) -> bool {
        self.sort == Sort::Number
    }

    pub fn number(&self) -> Option<u64> {
        self.text.parse().ok()
    }

    pub const fn is_word(&self) -> bool {
        matches!(self.sort, Sort::Word(_))
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.sort == Sort::Word(meaning)
    }

    /// Whether it is one of `words`, in either case.
    pub fn is_among(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Whether it is one of the characters of `signs`.
    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.sort, Sort::Sign(sign) if signs.contains(sign))
    }

    /// Whether it stands between a name and its value.
    pub fn is_assignment(&self) -> bool {
        self.is_sign(":=→")
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start_matches(is_blank);
    while let Some(first) = rest.chars().next() {
        let (sort, length) = if first.is_ascii_digit() {
            (Sort::Number, rest.bytes().take_while(u8::is_ascii_digit).count())
        } else if first.is_alphabetic() {
            let length = word_length(rest);
            (Sort::Word(Meaning::of(&rest[..length])), length)
        } else if let Some(&(typed, sign)) = DIGRAPHS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            (Sort::Sign(sign), typed.len())
        } else {
            (Sort::Sign(plain_sign(first)), first.len_utf8())
        };
        tokens.push(Token { sort, text: &rest[..length], start: line.len() - rest.len() });
        rest = rest[length..].trim_start_matches(is_blank);
    }
    tokens
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_space(character)
}

/// Letters, with their subscripts and the apostrophes between them.
fn word_length(text: &str) -> usize {
    let goes_on = |&(at, character): &(usize, char)| {
        let is_elision = || text[at + character.len_utf8()..].starts_with(char::is_alphabetic);
        character.is_alphabetic() || matches!(character, '₀'..='₉') || (is_apostrophe(character) && is_elision())
    };
    text.char_indices().find(|letter| !goes_on(letter)).map_or(text.len(), |(at, _)| at)
}

const fn plain_sign(sign: char) -> char {
    match sign {
        '−' | '‐'..='―' => '-',
        '⇒' | '↦' | '⟶' | '➔' | '➜' => '→',
        '：' => ':',
        _ if is_quote(sign) => '"',
        _ => sign,
    }
}

/// Whether `gap`, and then `digits`, could go on with the thousands of a number.
pub fn may_be_thousands(gap: &str, digits: &str) -> bool {
    let is_separator = |sign: char| is_space(sign) || is_apostrophe(sign) || matches!(sign, ',' | '.' | '_');
    digits.len() == 3 && gap.parse().is_ok_and(is_separator)
}

/// The longest number that `tokens` start with, its thousands apart or not, and how many tokens it takes.
pub fn grouped_number(line: &str, tokens: &[Token<'_>]) -> Option<(u64, usize)> {
    let first = tokens.first()?;
    let mut number = first.number()?;
    let mut taken = 1;
    while opens_thousands(first.text) {
        let Some(offset) = tokens[taken..].iter().take(2).position(Token::is_number) else { break };
        let group = &tokens[taken + offset];
        if !may_be_thousands(&line[tokens[taken - 1].end()..group.start], group.text) {
            break;
        }
        number = number.checked_mul(1000)?.checked_add(group.number()?)?;
        taken += offset + 1;
    }
    Some((number, taken))
}

/// The number that `cell` is, if it is nothing else.
pub fn whole_number(cell: &str) -> Option<u64> {
    let cell = cell.trim_end_matches(".0");
    let tokens = tokens(cell);
    grouped_number(cell, &tokens).filter(|&(_, length)| length == tokens.len()).map(|(number, _)| number)
}
