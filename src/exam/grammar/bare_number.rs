//! A number alone at the start of a line: a question's, the rank of a part in a list, or just a value.

use super::label::{self, Label, Name, labels_alone, letter_following};
use super::markup::Line;
use super::open::Open;
use super::phrase::Phrase;
use super::token::Token;
use super::vocabulary::Meaning;
use super::{MAX_ANSWER_BYTES, MAX_LINE_BYTES};
use crate::exam::{Paper, Question};

const ORDINAL_SIGNS: [char; 6] = ['.', ')', '°', '/', '*', '"'];

/// Other ways to number an item, with `#` for its number.
const LOOSE_RANKS: [&str; 7] = ["(#)", "#/ ", "# - ", "#- ", "#:", "# :", "#\t"];

/// What stands around the line.
pub struct Context<'a> {
    pub paper: &'a Paper,
    /// The question last named.
    pub question: Option<Question>,
    /// The letter last named since then.
    pub letter: Option<char>,
    /// Whether a number in a list stood for that letter.
    pub is_in_list: bool,
    pub open: Option<&'a Open<'a>>,
    pub next: Option<&'a Line>,
}

/// The number that `line` starts with, if it is a label.
pub fn bare_number(line: &Line, tokens: &[Token<'_>], context: &Context<'_>) -> Option<Label> {
    if context.open.is_some_and(Open::has_open_bracket) {
        return None;
    }
    if let Some(label) = context.loose_rank(&line.text) {
        return Some(label);
    }
    let ends_opening = |token: &&Token<'_>| token.is_number() || token.means(Meaning::Prose) || token.is_sign("([=");
    let digits = tokens.iter().find(ends_opening)?;
    let question = label::question(digits.number()?)?;
    let after = &line.text[digits.end()..];
    let rest = after.trim_start_matches(ORDINAL_SIGNS);
    let is_ordinal = is_ordinal(after);
    let is_value_awaited = context.open.is_some_and(Open::awaits_value);
    let label = |name| Label { name, place: digits.start..line.text.len() - rest.len(), may_be_title: false };

    if is_ordinal && let Some(letter) = context.rank(question, rest) {
        return Some(label(Name::Letter(letter)));
    }
    let phrase = Phrase::new(rest, &context.paper.tasks(question));
    if !phrase.has_value() {
        let opens_list = phrase.has_open_bracket() && rest.trim_start().starts_with([':', '=']);
        let heads_letters = context.next.is_some_and(starts_with_first_letter);
        let comes_next = context.question.is_some_and(|last| last.number() + 1 == question.number());
        let is_heading =
            if is_value_awaited { heads_letters && comes_next } else { heads_letters || is_ordinal || opens_list };
        return is_heading.then(|| label(Name::Question(question)));
    }
    let has_three = Phrase::read_three(context.paper.tasks(question), rest).is_some();
    (is_ordinal || (has_three && !is_value_awaited)).then(|| label(Name::Question(question)))
}

/// Whether a number is that of an item in a list, by what comes `after` it.
pub fn is_ordinal(after: &str) -> bool {
    after.starts_with(['.', ')', '°'])
        && !after.trim_start_matches(ORDINAL_SIGNS).starts_with(|c: char| c.is_ascii_digit())
}

impl Context<'_> {
    /// `(1)`, `1/` or `1 -`, which could be values if they did not count the items under a question.
    fn loose_rank(&self, line: &str) -> Option<Label> {
        let letter = letter_following(self.letter);
        let (rank, _) = ('1'..='3').zip('a'..).find(|&(_, ranked)| ranked == letter)?;
        let marked =
            |line: &str, rank: char, mark: &str| line.trim_start().starts_with(&mark.replace('#', &rank.to_string()));
        let mark = LOOSE_RANKS.into_iter().find(|mark| marked(line, rank, mark))?;
        let starts_list =
            self.open.is_some_and(Open::heads_question) && self.next.is_some_and(|next| marked(&next.text, '2', mark));
        let start = line.len() - line.trim_start().len();
        let place = start..start + mark.len();
        let task = self.paper.task(self.question?.part(letter)?);
        let item = &line[place.end..];
        let is_rank =
            self.is_in_list || (starts_list && item.len() <= MAX_ANSWER_BYTES && Phrase::read(task, item).is_ok());
        is_rank.then_some(Label { name: Name::Letter(letter), place, may_be_title: false })
    }

    /// The letter that an item's number stands for, unless it is that of the question `namesake`.
    fn rank(&self, namesake: Question, item: &str) -> Option<char> {
        let (_, letter) = (1..).zip('a'..='c').find(|&(rank, _)| rank == namesake.number())?;
        let due = letter_following(self.letter);
        // In Markdown, each item may have the number 1.
        let letter = if self.is_in_list && letter == 'a' { due } else { letter };
        let task = self.paper.task(self.question?.part(letter)?);
        let is_listed = self.is_in_list || self.open.is_some_and(Open::heads_question);
        let phrase = Phrase::new(item, &[task]);
        let is_rank = if !phrase.has_value() {
            let heads_list =
                self.next.is_some_and(|next| starts_with_first_letter(next) || starts_with_first_rank(next));
            is_listed && letter == due && !heads_list
        } else if is_listed && letter >= due && item.len() <= MAX_ANSWER_BYTES && phrase.answer(task.kind).is_ok() {
            true
        } else {
            letter == due && Phrase::read_three(self.paper.tasks(namesake), item).is_none()
        };
        is_rank.then_some(letter)
    }
}

fn starts_with_first_letter(line: &Line) -> bool {
    let first = || labels_alone(&line.text).first().map(|label| label.name);
    line.text.len() <= MAX_LINE_BYTES && first() == Some(Name::Letter('a'))
}

fn starts_with_first_rank(line: &Line) -> bool {
    line.text.trim_start().strip_prefix('1').is_some_and(is_ordinal)
}
