//! Numbers that stand near an answer and are no part of it.
//!
//! Each rule looks at the tokens from one place on, and tells how many of them are an aside.

use super::timing::{announced_duration, duration, minutes_and_seconds, rough_duration};
use super::token::{Sort, Token, grouped_number, tokens};
use super::vocabulary::Meaning;
use crate::exam::{Kind, Task};

/// The exam's functions, whose arguments are never an answer, and a notebook's `Out[3]`.
const FUNCTIONS: [&str; 11] = ["u", "v", "s", "h", "g", "γ", "gamma", "π", "pi", "in", "out"];
/// No rule looks further than this, which keeps the time linear.
const REACH: usize = 24;

/// Whether calls such as `g(7)` are asides. In a program's output they give n.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Formulas {
    Dropped,
    Kept,
}

/// The tokens of `text` without its timings, its u0 and the parameters of `tasks`.
pub fn without_asides<'a>(text: &'a str, tasks: &[Task], formulas: Formulas) -> Vec<Token<'a>> {
    let all = tokens(text);
    let mut kept: Vec<Token<'_>> = Vec::with_capacity(all.len());
    let has_several_minima = tasks.iter().filter(|task| task.kind == Kind::ForcedWins).count() > 1;
    let mut has_number = false;
    let mut at = 0;
    while at < all.len() {
        let ahead = &all[at..all.len().min(at + REACH)];
        // In question 6, `1 min 23` is a count and its minimum.
        let may_be_minimum = !has_number || has_several_minima;
        let aside = minutes_and_seconds(ahead)
            .filter(|_| !may_be_minimum)
            .or_else(|| duration(ahead))
            .or_else(|| rough_duration(ahead).filter(|_| has_number))
            .or_else(|| announced_duration(text, ahead))
            .or_else(|| seed(text, ahead).map(|(_, length)| length))
            .or_else(|| parameter(text, ahead, tasks, has_number))
            .or_else(|| range(text, ahead, tasks).or_else(|| reference(ahead, tasks)).filter(|_| has_number))
            .or_else(|| modulus(text, ahead))
            .or_else(|| call(ahead).filter(|_| formulas == Formulas::Dropped));
        if let Some(length) = aside {
            at += length;
            continue;
        }
        has_number |= ahead[0].is_number();
        kept.push(if is_constructor(ahead) {
            Token { sort: Sort::Word(Meaning::Filler), ..ahead[0] }
        } else {
            ahead[0]
        });
        at += 1 + index(ahead).unwrap_or(0);
    }
    kept
}

