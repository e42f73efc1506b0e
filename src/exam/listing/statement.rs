//! What one line of a program's output says, or one item of a list.

use super::datum::{Datum, data};
use crate::exam::grammar::{Formulas, Meaning, Sort, Token, without_asides, without_positions};
use crate::exam::{Observation, Task};

#[derive(Debug)]
pub(super) enum Statement {
    /// An n and its value.
    Row(u64, Observation),
    /// Numbers or values, and nothing to say which is what.
    Bare(Vec<Datum>),
    /// Numbers with a word such as "total".
    Total,
    /// Words, with or without numbers.
    Title,
    /// It starts with a number, and makes no sense.
    Bad,
}

/// What `text` says about `task`.
pub(super) fn read(line: &str, task: Task) -> Statement {
    let text = without_positions(line);
    // With N out of the way, `n = 100` is a row even where N is 100.
    let mut tokens = without_asides(&text, &[Task { n: u64::MAX, ..task }], Formulas::Kept);
    let is_generated = drop_length(&mut tokens, task);
    drop_repeated_n(&mut tokens);
    let (opening, rest) = tokens.split_at(tokens.iter().position(Token::is_number).unwrap_or(tokens.len()));
    let names_n = is_generated || opening.iter().any(|word| word.is_among(&["n", "i"]));
    let is_call = ends_in_call(opening);
    let gives_n = matches!(opening, [.., n, equals] if n.text == "n" && equals.is_assignment());
    let names_count = (has(opening, Meaning::Total) && !gives_n) || (!names_n && opening.iter().any(is_outcome));
    if !rest.is_empty() && (is_about_the_question(opening, rest) || (names_count && !is_call)) {
        return Statement::Total;
    }
    let starts_with_n = names_n || is_call;
    if has(opening, Meaning::Prose) && !starts_with_n {
        return Statement::Title;
    }
    let Some(data) = data(&text, if starts_with_n { rest } else { &tokens }, task) else { return Statement::Bad };
    let is_sentence = rest.is_empty() && opening.iter().any(|word| word.means(Meaning::Filler));
    match data[..] {
        [] => Statement::Title,
        [Datum::Number(n), value] if let Some(value) = value.value(task.kind) => Statement::Row(n, value),
        [Datum::Number(n)] if task.kind.solves() && has_empty_cell(line) => Statement::Row(n, Observation::Won),
        [Datum::Number(n)] if names_n && !task.kind.solves() => Statement::Row(n, Observation::Yes),
        _ if has(&tokens, Meaning::Total) && !names_n => Statement::Total,
        _ if is_sentence => Statement::Title,
        _ if has(&tokens, Meaning::Prose) || names_n => Statement::Bad,
        _ => Statement::Bare(data),
    }
}

fn has(tokens: &[Token<'_>], meaning: Meaning) -> bool {
    tokens.iter().any(|token| token.means(meaning))
}

const fn is_outcome(word: &Token<'_>) -> bool {
    matches!(word.sort, Sort::Word(Meaning::Outcome(_) | Meaning::Won))
}

/// Whether the number after `opening` is an argument or an index: `g(`, `values[`.
fn ends_in_call(opening: &[Token<'_>]) -> bool {
    matches!(opening, [.., name, open] if name.is_word() && name.text != "Some" && name.touches(open) && open.is_sign("(["))
}

/// Whether the line has a label or gives N. `rest` starts at its first number.
fn is_about_the_question(opening: &[Token<'_>], rest: &[Token<'_>]) -> bool {
    let is_part = matches!(rest, [number, letter, ..] if number.touches(letter) && letter.is_among(&["a", "b", "c"]));
    let gives_last_n = opening.iter().chain(rest).any(|token| token.is_sign("≤") || token.text == "N");
    is_part || gives_last_n || has(opening, Meaning::Question)
}

/// Drops the second n of `n = 7, g(7) = 1`.
fn drop_repeated_n(tokens: &mut Vec<Token<'_>>) {
    let Some(first) = tokens.iter().position(Token::is_number) else { return };
    let repeats = |run: &[Token<'_>]| {
        run[0].is_among(&["g", "γ", "gamma"]) && run[1].is_sign("(") && run[2].text == tokens[first].text
    };
    if let Some(at) = tokens[first..].windows(3).position(repeats) {
        tokens.remove(first + at + 2);
    }
}

/// Drops the d of `γ(n, d)` or `g(n, d)`, and tells whether there was one.
fn drop_length(tokens: &mut Vec<Token<'_>>, task: Task) -> bool {
    let is_call = |run: &[Token<'_>]| {
        let is_length = run[4].number() == Some(task.pieces.get().into());
        run[0].is_word() && run[1].is_sign("(") && run[2].is_number() && run[3].is_sign(",;") && is_length
    };
    let Some(at) = tokens.windows(5).position(is_call) else { return false };
    tokens.remove(at + 4);
    // In "γ(7, 3) is equivalent to γ(42, 3)", the second is no value.
    if let Some(second) = tokens.windows(5).position(is_call) {
        tokens.drain(second..second + 5);
    }
    true
}

/// Whether the row's last cell is empty or a dash, as a table shows a missing value.
fn has_empty_cell(text: &str) -> bool {
    text.trim_end_matches(' ').ends_with([',', ';', '\t', '-', '–', '—'])
}
