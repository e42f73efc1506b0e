//! From the tokens of an answer to its runs of digits, however a language spells them.

use super::pieces::without_restated;
use super::shape::{Group, Unreadable};
use super::token::{Sort, Token, may_be_thousands};
use super::vocabulary::Meaning;
use crate::exam::Kind;
use crate::notation::opens_thousands;

/// Signs that make a number something other than itself.
const OPERATORS: &str = "+?~≈%^±×≠≤≥";
/// The type of an integer, as C, OCaml and JavaScript append it.
const SUFFIXES: [&str; 6] = ["l", "ll", "u", "ul", "ull", "n"];
const BINARY: [&str; 16] = [
    "0000", "0001", "0010", "0011", "0100", "0101", "0110", "0111", "1000", "1001", "1010", "1011", "1100", "1101",
    "1110", "1111",
];

/// The runs of digits that `tokens` of `text` stand for.
pub fn groups<'a>(kind: Kind, text: &'a str, tokens: &[Token<'a>]) -> Result<Vec<Group<'a>>, Unreadable> {
    let has_pieces = matches!(kind, Kind::Corners | Kind::Stop);
    let has_number = tokens.iter().any(Token::is_number);
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut end = 0;
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let stray = |token: &Token<'_>| Err(Unreadable::Stray(token.text.to_owned(), kind));
        let ahead = &tokens[at + 1..];
        let touching = ahead.first().filter(|next| token.touches(next));
        let follows_zero = kind == Kind::ForcedWins && groups.last().is_some_and(|group| group.digits == "0");
        let (digits, length) = match token.sort {
            _ if has_pieces && let Some((digits, length)) = spelled_piece(&tokens[at..]) => (Some(digits), length),
            Sort::Number => match touching.filter(|next| next.is_word() && !is_unit(next)) {
                Some(word) => return stray(word),
                None => (Some(token.text), 1),
            },
            Sort::Word(Meaning::Truth(truth)) if has_pieces => (Some(if truth { "1" } else { "0" }), 1),
            Sort::Word(Meaning::Zero) if kind.counts() && !has_number && groups.is_empty() => (Some("0"), 1),
            Sort::Word(Meaning::Nothing) if kind == Kind::ForcedWins && !has_number && groups.is_empty() => {
                (Some("0"), 1)
            }
            Sort::Word(Meaning::Prose | Meaning::Truth(false)) if groups.is_empty() => return stray(token),
            Sort::Word(Meaning::Or) if ahead.iter().any(Token::is_number) => return stray(token),
            Sort::Sign('-') if touching.is_some_and(Token::is_number) && !is_hyphen(text, token) => {
                if !follows_zero {
                    return stray(token);
                }
                (None, 2)
            }
            Sort::Sign('<' | '>') if !(text.contains('<') && text.contains('>')) => return stray(token),
            Sort::Sign('!' | '¬') if groups.is_empty() => return stray(token),
            Sort::Sign('…') if ahead.is_empty() => return stray(token),
            Sort::Sign(sign) if OPERATORS.contains(sign) || sign.is_numeric() => return stray(token),
            Sort::Word(_) | Sort::Sign(_) => (None, 1),
        };
        at += length;
        if let Some(digits) = digits {
            groups.push(Group { digits, gap: &text[end..token.start] });
            end = tokens[at - 1].end();
        }
    }
    // Where one number is wanted, `51,0` is a French 51.0.
    if kind.columns().len() == 1 && matches!(groups[..], [_, Group { digits: "0", gap: "," }]) {
        groups.pop();
    }
    if has_pieces {
        groups = without_restated(kind, &groups);
    }
    without_fractions(groups).ok_or_else(|| Unreadable::Stray(".".to_owned(), kind))
}

/// `P(13)`, `P13` or `0b1101`, and how many tokens it takes.
fn spelled_piece<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    let numbered = |k: &Token<'_>| BINARY.get(k.text.parse::<usize>().ok()?).filter(|_| k.text.len() <= 2).copied();
    match tokens {
        [zero, b, digits, ..] if zero.text == "0" && b.text == "b" && digits.is_number() => {
            Some((BINARY.get(usize::from_str_radix(digits.text, 2).ok()?)?, 3))
        }
        [p, open, k, close, ..] if p.text == "P" && open.is_sign("(") && close.is_sign(")") => Some((numbered(k)?, 4)),
        [p, low, k, ..] if p.text == "P" && low.is_sign("_") => Some((numbered(k)?, 3)),
        [p, k, ..] if p.text == "P" && p.touches(k) => Some((numbered(k)?, 2)),
        _ => None,
    }
}

/// Whether a word may touch the number before it, as those of `3k` and `2e3` may not.
fn is_unit(word: &Token<'_>) -> bool {
    word.is_among(&SUFFIXES) || (word.text.len() > 1 && !word.means(Meaning::Prose))
}

/// Whether a dash joins two things, as in `35-10-6`, where a minus would follow a space or a separator.
fn is_hyphen(text: &str, dash: &Token<'_>) -> bool {
    text[..dash.start].ends_with(|c: char| c.is_ascii_digit() || c == ')')
}

/// Drops the `.0` of a program that counts in floating point, the `,00` of a spreadsheet, and a last decimal number,
/// which is a timing. Any other decimal number is no answer.
fn without_fractions(mut groups: Vec<Group<'_>>) -> Option<Vec<Group<'_>>> {
    let is_zero = |group: &Group<'_>| group.digits.bytes().all(|digit| digit == b'0');
    let is_dotted_list = groups.len() > 2 && groups[1..].iter().all(|group| group.gap == ".");
    if is_dotted_list {
        return Some(groups);
    }
    let is_fraction = |whole: &Group<'_>, part: &Group<'_>| {
        let is_thousands = may_be_thousands(part.gap, part.digits) && opens_thousands(whole.digits);
        let is_french = part.gap == "," && part.digits == "00";
        (part.gap == "." && !is_thousands) || is_french
    };
    if let [_, .., whole, part] = &groups[..] {
        let is_french = part.gap == "," && whole.digits == "0" && !whole.gap.contains(',') && !whole.gap.contains('(');
        let is_timing = (is_fraction(whole, part) && !is_zero(part))
            || (is_french && part.digits.len() > 1 && part.digits.starts_with('0') && !is_binary_piece(part));
        if is_timing {
            groups.truncate(groups.len() - 2);
        }
    }
    let mut kept = Vec::from_iter(groups.first().copied());
    for pair in groups.windows(2) {
        if !is_fraction(&pair[0], &pair[1]) {
            kept.push(pair[1]);
        } else if !is_zero(&pair[1]) {
            return None;
        }
    }
    Some(kept)
}

fn is_binary_piece(group: &Group<'_>) -> bool {
    BINARY.contains(&group.digits)
}
