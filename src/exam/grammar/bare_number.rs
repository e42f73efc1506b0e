//! A number alone at the start of a line: a question's, the rank of a part in a list, or just a value.

use super::MAX_LINE_BYTES;
use super::label::{self, Label, Name, labels, letter_following};
use super::markup::Line;
use super::open::Open;
use super::phrase::Phrase;
use super::token::{Token, tokens};
use super::vocabulary::Meaning;
use crate::exam::Question;

/// What stands around the line.
pub struct Context<'a> {
    /// The question last named.
    pub question: Option<Question>,
    /// The letter last named since then.
    pub letter: Option<char>,
    pub open: Option<&'a Open>,
    pub next: Option<&'a Line>,
}

/// The number that `line` starts with, if it is a label.
pub fn bare_number(line: &Line, tokens: &[Token<'_>], context: &Context<'_>) -> Option<Label> {
    let digits = tokens.iter().find(|token| token.is_number() || token.means(Meaning::Prose) || token.is_sign("(["))?;
    let question = label::question(digits.number()?)?;
    if context.open.is_some_and(Open::has_open_bracket) {
        return None;
    }
    let after = &line.text[digits.end()..];
    let rest = after.trim_start_matches(['.', ')', '°', '/', '*', '"']);
    let is_ordinal = after.starts_with(['.', ')', '°']) && !rest.starts_with(|c: char| c.is_ascii_digit());
    let is_value_awaited = context.open.is_some_and(Open::awaits_value);
    let label = |name| Label { name, place: digits.start..line.text.len() - rest.len(), may_be_title: false };

    if !Phrase::new(rest, &question.tasks()).has_value() {
        let heads_letters = context.next.is_some_and(starts_with_first_letter);
        let comes_next = context.question.is_some_and(|last| last.number() + 1 == question.number());
        let is_heading = if is_value_awaited { heads_letters && comes_next } else { heads_letters || is_ordinal };
        return is_heading.then(|| label(Name::Question(question)));
    }
    if Phrase::read_three(question, rest).is_some() {
        return (is_ordinal || !is_value_awaited).then(|| label(Name::Question(question)));
    }
    let due = letter_following(context.letter);
    let is_rank = context.question.is_some() && (1..).zip('a'..='c').any(|rank| rank == (question.number(), due));
    is_ordinal.then(|| label(if is_rank { Name::Letter(due) } else { Name::Question(question) }))
}

fn starts_with_first_letter(line: &Line) -> bool {
    let first = || labels(&line.text, &tokens(&line.text), None).first().map(|label| label.name);
    line.text.len() <= MAX_LINE_BYTES && first() == Some(Name::Letter('a'))
}