/// Whether `tokens` start like `BigInt(`, which only wraps its value.
fn is_constructor(tokens: &[Token<'_>]) -> bool {
    let [name, open, ..] = tokens else { return false };
    name.means(Meaning::Prose) && name.text.starts_with(char::is_uppercase) && name.touches(open) && open.is_sign("(")
}

/// The number that a line gives as u0.
pub fn named_seed(line: &str, tokens: &[Token<'_>]) -> Option<u64> {
    (0..tokens.len()).find_map(|at| seed(line, &tokens[at..])).map(|(u0, _)| u0)
}

/// Whether `tokens` end in the name of u0, whose value is then below.
pub fn ends_with_seed_name(tokens: &[Token<'_>]) -> bool {
    let signs = tokens.iter().rev().take_while(|token| matches!(token.sort, Sort::Sign(_))).count();
    let tokens = &tokens[..tokens.len() - signs];
    (1..=tokens.len().min(4)).any(|length| seed_name(&tokens[tokens.len() - length..]) == Some(length))
}

/// `u0`, `u_0`, `u(0)`, `u₀` or `graine`.
fn seed_name(tokens: &[Token<'_>]) -> Option<usize> {
    match tokens {
        [name, ..] if name.means(Meaning::Seed) => Some(1),
        [u, rest @ ..] if u.is_among(&["u"]) => {
            let signs = rest.iter().take(2).take_while(|sign| sign.is_sign("_([{")).count();
            let zero = rest.get(signs).filter(|zero| zero.text == "0")?;
            let is_name = signs > 0 || u.touches(zero) || rest.get(1).is_some_and(Token::is_assignment);
            is_name.then_some(signs + 2)
        }
        _ => None,
    }
}

fn seed(line: &str, tokens: &[Token<'_>]) -> Option<(u64, usize)> {
    let name = seed_name(tokens)?;
    let is_link = |token: &&Token<'_>| token.is_sign(":=→)]}\"*_$,;|(-…") || token.means(Meaning::Filler);
    let start = name + tokens[name..].iter().take(8).take_while(is_link).count();
    let (u0, length) = grouped_number(line, &tokens[start..])?;
    let end = start + length;
    match &tokens[end - 1..] {
        [digits, letter, ..] if letter.is_word() && letter.text.len() == 1 && digits.touches(letter) => {
            letter.is_among(&["l", "u"]).then_some((u0, end + 1))
        }
        [_, point, zero, ..] if point.is_sign(".") && point.touches(zero) && zero.text == "0" => Some((u0, end + 2)),
        _ => Some((u0, end)),
    }
}

/// `N = 100`, `n ≤ 10⁴` or `d = 10`, where that is what one of `tasks` says.
fn parameter(line: &str, tokens: &[Token<'_>], tasks: &[Task], follows_number: bool) -> Option<usize> {
    let [name, relation, rest @ ..] = tokens else { return None };
    if !name.is_word() || !relation.is_sign("=:≤") {
        return None;
    }
    let is_given = |task: &Task, number: u64| match name.text {
        // After the count, this is the least n.
        "n" if task.kind == Kind::ForcedWins && follows_number && !relation.is_sign("≤") => false,
        "n" | "N" => number == task.n,
        "d" | "l" | "L" | "ℓ" if task.kind == Kind::NormalCodes => {
            Task::NORMAL_LENGTHS.iter().any(|length| number == u64::from(length.get()))
        }
        "d" | "l" | "L" | "ℓ" => number == u64::from(task.pieces.get()),
        _ => false,
    };
    let (_, length) = numbers(line, rest).find(|&(number, _)| tasks.iter().any(|task| is_given(task, number)))?;
    Some(2 + length)
}

/// `sur 101` or `/101` after a count, where that is how many n there are.
fn range(line: &str, tokens: &[Token<'_>], tasks: &[Task]) -> Option<usize> {
    let (first, rest) = tokens.split_first()?;
    let is_word = first.is_among(&["sur", "parmi", "of", "among"]);
    // A slash may also separate numbers, so only one number must be wanted.
    let is_fraction = first.is_sign("/") && matches!(tasks, [task] if !task.kind.solves());
    if !is_word && !is_fraction {
        return None;
    }
    let article = rest.iter().take(1).filter(|word| word.is_among(&["les", "the"])).count();
    let is_size = |task: &Task, number: u64| number.checked_sub(1) == Some(task.n) || (is_word && number == task.n);
    let is_given = |&(number, _): &(u64, usize)| tasks.iter().any(|task| task.kind.counts() && is_size(task, number));
    numbers(line, &rest[article..]).find(is_given).map(|(_, length)| 1 + article + length)
}

/// `42 compris` or `including n = 42` after the count of question 11.
fn reference(tokens: &[Token<'_>], tasks: &[Task]) -> Option<usize> {
    let includes = |word: &Token<'_>| word.is_among(&["compris", "inclus", "dont", "avec", "included", "including"]);
    let is_reference = |number: &Token<'_>| number.number() == Some(Task::REFERENCE_N);
    match tokens {
        _ if !tasks.iter().any(|task| task.kind == Kind::Equivalents) => None,
        [one, other, ..] if (is_reference(one) && includes(other)) || (includes(one) && is_reference(other)) => Some(2),
        [word, _, equals, number, ..] if includes(word) && equals.is_sign("=") && is_reference(number) => Some(4),
        _ => None,
    }
}

/// `mod 10000`.
fn modulus(line: &str, tokens: &[Token<'_>]) -> Option<usize> {
    let (_, rest) = tokens.split_first().filter(|(first, _)| first.is_among(&["mod", "modulo", "%"]))?;
    let (_, length) = numbers(line, rest).find(|&(number, _)| u128::from(number) == Task::MODULUS)?;
    Some(1 + length)
}

/// Each number that `tokens` could start with, and how many tokens it takes, the longest first.
fn numbers(line: &str, tokens: &[Token<'_>]) -> impl Iterator<Item = (u64, usize)> {
    let power = match tokens {
        [ten, hat, exponent, ..] if ten.text == "10" && hat.is_sign("^") => exponent.text.parse().ok().zip(Some(3)),
        [ten, exponent, ..] if ten.text == "10" => {
            (2..).zip(["²", "³", "⁴", "⁵"]).find(|&(_, raised)| raised == exponent.text).map(|(power, _)| (power, 2))
        }
        _ => None,
    };
    let power = power.and_then(|(power, length)| Some((10_u64.checked_pow(power)?, length)));
    power.into_iter().chain((1..=tokens.len().min(3)).rev().filter_map(|end| grouped_number(line, &tokens[..end])))
}

/// `v(2, 15)`, `s(γ(30, 1))` or `C(15)`.
fn call(tokens: &[Token<'_>]) -> Option<usize> {
    let [name, open, ..] = tokens else { return None };
    let is_function = name.is_among(&FUNCTIONS) || name.text == "C";
    if !is_function || !open.is_sign("([") || !(name.touches(open) || name.text == "In") {
        return None;
    }
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(1) {
        if token.is_sign("([") {
            depth += 1;
        } else if token.is_sign(")]") {
            depth -= 1;
        }
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

/// What follows the word in `int64`, `p3` or `u_2`. But `P13` with no value after it is a piece, and `0b11` binary.
fn index(tokens: &[Token<'_>]) -> Option<usize> {
    let (word, rest) = tokens.split_first().filter(|(word, _)| word.is_word() && word.text != "b")?;
    let length = if rest.first()?.is_sign("_") { 2 } else { 1 };
    let digits = rest.get(length - 1).filter(|digits| digits.is_number())?;
    let is_attached = digits.start == word.end() + length - 1;
    let is_piece = word.text == "P" && !rest.get(length).is_some_and(Token::is_assignment);
    (is_attached && !is_piece).then_some(length)
}
