//! Which tokens of an answer are its values, and which are names, parameters, remarks and timings.

use super::words::{self, AND, is_unknown};
use crate::exam::Kind;
use crate::notation::lexer::{Token, grouped_number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Value,
    /// What `=`, `:` or an arrow follows: `u(2) mod 10000`, `int * int`, `N = 100`.
    Name,
    /// A name that is only a number, as in `14 → 0011`. It is a value if the answer lacks one.
    Key,
    /// A parameter, or a remark in brackets. It is a value if the answer lacks one.
    Aside,
    /// A timing, or the number of positions that a count is out of.
    Ignored,
}

pub struct Roles {
    /// For each token.
    pub of: Vec<Role>,
    /// The 101 of `31 sur 101`.
    pub out_of: Option<u64>,
}

pub fn roles(kind: Kind, tokens: &[Token<'_>]) -> Roles {
    let role = |is_timing| if is_timing { Role::Ignored } else { Role::Value };
    let mut roles = Roles { of: words::timings(tokens).into_iter().map(role).collect(), out_of: None };
    roles.find_out_of(kind, tokens);
    roles.find_names(tokens);
    roles.find_parameters(kind, tokens);
    roles.find_remarks(tokens);
    roles
}

impl Roles {
    fn set_aside(&mut self, from: usize, to: usize) {
        self.of[from..to].iter_mut().filter(|role| **role == Role::Value).for_each(|role| *role = Role::Aside);
    }

    fn find_out_of(&mut self, kind: Kind, tokens: &[Token<'_>]) {
        let announces = |token: &Token<'_>| token.is_among("sur of parmi") || kind.width() == 1 && token.is_sign("/");
        let first = tokens.iter().position(Token::is_digits).filter(|_| kind.counts()).unwrap_or(tokens.len());
        for at in (first..tokens.len()).filter(|&at| announces(&tokens[at])) {
            let value = at + 1 + usize::from(tokens.get(at + 1).is_some_and(|word| word.is_among("les the")));
            if let Some((number, length)) = grouped_number(&tokens[value..]) {
                self.of[at..value + length].fill(Role::Ignored);
                self.out_of = Some(number);
            }
        }
    }

    fn find_names(&mut self, tokens: &[Token<'_>]) {
        let is_value = |at: usize| self.of[at] == Role::Value && (tokens[at].is_digits() || is_truth(&tokens[at]));
        let last_value = (0..tokens.len()).rfind(|&at| is_value(at)).unwrap_or(0);
        let opens_with_word = tokens.iter().find(|token| !token.is_sign("([{\"*")).is_some_and(Token::is_word);
        // A statement of the question may end in a colon or a question mark, with its answer on the next line.
        let is_statement = tokens.first().is_some_and(is_unknown);
        let ends_name = |&at: &usize| match &tokens[at] {
            sign if sign.is_assignment() => at < last_value || opens_with_word && at + 1 == tokens.len(),
            sign => sign.is_sign("?") && is_statement,
        };
        let signs: Vec<usize> = (0..tokens.len()).filter(|&at| self.of[at] == Role::Value).filter(ends_name).collect();
        for &sign in &signs {
            let start = if tokens[sign].is_sign("?") { 0 } else { name_start(&tokens[..sign]) };
            let follows_name = start > 0 && tokens[start - 1].is_assignment();
            let is_key = matches!(&tokens[start..sign], [key] if key.is_digits()) && !follows_name;
            self.of[start..sign].fill(if is_key { Role::Key } else { Role::Name });
            self.of[sign] = Role::Name;
        }
        if let Some(&first) = signs.first().filter(|_| opens_with_word) {
            self.set_aside(0, first);
        }
    }

    /// `N = 100`, `d = 11`.
    fn find_parameters(&mut self, kind: Kind, tokens: &[Token<'_>]) {
        let symbols = match kind.pieces_symbol() {
            Some("d") => "n d",
            Some(_) => "n l",
            None => "n",
        };
        for at in 2..tokens.len() {
            let symbol = &tokens[at - 2];
            if symbol.is_among(symbols)
                && tokens[at - 1].is_sign("=")
                && let Some((_, length)) = grouped_number(&tokens[at..])
            {
                self.set_aside(at, at + if symbol.is_among("n") { length } else { 1 });
            }
        }
    }

    /// Brackets that hold a word, after a value: `31 (42 compris)`.
    fn find_remarks(&mut self, tokens: &[Token<'_>]) {
        let Some(first) = (0..tokens.len()).find(|&at| self.of[at] == Role::Value && tokens[at].is_digits()) else {
            return;
        };
        for close in (first..tokens.len()).filter(|&at| tokens[at].is_sign(")]")) {
            let Some(open) = opening(&tokens[..=close]).filter(|&open| open > first) else { continue };
            let is_remark = |word: &Token<'_>| word.is_word() && !is_truth(word) && !word.is_among(words::TYPES);
            if !is_call(tokens, open) && tokens[open..close].iter().any(is_remark) {
                self.set_aside(open, close);
            }
        }
    }
}

pub fn is_truth(token: &Token<'_>) -> bool {
    token.is_among("true false")
}

/// Where the name that ends `tokens` starts. It goes back to a separator, or to the value before it.
fn name_start(tokens: &[Token<'_>]) -> usize {
    let end = tokens.iter().rposition(|token| !token.is_sign("\"")).map_or(0, |last| last + 1);
    let mut start = end;
    while let Some(last) = start.checked_sub(1) {
        let token = &tokens[last];
        start = if token.is_digits() {
            let is_operand = |before: &Token<'_>| before.is_sign("%+*^≤<_") || before.is_among("mod modulo");
            let is_bound = last > 0 && (is_operand(&tokens[last - 1]) || is_call(tokens, last));
            if start == end || is_bound { last } else { break }
        } else if token.is_sign(")]}") {
            match opening(&tokens[..start]) {
                Some(open) if start == end || is_call(tokens, open) => open,
                Some(open) if tokens[open..start].iter().any(Token::is_word) => open,
                _ => break,
            }
        } else if token.is_sign(",;/|([{") || token.is_assignment() || token.is_among(AND) {
            break;
        } else {
            last
        };
    }
    start
}

/// Whether the token `at` is attached to a word or a call before it.
fn is_call(tokens: &[Token<'_>], at: usize) -> bool {
    let is_callee = |before: &Token<'_>| before.is_word() || before.is_digits() || before.is_sign(")]");
    at > 0 && tokens[at].is_attached() && is_callee(&tokens[at - 1])
}

/// The bracket that the last of `tokens` closes.
fn opening(tokens: &[Token<'_>]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        depth += i32::from(token.is_sign(")]}")) - i32::from(token.is_sign("([{"));
        depth == 0
    })
}
