//! What is written for one part, and the answer that it gives. It is parsed once, and needs no paper until it is marked.

use super::names::in_order;
use super::roles::{Role, Roles, is_truth, roles};
use super::shape::{Group, Spelling, Unreadable, fit};
use super::words::{DOUBT, NOTHING, OR, correction, is_unknown};
use crate::exam::{Answer, Kind, Task};
use crate::game::{Digit, Piece};
use crate::language::folded;
use crate::notation::excerpt;
use crate::notation::lexer::{Token, TokenKind, fraction, is_zero, may_be_thousands, opens_thousands, tokens};

/// A longer answer is unreadable.
pub const MAX_ANSWER_BYTES: usize = 200;

/// Signs that make a number something other than itself. The last strikes it out.
const OPERATORS: &str = "+?~≈%^±×≠≤≥<>\\¬\u{336}";
/// Two plain words that make a bound of a number.
const BOUNDS: [(&str, &str); 3] = [("plus", "de que"), ("au", "plus"), ("at", "least")];
/// The type of an integer, as C and OCaml append it.
const SUFFIXES: &str = "l ll u ul ull";
/// All the ways to say 0 without a digit, with no space or sign.
const ZEROS: &str = "zero aucun aucune aucunn aucuneposition aucunepositiongagnante pasdesolution ilnyenapas ilnexistepasdeteln \
    nosuchn thereisnosuchn thereisnone";
const PLACEHOLDERS: &str = "todo afaire na nonfait nontraite nontraitee pasfait";
const MONTHS: &str = "jan janv feb fevr mar mars apr avr may mai jun juin jul juil aug aout sep sept oct nov dec";

#[derive(Clone, Debug)]
pub struct Written {
    pub text: String,
    /// Counted from 1. What was typed or stood in a table's cell has none.
    pub line: Option<usize>,
    pub content: Content,
    /// The 101 of `31 sur 101`, which only the paper can confirm.
    out_of: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Only signs, a name or parameters.
    Blank,
    /// `?`, `TODO`, or a timing alone.
    Placeholder,
    /// An answer, and what it shows of the way that the sheet writes pieces.
    Answer(Answer, Option<Spelling>),
    /// An answer that depends on that way.
    Either {
        bits: Result<Answer, Unreadable>,
        numbers: Answer,
    },
    Unreadable(Unreadable),
}

impl Written {
    /// Different answers to one part stand on separate lines of `text`.
    pub fn new(kind: Kind, text: &str, line: Option<usize>) -> Self {
        let mut readings = text.lines().map(|line| parse(kind, line)).filter(|(content, _)| *content != Content::Blank);
        let (first, out_of) = readings.next().unwrap_or((Content::Blank, None));
        let is_twice = readings.any(|(other, _)| !other.agrees_with(&first));
        let content = if is_twice { Content::Unreadable(Unreadable::Twice) } else { first };
        Self { text: text.to_owned(), line, content, out_of }
    }

    /// What follows a label on a line of a file.
    pub fn after_label(kind: Kind, text: &str, line: usize) -> Self {
        let text = trimmed(text);
        Self::new(kind, &if text.len() > MAX_ANSWER_BYTES { excerpt(text) } else { text.to_owned() }, Some(line))
    }

    pub const fn is_readable(&self) -> bool {
        matches!(self.content, Content::Answer(..) | Content::Either { .. })
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Its answer to `task` on a sheet with this `spelling`, unless it gives none.
    pub fn answer(&self, task: Task, spelling: Option<Spelling>) -> Option<Result<Answer, Unreadable>> {
        let answer = match (&self.content, spelling) {
            (Content::Blank | Content::Placeholder, _) => return None,
            (Content::Unreadable(why), _) => Err(why.clone()),
            _ if self.out_of.is_some_and(|positions| positions != task.steps()) => Err(Unreadable::Shape(task.kind)),
            (&Content::Answer(answer, _), _) => Ok(answer),
            (Content::Either { bits, .. }, Some(Spelling::Bits)) => bits.clone(),
            (&Content::Either { numbers, .. }, Some(Spelling::Numbers)) => Ok(numbers),
            (Content::Either { bits, .. }, None) => bits.clone().and(Err(Unreadable::Piece)),
        };
        Some(answer.map(|answer| match answer {
            // A program that finds no least n prints 0, or something past the last.
            Answer::CountAndLeast(0, Some(least)) if least == 0 || least > task.n => Answer::CountAndLeast(0, None),
            _ => answer,
        }))
    }

    /// Whether a spreadsheet may have made it of something else: it is a date, or it is `right` but for final zeros.
    pub fn may_be_converted(&self, task: Task, right: Answer) -> bool {
        let tokens = tokens(&self.text);
        let endings: &[&str] = match tokens[..] {
            [whole] if whole.is_digits() => &[",0", ",000", ",0000"],
            [_, _, _] if fraction(&tokens, ",.").is_some() => &["0", "00", "000"],
            _ => return is_date(&tokens),
        };
        let restored = |ending| Self::new(task.kind, &(self.text.replace('.', ",") + ending), None);
        endings.iter().any(|&ending| restored(ending).answer(task, Some(Spelling::Bits)) == Some(Ok(right)))
    }
}

impl Content {
    /// Whether both say the same, however they are spelled.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let plain = |content: &Self| match *content {
            Self::Answer(Answer::CountAndLeast(0, _), _) => Some(Answer::CountAndLeast(0, None)),
            Self::Answer(answer, _) => Some(answer),
            _ => None,
        };
        self == other || plain(self).is_some_and(|answer| plain(other) == Some(answer))
    }
}

