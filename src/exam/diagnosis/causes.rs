//! What can be told of a wrong answer without replaying anything.

use super::evidence;
use super::questions::Questions;
use super::script::Script;
use crate::exam::{Answer, Function, Item, Kind, Part, Question, Task};
use crate::language::{Text, text};

/// A count of so many games is not right by chance.
const MANY_GAMES: u64 = 1000;

/// The questions that build on what `question` brings in, and those of them that would surely show a fault in it.
fn dependants(question: Question) -> (Questions, Questions) {
    let (all, witnesses): (&[u8], &[u8]) = match question.number() {
        1 => (&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11], &[4, 9]),
        2 => (&[3, 4, 5, 6, 7, 8, 9, 10, 11], &[8]),
        3 => (&[4, 5, 6, 7, 9], &[4, 7, 9]),
        4 => (&[5, 6, 7, 9], &[7, 9]),
        5 => (&[6, 7, 9], &[7, 9]),
        6 => (&[7, 9], &[7]),
        7 => (&[9], &[]),
        8 => (&[9, 10, 11], &[10]),
        10 => (&[11], &[]),
        _ => (&[], &[]),
    };
    (Questions::of(all), Questions::of(witnesses))
}

/// Whether later answers show that the functions which `question` brings in are sound.
fn is_vindicated(script: &Script<'_>, question: Question) -> bool {
    dependants(question).1.quickest_first().any(|witness| script.is_right(witness))
}

/// Whether the fault that spoils `earlier` may be all that is wrong with `later`.
pub(super) fn may_spoil(script: &Script<'_>, earlier: Question, later: Question) -> bool {
    dependants(earlier).0.contains(later) && !is_vindicated(script, earlier)
}

/// Every function whose fault could give the answer to `part`, and that no other answer clears.
pub(super) fn suspects(script: &Script<'_>, part: Part) -> Vec<Function> {
    let task = script.task(part);
    let is_right = |number| Question::new(number).is_some_and(|question| script.is_right(question));
    let is_wrong = |number| Question::new(number).is_some_and(|question| script.has_wrong_part(question));
    let witnesses: Vec<Task> = witnesses(script).collect();
    let is_dealt = witnesses.iter().any(|witness| witness.n >= task.n);
    // Only these deal many boards with empty cells.
    let has_unfinished_games = witnesses.iter().any(|witness| witness.kind == Kind::Values);
    let is_cleared = |function| match function {
        Function::U => last_term_seen(script) >= last_term(task),
        Function::V | Function::Pi => is_dealt && task.kind != Kind::Terms,
        Function::Gamma if task.kind.counts() && task.pieces.get() < 16 => is_dealt && has_unfinished_games,
        // Question 8 alone tells a board from its mirror images.
        Function::Gamma => is_dealt && is_right(8),
        Function::Won => is_right(4) && (has_unfinished_games || task.kind == Kind::BottomRows),
        Function::S => is_right(8),
        Function::G | Function::H | Function::Count => false,
    };
    let used = Function::TESTED.into_iter().chain([Function::Count]);
    // A table, keyed by s, may serve before question 9.
    let is_used = |function| {
        Questions::using(function).contains(part.question())
            || function == Function::S && task.kind.solves() && is_wrong(8)
    };
    used.filter(|&function| is_used(function) && !is_cleared(function)).collect()
}

/// The tasks whose answers show, beyond chance, that their games are dealt right.
fn witnesses(script: &Script<'_>) -> impl Iterator<Item = Task> {
    let is_sound = |part| script.is_answered_right(part) || has_right_total(script, part);
    let is_witness = move |&part: &Part| match script.task(part).kind {
        Kind::Terms | Kind::Stop | Kind::ForcedWins | Kind::Equivalents => false,
        kind if kind.counts() && script.task(part).n >= MANY_GAMES => is_sound(part),
        _ => part.question().parts().into_iter().all(is_sound),
    };
    Part::all().filter(is_witness).map(|part| script.task(part))
}

fn has_right_total(script: &Script<'_>, part: Part) -> bool {
    let is_same = |given| evidence::has_same_total(given, script.sheet.answer(part));
    part.question().kind() == Kind::Values && script.given(part).is_some_and(is_same)
}

/// The index of the farthest term of u that `task` reads.
const fn last_term(task: Task) -> u64 {
    match task.kind {
        Kind::Terms => 16 * task.n + 15,
        _ => 32 * task.n + 31,
    }
}

