//! Names that tell which of an answer's numbers is which: `v = 0, u = 259`, `6 wins`, `C(15)`.
//!
//! If each number is named, they may come in any order. Otherwise the names must bear out the sheet's order.

use super::roles::Role;
use super::shape::{Group, Unreadable};
use super::words::{AND, COUNT, DRAW, LEAST, LOSS, WIN, WON};
use crate::exam::{Answer, Kind};
use crate::notation::lexer::Token;

/// The initials of loss, draw and win. A D is either of the first two.
const INITIALS: [[&str; 3]; 4] = [["d", "n", "v"], ["p", "n", "g"], ["p", "n", "v"], ["l", "d", "w"]];

struct Name {
    /// The rank of what it names, in the sheet's order.
    rank: usize,
    /// The index of the group that it stands beside, if any.
    beside: Option<usize>,
}

/// `answer`, which was read from `groups` from left to right, in the sheet's order.
pub fn in_order(
    answer: Answer,
    kind: Kind,
    tokens: &[Token<'_>],
    roles: &[Role],
    groups: &[Group<'_>],
) -> Result<Answer, Unreadable> {
    let width = kind.width();
    if matches!(kind, Kind::Corners | Kind::Stop) && has_pieces_out_of_order(tokens, roles, groups) {
        return Err(Unreadable::Names(kind));
    }
    let names = names(kind, tokens, roles, groups);
    let last = &names[names.len().saturating_sub(width)..];
    let places: Option<Vec<usize>> = (0..width).map(|rank| last.iter().position(|name| name.rank == rank)).collect();
    if let Some(places) = places.filter(|_| answer.items().len() == width) {
        return Ok(rearranged(answer, &places));
    }
    let is_in_place = |name: &Name| match name.beside {
        Some(place) if groups.len() == width => place == name.rank,
        Some(place) => (place == 0) == (name.rank == 0),
        None => true,
    };
    let is_named = |group: &&Group<'_>| group.gap.trim_end().ends_with(['=', ':']);
    let has_unknown_names = kind == Kind::Values && names.len() < 2 && groups.iter().filter(is_named).count() >= width;
    if names.iter().all(is_in_place) && !has_unknown_names { Ok(answer) } else { Err(Unreadable::Names(kind)) }
}

/// `p0 = 1, p1 = 0, …`, or `piece 11, 14 moves`.
fn has_pieces_out_of_order(tokens: &[Token<'_>], roles: &[Role], groups: &[Group<'_>]) -> bool {
    let names_a_bit = |&at: &usize| tokens[at - 1].text == "p" && tokens[at].is_digits() && roles[at] == Role::Name;
    match groups {
        [first, _] => {
            first.piece.is_none()
                && first.digits.len() <= 2
                && tokens.last().is_some_and(|last| last.is_among("coups moves"))
        }
        _ => groups.len() > 4 && (1..tokens.len()).find(names_a_bit).is_some_and(|at| tokens[at].text != "3"),
    }
}

fn rearranged(answer: Answer, places: &[usize]) -> Answer {
    match (answer, places) {
        (Answer::Triple(numbers), &[a, b, c]) => Answer::Triple([numbers[a], numbers[b], numbers[c]]),
        (Answer::Pair([v, u]), [1, 0]) => Answer::Pair([u, v]),
        (Answer::Pieces([last, first]), [1, 0]) => Answer::Pieces([first, last]),
        (Answer::CountAndLeast(least, Some(count)), [1, 0]) => Answer::CountAndLeast(count, Some(least)),
        _ => answer,
    }
}

/// The first name between two numbers or separators, so that "the least n of these positions" names only the least n.
fn names(kind: Kind, tokens: &[Token<'_>], roles: &[Role], groups: &[Group<'_>]) -> Vec<Name> {
    let group_at = |token: &Token<'_>| groups.iter().position(|group| group.start == token.start);
    let is_stop = |token: &&Token<'_>| group_at(token).is_some() || token.is_sign(",;") || token.is_among(AND);
    let mut names: Vec<Name> = Vec::new();
    let mut is_named = false;
    for (at, token) in tokens.iter().enumerate() {
        if is_stop(&token) {
            is_named = false;
        } else if !is_named && let Some(rank) = rank(kind, tokens, at, roles[at]) {
            let next = tokens[at..].iter().find(is_stop).and_then(group_at);
            // A count of 0 has no least n, whatever is said of it afterwards.
            let previous = tokens[..at].iter().rfind(is_stop).and_then(group_at).filter(|_| groups.len() > 1);
            names.push(Name { rank, beside: next.or(previous) });
            is_named = true;
        }
    }
    names.dedup_by_key(|name| name.rank);
    names
}

/// The rank of what the token `at` names, if it names anything.
fn rank(kind: Kind, tokens: &[Token<'_>], at: usize, role: Role) -> Option<usize> {
    let token = &tokens[at];
    let before = &tokens[..at];
    let among = |lists: &[&str]| lists.iter().position(|words| token.is_among(words));
    let key = Some(token.text).filter(|_| token.is_digits() && matches!(role, Role::Name | Role::Key));
    let has = |words: &str| tokens.iter().any(|token| token.is_among(words));
    match kind {
        _ if role == Role::Ignored || before.last().is_some_and(|word| word.is_among("non not")) => None,
        Kind::Terms => among(&["u", "v"]).filter(|_| !token.is_attached() || !tokens[at - 1].is_digits()),
        Kind::Corners if before.iter().rev().take(2).any(|word| word.is_among("p")) => None,
        Kind::Corners => match (key?, before) {
            ("0", _) => Some(0),
            ("15", _) => Some(1),
            ("3", [.., open]) if open.is_sign("(,") => Some(1),
            _ => None,
        },
        Kind::ForcedWins if token.text == "n" && role == Role::Name && !has(LEAST) => Some(1),
        Kind::ForcedWins => among(&[COUNT, LEAST]),
        Kind::Values => match key {
            Some("1") => Some(if before.last().is_some_and(|sign| sign.is_sign("-")) { 0 } else { 2 }),
            Some("0") => Some(1),
            _ if token.is_among(WON) => Some(2),
            _ => {
                among(&[LOSS, DRAW, WIN]).or_else(|| among(INITIALS.iter().find(|three| three.map(has) == [true; 3])?))
            }
        },
        Kind::NormalCodes => ["1", "6", "15"].iter().position(|&length| Some(length) == key),
        _ => None,
    }
}
