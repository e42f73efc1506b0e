//! What can be told of a wrong answer without replaying anything.

use super::evidence;
use super::questions::Questions;
use super::script::Script;
use crate::exam::{Answer, Function, Item, Kind, Part, Question, Task};
use crate::language::{Text, text};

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

/// Where to look for the fault in `part`, if all before it is right.
pub(super) fn suspects(script: &Script<'_>, part: Part) -> Vec<Function> {
    use Function::{Count, G, Gamma, H, Pi, S, U, V, Won};
    let question = part.question();
    if is_vindicated(script, question) && question.kind() != Kind::BottomRows {
        return if question.kind().solves() { vec![G, Count] } else { vec![Count] };
    }
    let has_right_total =
        script.given(part).is_some_and(|given| evidence::has_same_total(given, script.sheet.answer(part)));
    let is_u_wrong = |part| agreement(script, part).first() == Some(&false);
    let own: &[Function] = match question.kind() {
        Kind::Terms if question.parts().into_iter().any(is_u_wrong) => &[U],
        Kind::Terms => &[V],
        // Question 1 shows v only for d = 15.
        Kind::Corners => &[V, Pi, Gamma],
        Kind::BottomRows | Kind::Stop => &[Gamma, Won, Count],
        Kind::WonBoards => &[Won, Count],
        Kind::Values if has_right_total => &[G, Count],
        Kind::ForcedWins | Kind::Values => &[Won, G, Count],
        Kind::Code => &[Gamma, S],
        Kind::NormalCodes => &[S, H],
        Kind::Equivalents => &[H, Count],
    };
    // A function is cleared by the question that tests it best, and suspect until that one is answered.
    let is_right = |number| Question::new(number).is_some_and(|question| script.is_right(question));
    let is_cleared = |function: &Function| match function {
        Gamma => is_right(8) || (question.kind() == Kind::Code && is_right(3) && is_right(7)),
        Won => is_right(4) && is_right(5),
        S => is_right(8),
        _ => false,
    };
    let generator_is_untested = question.number() > 2 && ![2, 4, 8].into_iter().any(is_right);
    let untested = if generator_is_untested { &[U, V, Pi, Gamma][..] } else { &[] };
    let mut suspects: Vec<Function> = untested.iter().chain(own).copied().filter(|one| !is_cleared(one)).collect();
    suspects.dedup();
    suspects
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
        (Kind::Values, _) if evidence::has_same_total(script.given(part)?, script.sheet.answer(part)) => {
            text!("component-total")
        }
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

/// Whether `part` looks like the work of a table that stores bounds as values: only the question with a table is
/// wrong, and only by a few positions.
pub(super) fn suggests_bounds(script: &Script<'_>, part: Part) -> bool {
    let is_close =
        |part| script.given(part).is_none_or(|given| evidence::is_slightly_off(given, script.sheet.answer(part)));
    part.question().number() == 9 && part.question().parts().into_iter().all(is_close)
}
