//! Names that tell which of an answer's numbers is which: `v = 0, u = 259`, `6 wins`, `C(15)`.
//!
//! If each number is named, they may come in any order. Otherwise the names must bear out the sheet's order.

use super::shape::{Unreadable, count_and_least};
use super::token::{Sort, Token, tokens};
use super::vocabulary::Meaning;
use crate::exam::{Answer, Kind};
use crate::game::Value;

const COUNT: [&str; 10] =
    ["nombre", "nb", "count", "total", "compte", "compteur", "cpt", "number", "position", "positions"];
const LEAST: [&str; 11] =
    ["min", "mini", "minimum", "least", "smallest", "first", "premier", "première", "petit", "petite", "indice"];
/// The initials of loss, draw and win. A D is either of the first two.
const INITIALS: [[&str; 3]; 4] = [["d", "n", "v"], ["p", "n", "g"], ["p", "n", "v"], ["l", "d", "w"]];

/// A name, and the rank in the sheet's order of what it names.
#[derive(Clone, Copy)]
struct Name {
    rank: usize,
    /// Its place in the text, in bytes.
    start: usize,
}

/// `answer`, which was read from the `kept` tokens of `text` from left to right, in the sheet's order.
pub fn in_order(answer: Answer, kind: Kind, text: &str, kept: &[Token<'_>]) -> Result<Answer, Unreadable> {
    let width = answer.items().len();
    if width == 1 || kind == Kind::Stop {
        return Ok(answer);
    }
    let names = names(kind, text, kept);
    let last = &names[names.len().saturating_sub(width)..];
    let places: Option<Vec<usize>> = (0..width).map(|rank| last.iter().position(|name| name.rank == rank)).collect();
    if let Some(places) = places {
        return Ok(rearranged(answer, &places));
    }
    // "Won" alone describes the positions that are left out.
    let is_won = |name: &&Name| kept.iter().any(|word| word.start == name.start && word.means(Meaning::Won));
    let names: Vec<&Name> = names.iter().filter(|name| !is_won(name)).collect();
    let named = kept.windows(3).filter(|run| run[0].is_word() && run[1].is_assignment() && run[2].is_number()).count();
    let has_unknown_names = kind != Kind::Corners && named >= width && names.len() + 1 < width;
    let is_borne_out = !has_unknown_names && names.iter().all(|name| name.is_in_place(width, kept));
    if is_borne_out { Ok(answer) } else { Err(Unreadable::Names(kind)) }
}

/// Whether the names in `text`, which holds three answers, keep to the sheet's order.
pub fn are_in_order(kind: Kind, text: &str, kept: &[Token<'_>]) -> bool {
    let names = names(kind, text, kept);
    let width = if matches!(kind, Kind::Values | Kind::NormalCodes) { 3 } else { 2 };
    names.len() < 2 || names.iter().enumerate().all(|(at, name)| name.rank == at % width)
}

impl Name {
    /// Whether the number that it stands beside, if any, could be the one of its rank.
    fn is_in_place(self, width: usize, kept: &[Token<'_>]) -> bool {
        let (before, after) = kept.split_at(kept.partition_point(|token| token.start < self.start));
        let count = |tokens: &[Token<'_>]| tokens.iter().filter(|token| token.is_number()).count();
        let stops = |token: &&Token<'_>| token.is_number() || token.is_sign(",;)") || token.is_among(&["et", "and"]);
        let follows = before.iter().rfind(stops).is_some_and(Token::is_number);
        let leads = after.iter().find(stops).is_some_and(Token::is_number);
        let fits_last = count(before) > self.rank && count(after) + self.rank + 1 >= width;
        let fits_next = count(before) >= self.rank && count(after) + self.rank >= width;
        (follows && fits_last) || (leads && fits_next) || (!follows && !leads)
    }
}

fn rearranged(answer: Answer, places: &[usize]) -> Answer {
    match (answer, places) {
        (Answer::Triple(numbers), &[a, b, c]) => Answer::Triple([numbers[a], numbers[b], numbers[c]]),
        (Answer::Pair([v, u]), [1, 0]) => Answer::Pair([u, v]),
        (Answer::Pieces([last, first]), [1, 0]) => Answer::Pieces([first, last]),
        (Answer::CountAndLeast(least, Some(count)), [1, 0]) => count_and_least(count, least),
        _ => answer,
    }
}

fn names(kind: Kind, text: &str, kept: &[Token<'_>]) -> Vec<Name> {
    let mut names = match kind {
        Kind::Values => outcomes(kept),
        Kind::ForcedWins => count_or_least(kept),
        _ => {
            let all = tokens(text);
            let name = |at: usize| Some(Name { rank: formula_rank(kind, &all, at, kept)?, start: all[at].start });
            (0..all.len()).filter_map(name).collect()
        }
    };
    names.dedup_by_key(|name| name.rank);
    names
}

fn outcomes(kept: &[Token<'_>]) -> Vec<Name> {
    let initials = INITIALS.iter().find(|three| three.iter().all(|&one| kept.iter().any(|word| word.is_among(&[one]))));
    let rank = |word: &Token<'_>| match word.sort {
        Sort::Word(Meaning::Outcome(value)) => Value::ALL.iter().position(|&other| other == value),
        Sort::Word(Meaning::Won) => Some(2),
        _ => initials?.iter().position(|&initial| word.is_among(&[initial])),
    };
    kept.iter().filter_map(|word| Some(Name { rank: rank(word)?, start: word.start })).collect()
}

/// The first name of each clause, so that "the least n of these positions" names only the least n.
fn count_or_least(kept: &[Token<'_>]) -> Vec<Name> {
    let says_least = kept.iter().any(|word| word.is_among(&LEAST));
    let mut names = Vec::new();
    let mut is_named = false;
    for (at, token) in kept.iter().enumerate() {
        let next = kept[at + 1..].iter().take(2).find(|next| !next.is_sign("\""));
        let gives_n = token.text == "n" && next.is_some_and(Token::is_assignment);
        let is_least = token.is_among(&LEAST) || (gives_n && !says_least);
        if token.is_number() || token.is_sign(",;") || token.is_among(&["et", "and"]) {
            is_named = false;
        } else if !is_named && (is_least || token.is_among(&COUNT)) {
            names.push(Name { rank: usize::from(is_least), start: token.start });
            is_named = true;
        }
    }
    names
}

/// What the token `at` names, in a question whose names are symbols: u or v, a corner, or a value of ℓ.
fn formula_rank(kind: Kind, all: &[Token<'_>], at: usize, kept: &[Token<'_>]) -> Option<usize> {
    let token = &all[at];
    let is_figure = |token: &Token<'_>| kept.iter().any(|kept| kept.start == token.start && kept.is_number());
    let rank_among = |names: &[&str], token: &Token<'_>| names.iter().position(|&name| token.is_among(&[name]));
    let index = all[at + 1..].iter().take(3).find(|token| !token.is_sign("_([{"));
    match (kind, &all[at + 1..]) {
        (Kind::Terms, _) => {
            let is_suffix = all[..at].last().is_some_and(|number| number.is_number() && number.touches(token));
            let is_seed = index.is_some_and(|index| index.text == "0" && !is_figure(index));
            rank_among(&["u", "v"], token).filter(|_| !is_suffix && !is_seed)
        }
        (Kind::Corners, _) if token.is_among(&["c"]) => rank_among(&["0", "15"], index.filter(|k| !is_figure(k))?),
        (Kind::Corners, [_, j, close, ..]) if token.text == j.text && close.is_sign(")") && !is_figure(j) => {
            rank_among(&["0", "3"], token)
        }
        (Kind::NormalCodes, [next, rest @ ..]) if !is_figure(token) && !next.is_word() && !next.is_sign(".") => {
            rank_among(&["1", "6", "15"], token).filter(|_| is_figure(next) || rest.iter().any(is_figure))
        }
        _ => None,
    }
}