/// The index of the farthest term of u that the sheet shows to be right.
fn last_term_seen(script: &Script<'_>) -> u64 {
    let terms = Part::all().filter(|part| part.question().kind() == Kind::Terms);
    let printed = terms.filter_map(|part| match agreement(script, part)[..] {
        [true, true] => Some(last_term(script.task(part))),
        [true, false] => Some(script.task(part).n),
        _ => None,
    });
    printed.chain(witnesses(script).map(last_term)).max().unwrap_or_default()
}

/// A fault that fits the wrong answer to `part`, and that no replay can try.
pub(super) fn suggestion(script: &Script<'_>, part: Part) -> Option<Text> {
    let (seen, needed) = (last_term_seen(script), last_term(script.task(part)));
    let mut others = part.question().parts().into_iter().filter(|&other| other != part);
    if seen < needed && others.all(|other| script.is_answered_right(other)) {
        return Some(text!("hint-far", n = Text::verbatim(needed)));
    }
    (part.question().number() == 9 && has_right_total(script, part)).then(|| text!("hint-table"))
}

/// Why no u0 could give the answer to `part`, if none could.
pub(super) fn impossibility(script: &Script<'_>, part: Part) -> Option<Text> {
    let Task { kind, n, .. } = script.task(part);
    let too_many = |count: u128| {
        let positions = Text::verbatim(n + 1);
        (count > u128::from(n) + 1)
            .then(|| text!("impossible-count", count = Text::verbatim(count), positions = positions))
    };
    let too_large = |numbers: &[u64]| {
        numbers.iter().any(|&number| u128::from(number) >= Task::MODULUS).then(|| text!("impossible-remainder"))
    };
    match script.given(part)? {
        Answer::Number(0) if kind == Kind::Equivalents && n >= Task::REFERENCE_N => Some(text!("impossible-alone")),
        Answer::Number(count) if kind.counts() => too_many(count.into()),
        Answer::Number(remainder) => too_large(&[remainder]),
        Answer::Triple(counts) if kind.counts() => too_many(counts.map(u128::from).iter().sum()),
        Answer::Triple(remainders) => too_large(&remainders),
        Answer::Pair([u, v]) => too_large(&[u]).or((v > 15).then(|| text!("impossible-v"))),
        Answer::Pieces([one, other]) => (one == other).then(|| text!("impossible-twins")),
        Answer::Stop(length, _) => (!(4..=16).contains(&length)).then(|| text!("impossible-length")),
        Answer::CountAndLeast(count, least) => {
            too_many(count.into()).or((least > Some(n)).then(|| text!("impossible-least")))
        }
    }
}

/// For each item of the answer to `part`, whether it is right.
fn agreement(script: &Script<'_>, part: Part) -> Vec<bool> {
    let right: Vec<Item> = script.sheet.answer(part).items();
    let given = script.given(part).map(Answer::items).unwrap_or_default();
    given.iter().enumerate().map(|(place, item)| right.get(place) == Some(item)).collect()
}

/// Which component of the wrong answer to `part` is right, if any is.
pub(super) fn right_component(script: &Script<'_>, part: Part) -> Option<Text> {
    let agreement = agreement(script, part);
    Some(match (part.question().kind(), agreement.as_slice()) {
        (Kind::Terms, [true, false]) => text!("component-u"),
        (Kind::Terms, [false, true]) => text!("component-v"),
        (Kind::Corners, [true, false]) => text!("component-first-corner"),
        (Kind::Corners, [false, true]) => text!("component-second-corner"),
        (Kind::Stop, [true, false]) => text!("component-length"),
        (Kind::Stop, [false, true]) => text!("component-last-piece"),
        (Kind::ForcedWins, [true, false]) => text!("component-count"),
        (Kind::ForcedWins, [false, true]) => text!("component-least"),
        (Kind::Values, _) if has_right_total(script, part) => text!("component-total"),
        (Kind::Values, _) => text!("component-other-total"),
        (Kind::NormalCodes, _) if agreement.contains(&true) => {
            let lengths = |wanted| {
                let lengths = Task::NORMAL_LENGTHS.into_iter().zip(&agreement).filter(|&(_, &agrees)| agrees == wanted);
                Text::conjunction(lengths.map(|(length, _)| Text::verbatim(length)))
            };
            text!("component-lengths", right = lengths(true), wrong = lengths(false))
        }
        _ => return None,
    })
}