/// Without the signs that set it apart from its label and its neighbours, nor the type that OCaml prints.
fn trimmed(text: &str) -> &str {
    let text = &text[..text.find('}').filter(|&close| !text[..close].contains('{')).unwrap_or(text.len())];
    let tokens = tokens(text);
    let is_type = |token: &&Token<'_>| token.is_among(super::words::TYPES) || token.is_sign(":*()-");
    let typed = tokens.iter().take_while(is_type).count();
    let rest = if tokens.get(typed).is_some_and(|sign| sign.is_sign("=")) { &tokens[typed..] } else { &tokens };
    let is_padding = |token: &Token<'_>| token.is_assignment() || token.is_sign(",;\"|*");
    let is_dash = |at: usize| {
        rest[at].is_sign("-") && !rest.get(at + 1).is_some_and(|next| next.is_digits() && next.is_attached())
    };
    let first = (0..rest.len()).find(|&at| !is_padding(&rest[at]) && !is_dash(at));
    let last = rest.iter().rposition(|token| !token.is_sign(",;\"|*([{"));
    first.zip(last).and_then(|(first, last)| text.get(rest[first].start..rest[last].end())).unwrap_or_default()
}

fn parse(kind: Kind, text: &str) -> (Content, Option<u64>) {
    if text.len() > MAX_ANSWER_BYTES {
        return (Content::Unreadable(Unreadable::Shape(kind)), None);
    }
    let tokens = tokens(text);
    let Roles { of: roles, out_of } = roles(kind, &tokens);
    let phrase = Phrase { kind, text, tokens, roles };
    (phrase.without_value().unwrap_or_else(|| phrase.content()), out_of)
}

struct Phrase<'a> {
    kind: Kind,
    text: &'a str,
    tokens: Vec<Token<'a>>,
    roles: Vec<Role>,
}

