//! What is written for one part: numbers among words and signs.
//!
//! Brackets and separators carry no meaning. Words before the first number must be known ones, or a name that ends in
//! `:` or `=`. After it any word may stand, unless it puts a number in doubt.

use super::MAX_ANSWER_BYTES;
use super::aside::{Formulas, without_asides};
use super::figures;
use super::keys::with_keys_named;
use super::shape::{Unreadable, fit, fit_three};
use super::token::{Sort, Token};
use super::vocabulary::Meaning;
use crate::exam::{Answer, Kind, Question, Task};
use crate::game::Value;

pub struct Phrase<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

impl<'a> Phrase<'a> {
    /// `text`, where it may answer any of `tasks`.
    pub fn new(text: &'a str, tasks: &[Task]) -> Self {
        Self { text, tokens: without_asides(text, tasks, Formulas::Dropped) }
    }

    /// The answer to `task` in `text`.
    pub fn read(task: Task, text: &'a str) -> Result<Answer, Unreadable> {
        Self::new(text, &[task]).answer(task.kind)
    }

    /// The answers to all three parts of `question` in `text`, which has no letters.
    pub fn read_three(question: Question, text: &'a str) -> Option<[Answer; 3]> {
        if text.len() > 3 * MAX_ANSWER_BYTES {
            return None;
        }
        let kind = question.kind();
        let phrase = Self::new(text, &question.tasks());
        let groups = figures::groups(kind, text, &phrase.tokens[phrase.name_length()..]).ok()?;
        fit_three(kind, &groups).filter(|_| phrase.outcomes().is_sorted())
    }

    /// Whether it has neither a number nor a word.
    pub fn is_blank(&self) -> bool {
        self.tokens.iter().all(|token| token.is_sign("()[]{},;.:=|/\"_-…*$"))
    }

    pub fn number_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_number()).count()
    }

    pub fn has_number(&self) -> bool {
        self.tokens.iter().any(Token::is_number)
    }

    /// Whether it has a number, or a word that stands for one.
    pub fn has_value(&self) -> bool {
        self.tokens.iter().any(is_value)
    }

    pub fn has_prose(&self) -> bool {
        self.tokens.iter().any(|token| token.means(Meaning::Prose))
    }

    /// Whether an unknown word comes before any value and any `:` or `=`.
    pub fn opens_with_prose(&self) -> bool {
        let mut opening = self.tokens.iter().take_while(|token| !is_value(token) && !token.is_assignment());
        opening.any(|token| token.means(Meaning::Prose))
    }

    /// Whether it is only words with capitals, such as "Martin".
    pub fn is_proper_name(&self) -> bool {
        let is_capitalised = |token: &Token<'_>| token.text.starts_with(char::is_uppercase) || token.is_sign("-,.");
        self.opens_with_prose() && self.tokens.iter().all(is_capitalised)
    }

    /// Whether it has a bracket that opens on a number.
    pub fn has_tuple(&self) -> bool {
        self.tokens.windows(3).any(|run| run[0].is_sign("([") && run[1].is_number() && run[2].is_sign(",;"))
    }

    pub fn has_open_bracket(&self) -> bool {
        let count = |signs| self.tokens.iter().filter(|token| token.is_sign(signs)).count();
        count("([") > count(")]")
    }

    /// The text without the name or the type that it starts with.
    pub fn without_name(&self) -> &'a str {
        self.tokens[..self.name_length()].last().map_or(self.text, |last| &self.text[last.end()..])
    }

    pub fn answer(mut self, kind: Kind) -> Result<Answer, Unreadable> {
        self.tokens = with_keys_named(kind, &self.tokens);
        if let Some(doubt) = self.tokens.iter().find(|token| token.means(Meaning::Doubt)) {
            return Err(Unreadable::Stray(doubt.text.to_owned(), kind));
        }
        let (name, rest) = self.tokens.split_at(self.name_length());
        let read = |tokens| fit(kind, &figures::groups(kind, self.text, tokens)?);
        // Numbers before a colon are the answer's if they can be, and else those of a name that starts with a word.
        let answer = match name.iter().find(|token| token.is_number() || token.is_word() || token.is_sign("(")) {
            _ if !name.iter().any(Token::is_number) => read(rest),
            Some(first) if !first.is_number() => read(&self.tokens).or_else(|why| read(rest).or(Err(why))),
            _ => read(&self.tokens),
        };
        Ok(match (answer?, self.outcomes().last_chunk::<3>()) {
            (Answer::Triple(counts), Some(order)) if kind == Kind::Values => {
                let count = |value| order.iter().position(|&named| named == value).map(|at| counts[at]);
                let [Some(losses), Some(draws), Some(wins)] = Value::ALL.map(count) else {
                    return Err(Unreadable::Shape(kind));
                };
                Answer::Triple([losses, draws, wins])
            }
            (answer, _) => answer,
        })
    }

    /// How many tokens there are up to the first `:`, `=` or `?` that a value follows.
    fn name_length(&self) -> usize {
        let mut length = 0;
        for (at, token) in self.tokens.iter().enumerate() {
            if token.is_assignment() || token.is_sign("?") {
                length = at + 1;
            } else if length > 0 && is_value(token) {
                return length;
            }
        }
        0
    }

    /// The values of g that it names, in order.
    fn outcomes(&self) -> Vec<Value> {
        let named = |token: &Token<'_>| match token.sort {
            Sort::Word(Meaning::Outcome(value)) => Some(value),
            Sort::Word(Meaning::Won) => Some(Value::Win),
            _ => None,
        };
        self.tokens.iter().filter_map(named).collect()
    }
}

const fn is_value(token: &Token<'_>) -> bool {
    matches!(token.sort, Sort::Number | Sort::Word(Meaning::Zero | Meaning::Nothing | Meaning::Truth(_)))
}
