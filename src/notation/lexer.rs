//! A line as runs of digits, words and signs. Answers, listings, headings, printed boards and lists of u0 start here.

use unicode_normalization::char::is_combining_mark;

use super::position::is_quote;
use crate::language::folded;

/// Signs that are typed as two characters.
const DIGRAPHS: [(&str, char); 8] =
    [("->", '→'), ("=>", '→'), ("<=", '≤'), (">=", '≥'), ("!=", '≠'), ("<>", '≠'), ("/=", '≠'), ("~=", '≈')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Digits,
    Word,
    /// Anything else but a space. All dashes are `-`, all quotes `"` and all arrows `→`.
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The spaces before it.
    pub space: &'a str,
    /// Its place in the line, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub const fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it follows the token before it with nothing between.
    pub const fn is_attached(&self) -> bool {
        self.space.is_empty() && self.start > 0
    }

    pub fn is_digits(&self) -> bool {
        self.kind == TokenKind::Digits
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub fn number(&self) -> Option<u64> {
        self.text.parse().ok()
    }

    /// Whether it is one of the characters of `signs`.
    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, TokenKind::Sign(sign) if signs.contains(sign))
    }

    /// Whether it stands between a name and its value.
    pub fn is_assignment(&self) -> bool {
        self.is_sign(":=→")
    }

    /// Whether it is one of `words`, which are in lower case, without accents, and apart by spaces. An elided word
    /// before it, as in "c'est", does not count.
    pub fn is_among(&self, words: &str) -> bool {
        if !self.is_word() {
            return false;
        }
        let last = self.text.rsplit(is_apostrophe).next().unwrap_or(self.text);
        let holds = |word: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
        if last.is_ascii() { holds(last) } else { holds(&folded(last)) }
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut end = 0;
    loop {
        let rest = line[end..].trim_start_matches(|c: char| c.is_whitespace() || is_space(c));
        let Some(first) = rest.chars().next() else { return tokens };
        let (kind, length) = if first.is_ascii_digit() {
            (TokenKind::Digits, rest.bytes().take_while(u8::is_ascii_digit).count())
        } else if first.is_alphabetic() {
            (TokenKind::Word, word_length(rest))
        } else if let Some(&(typed, sign)) = DIGRAPHS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            (TokenKind::Sign(sign), typed.len())
        } else {
            (TokenKind::Sign(plain_sign(first)), first.len_utf8())
        };
        let start = line.len() - rest.len();
        tokens.push(Token { kind, text: &rest[..length], space: &line[end..start], start });
        end = start + length;
    }
}

/// Letters, with their accents, their subscripts and the apostrophes between them.
fn word_length(text: &str) -> usize {
    let goes_on = |&(at, letter): &(usize, char)| {
        let is_elision = is_apostrophe(letter) && text[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        letter.is_alphabetic() || is_combining_mark(letter) || matches!(letter, '₀'..='₉') || is_elision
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

/// Whether it is a space of any width, even none, and neither a tab nor a line break.
pub fn is_space(character: char) -> bool {
    let is_invisible = matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}');
    is_invisible || (character.is_whitespace() && !character.is_control())
}

/// It also sets thousands apart, in Switzerland.
pub const fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’')
}

/// Whether `digits` can be the first group of a number whose thousands are apart.
pub fn opens_thousands(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

/// Whether `gap`, and then `digits`, could go on with the thousands of a number.
pub fn may_be_thousands(gap: &str, digits: &str) -> bool {
    let is_separator = |sign: char| is_space(sign) || is_apostrophe(sign) || matches!(sign, ',' | '.' | '_');
    digits.len() == 3 && gap.parse().is_ok_and(is_separator)
}

/// The longest number that `tokens` start with, its thousands apart or not, and how many tokens it takes.
pub fn grouped_number(tokens: &[Token<'_>]) -> Option<(u64, usize)> {
    let first = tokens.first()?;
    let mut number = first.number()?;
    let mut taken = 1;
    while opens_thousands(first.text) {
        let (gap, group, length) = match &tokens[taken..] {
            [group, ..] if group.is_digits() => (group.space, group, 1),
            [sign, group, ..] if sign.is_attached() && group.is_attached() && group.is_digits() => {
                (sign.text, group, 2)
            }
            _ => break,
        };
        if !may_be_thousands(gap, group.text) {
            break;
        }
        number = number.checked_mul(1000)?.checked_add(group.number()?)?;
        taken += length;
    }
    Some((number, taken))
}

/// The digits after the point, if `tokens` start with a decimal number. That takes three tokens.
pub fn fraction<'a>(tokens: &[Token<'a>], points: &str) -> Option<&'a str> {
    let [whole, point, part, ..] = tokens else { return None };
    let is_decimal = whole.is_digits() && point.is_sign(points) && part.is_digits();
    (is_decimal && point.is_attached() && part.is_attached()).then_some(part.text)
}

pub fn is_zero(digits: &str) -> bool {
    digits.bytes().all(|digit| digit == b'0')
}