impl<'a> Phrase<'a> {
    fn with_role(&self, wanted: Role) -> impl Iterator<Item = &Token<'a>> {
        self.tokens.iter().zip(&self.roles).filter(move |&(_, &role)| role == wanted).map(|(token, _)| token)
    }

    /// What it is, if no number could be its answer.
    fn without_value(&self) -> Option<Content> {
        let is_value = |token: &Token<'_>| token.is_digits() || is_truth(token);
        // A counting question's parameter is N, so `n = 10` is a count.
        let gives_count =
            self.kind.counts() && self.with_role(Role::Name).all(|name| name.text == "n" || !name.is_word());
        if self.with_role(Role::Value).any(is_value) || gives_count && self.with_role(Role::Aside).any(is_value) {
            return None;
        }
        let words = self.with_role(Role::Value).filter(|token| token.is_word());
        let letters = folded(&words.map(|word| word.text).collect::<String>()).replace(['\'', '’'], "");
        let is_among = |list: &str| list.split(' ').any(|known| known == letters);
        let has_timing = self.with_role(Role::Ignored).next().is_some();
        let is_doubted = self.with_role(Role::Value).any(|sign| sign.is_sign("?"));
        let is_empty_set = ["∅", "[]", "{}"].contains(&self.text);
        Some(match self.kind {
            Kind::ForcedWins if is_among(ZEROS) && !is_doubted || is_empty_set => {
                Content::Answer(Answer::CountAndLeast(0, None), None)
            }
            kind if is_among(ZEROS) && !is_doubted && kind.width() == 1 => Content::Answer(Answer::Number(0), None),
            _ if is_among(PLACEHOLDERS) || letters.is_empty() && (is_doubted || has_timing) => Content::Placeholder,
            _ if letters.is_empty() => Content::Blank,
            kind => Content::Unreadable(Unreadable::Shape(kind)),
        })
    }

    fn content(&self) -> Content {
        let bits = self.answer(Spelling::Bits);
        if !matches!(self.kind, Kind::Corners | Kind::Stop) {
            return bits.map_or_else(Content::Unreadable, |answer| Content::Answer(answer, None));
        }
        // A spreadsheet drops the last zeros of `1101,1010`.
        let is_cut = |bits: &str| bits.len() < 4 && !is_zero(bits) && self.tokens.len() == 3;
        let is_converted = bits.is_ok() && fraction(&self.tokens, ",").is_some_and(is_cut);
        match (bits, self.answer(Spelling::Numbers)) {
            (_, Ok(numbers)) if is_converted => Content::Either { bits: Err(Unreadable::Converted), numbers },
            _ if is_converted => Content::Unreadable(Unreadable::Converted),
            (Ok(bits), Ok(numbers)) if bits == numbers => Content::Answer(bits, None),
            (Ok(bits), Ok(numbers)) => Content::Either { bits: Ok(bits), numbers },
            (Ok(bits), Err(_)) => Content::Answer(bits, Some(Spelling::Bits)),
            (Err(_), Ok(numbers)) => Content::Answer(numbers, Some(Spelling::Numbers)),
            (Err(why), Err(_)) => Content::Unreadable(why),
        }
    }

    /// The values alone are tried first, then with what was set aside.
    fn answer(&self, spelling: Spelling) -> Result<Answer, Unreadable> {
        let casts_doubt =
            |&(token, &role): &(&Token<'_>, &Role)| token.is_among(DOUBT) || token.is_among(OR) && role != Role::Name;
        if let Some((doubt, _)) = self.tokens.iter().zip(&self.roles).find(casts_doubt) {
            return Err(self.stray(doubt));
        }
        if correction(&self.tokens)
            .is_some_and(|word| self.with_role(Role::Value).any(|value| value.is_digits() && value.start < word.start))
        {
            return Err(Unreadable::Twice);
        }
        let is_bound = |pair: &&[Token<'_>]| {
            BOUNDS.iter().any(|(first, second)| pair[0].is_among(first) && pair[1].is_among(second))
        };
        if let Some(bound) = self.tokens.windows(2).find(is_bound) {
            return Err(self.stray(&bound[0]));
        }
        let with = |also: Role| {
            let groups = self.groups(also)?;
            let answer = fit(self.kind, &groups, spelling)?;
            in_order(answer, self.kind, &self.tokens, &self.roles, &groups)
        };
        with(Role::Value).or_else(|why| with(Role::Aside).or_else(|_| with(Role::Key)).or(Err(why)))
    }

    fn stray(&self, token: &Token<'_>) -> Unreadable {
        Unreadable::Stray(token.text.to_owned(), self.kind)
    }

    /// The runs of digits among its values and the tokens that have the role `also`.
    fn groups(&self, also: Role) -> Result<Vec<Group<'a>>, Unreadable> {
        let is_kept = |at: usize| self.roles[at] == Role::Value || self.roles[at] == also;
        let last_number = (0..self.tokens.len()).rfind(|&at| is_kept(at) && self.tokens[at].is_digits()).unwrap_or(0);
        let has_pieces = matches!(self.kind, Kind::Corners | Kind::Stop);
        let mut groups: Vec<Group<'a>> = Vec::new();
        let mut end = 0;
        let mut at = 0;
        while let Some(token) = self.tokens.get(at) {
            let next = self.tokens.get(at + 1).filter(|next| next.is_attached());
            let piece = spelled_piece(&self.tokens[at..]).filter(|_| has_pieces);
            let follows_zero = self.kind == Kind::ForcedWins && matches!(groups[..], [Group { digits: "0", .. }]);
            let (digits, length) = match token.kind {
                _ if !is_kept(at) => (None, 1),
                _ if let Some((_, length)) = piece => (Some(token.text), length),
                TokenKind::Digits if next.is_some_and(|word| !is_unit(word)) => {
                    return Err(self.stray(&self.tokens[at + 1]));
                }
                TokenKind::Digits => (Some(token.text), 1),
                TokenKind::Word if has_pieces && is_truth(token) => {
                    (Some(if token.is_among("true") { "1" } else { "0" }), 1)
                }
                TokenKind::Word if at < last_number && is_unknown(token) => return Err(self.stray(token)),
                TokenKind::Word if token.is_among(NOTHING) && !follows_zero => return Err(self.stray(token)),
                // The digits of `int64` are not a number.
                TokenKind::Word => (None, 1 + usize::from(next.is_some_and(Token::is_digits))),
                TokenKind::Sign('-') if next.is_some_and(Token::is_digits) && !self.is_hyphen(at) => {
                    if follows_zero && next.is_some_and(|one| one.text == "1") {
                        (None, 2)
                    } else {
                        return Err(self.stray(token));
                    }
                }
                TokenKind::Sign('!' | '…') if at < last_number || token.is_sign("…") && at + 1 == self.tokens.len() =>
                {
                    return Err(self.stray(token));
                }
                TokenKind::Sign(sign) if OPERATORS.contains(sign) || sign.is_numeric() => return Err(self.stray(token)),
                TokenKind::Sign(_) => (None, 1),
            };
            at += length;
            if let Some(digits) = digits {
                let gap = &self.text[end..token.start];
                groups.push(Group { digits, gap, piece: piece.map(|(piece, _)| piece), start: token.start });
                end = self.tokens[at - 1].end();
            }
        }
        self.without_fractions(&groups)
    }

    /// Whether a dash joins two things, as in `35-10-6`, where a minus would follow a space or a separator.
    fn is_hyphen(&self, at: usize) -> bool {
        self.tokens[at].is_attached() && (self.tokens[at - 1].is_digits() || self.tokens[at - 1].is_sign(")"))
    }

    /// Drops the `.0` of a program that counts in floating point, and a last decimal number, which is a timing.
    fn without_fractions(&self, groups: &[Group<'a>]) -> Result<Vec<Group<'a>>, Unreadable> {
        let mut kept: Vec<Group<'a>> = Vec::new();
        for (at, &group) in groups.iter().enumerate() {
            let Some(whole) = kept.last().filter(|_| group.gap == "." || group.gap == "," && self.kind.width() == 1)
            else {
                kept.push(group);
                continue;
            };
            let is_thousands = may_be_thousands(group.gap, group.digits) && opens_thousands(whole.digits);
            let is_timing = at + 1 == groups.len() && kept.len() > 1 && !may_be_thousands(whole.gap, whole.digits);
            if is_thousands {
                kept.push(group);
            } else if is_timing && (!is_zero(group.digits) || kept.len() > self.kind.width()) && group.gap == "." {
                kept.pop();
            } else if !is_zero(group.digits) {
                return Err(Unreadable::Stray(group.gap.to_owned(), self.kind));
            }
        }
        Ok(kept)
    }
}

/// Whether `next` may be attached to a number, as the letters of `3k` and `2e3` may not.
fn is_unit(next: &Token<'_>) -> bool {
    !next.is_word() || next.is_among(SUFFIXES) || next.text.len() > 1 && !is_unknown(next)
}

/// `P(13)`, `P13` or `0b1101`, and how many tokens it takes.
fn spelled_piece(tokens: &[Token<'_>]) -> Option<(Piece, usize)> {
    let texts: Vec<&str> = tokens.iter().take(4).map(|token| token.text).collect();
    let (digits, radix, length) = match texts[..] {
        ["0", "b", bits, ..] => (bits, 2, 3),
        ["P", "(", k, ")"] => (k, 10, 4),
        ["P", "_", k, ..] => (k, 10, 3),
        ["P", k, ..] if tokens[1].is_attached() => (k, 10, 2),
        _ => return None,
    };
    let number = u8::from_str_radix(digits, radix).ok().filter(|_| radix == 2 || digits.len() <= 2)?;
    Some((Piece::new(number)?, length))
}

/// `03/04/2027`, `2027-04-03`, `05:26:00` or `janv.-23`.
fn is_date(tokens: &[Token<'_>]) -> bool {
    let is_day_and_month = |one: u64, other: u64| one.min(other) <= 12 && one.max(other) <= 31;
    match tokens {
        [a, sign, b, again, c, ..] if sign.is_sign("/-.:") && again.text == sign.text && b.is_attached() => {
            let [Some(a), Some(b), Some(c)] = [a, b, c].map(Token::number) else { return false };
            sign.is_sign(":") || is_day_and_month(a, b) || a >= 1900 && is_day_and_month(b, c)
        }
        _ => tokens.iter().any(|word| word.is_among(MONTHS)) && tokens.iter().any(Token::is_digits),
    }
}
