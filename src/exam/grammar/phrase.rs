//! What is written for one part: numbers among words and signs.
//!
//! Brackets and separators carry no meaning. Words before the first number must be known ones, or a name that ends in
//! `:` or `=`. After it any word may stand, unless it puts a number in doubt.

use super::MAX_ANSWER_BYTES;
use super::aside::{Formulas, without_asides};
use super::keys::with_keys_named;
use super::pieces::Spelling;
use super::shape::{Unreadable, fit, fit_three};
use super::token::{Sort, Token};
use super::vocabulary::Meaning;
use super::{figures, idiom, names};
use crate::exam::{Answer, Kind, Task};

pub struct Phrase<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

impl<'a> Phrase<'a> {
    /// `text`, where it may answer any of `tasks`.
    pub fn new(text: &'a str, tasks: &[Task]) -> Self {
        let mut tokens = without_asides(text, tasks, Formulas::Dropped);
        if tasks.iter().any(|task| task.kind.counts()) {
            idiom::read_denial(&mut tokens);
        }
        Self { text, tokens }
    }

    /// The answer to `task` in `text`.
    pub fn read(task: Task, text: &'a str) -> Result<Answer, Unreadable> {
        Self::new(text, &[task]).answer(task.kind)
    }

    /// The answers to the three `tasks` of a question in `text`, which has no letters.
    pub fn read_three(tasks: [Task; 3], text: &'a str) -> Option<[Answer; 3]> {
        if text.len() > 3 * MAX_ANSWER_BYTES {
            return None;
        }
        let kind = tasks[0].kind;
        let phrase = Self::new(text, &tasks);
        let groups = figures::groups(kind, text, &phrase.tokens[phrase.name_length()..]).ok()?;
        let spelling = phrase.spelling(kind);
        let is_sure =
            names::are_in_order(kind, text, &phrase.tokens) && (spelling.doubtful.is_none() || spelling.is_binary());
        fit_three(kind, &groups).filter(|_| is_sure)
    }

    /// Whether it has neither a number nor a word.
    pub fn is_blank(&self) -> bool {
        self.tokens.iter().all(|token| token.is_sign("()[]{},;.:=|/\"_-…*$"))
    }

    pub fn is_placeholder(&self) -> bool {
        idiom::is_placeholder(&self.tokens)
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
        if let Some(bound) = idiom::bound(self.text, &self.tokens) {
            return Err(Unreadable::Stray(bound.to_owned(), kind));
        }
        let (name, rest) = self.tokens.split_at(self.name_length());
        let read = |tokens| fit(kind, &figures::groups(kind, self.text, tokens)?);
        // Numbers before a colon are the answer's if they can be, and else those of a name that starts with a word.
        let answer = match name.iter().find(|token| token.is_number() || token.is_word() || token.is_sign("(")) {
            _ if !name.iter().any(Token::is_number) => read(rest),
            Some(first) if !first.is_number() => read(&self.tokens).or_else(|why| read(rest).or(Err(why))),
            _ => read(&self.tokens),
        };
        names::in_order(answer?, kind, self.text, &self.tokens)
    }

    /// How its pieces are written, if an answer of this kind has any.
    pub fn spelling(&self, kind: Kind) -> Spelling {
        if !matches!(kind, Kind::Corners | Kind::Stop) {
            return Spelling::default();
        }
        let tokens = with_keys_named(kind, &self.tokens);
        let groups = |tokens| figures::groups(kind, self.text, tokens);
        let after_name = Self { text: self.text, tokens: tokens.clone() }.name_length();
        let whole = groups(&tokens).ok().filter(|groups| fit(kind, groups).is_ok());
        let groups = whole.or_else(|| groups(&tokens[after_name..]).ok());
        groups.map_or_else(Spelling::default, |groups| Spelling::new(kind, &tokens, &groups))
    }

    /// Whether its numbers, whatever words come first, have the shape of an answer.
    pub fn ends_in_answer(mut self, kind: Kind) -> bool {
        let words = self.tokens.iter().take_while(|token| !token.is_number()).count();
        self.tokens.drain(..words);
        self.answer(kind).is_ok()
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
}

const fn is_value(token: &Token<'_>) -> bool {
    matches!(token.sort, Sort::Number | Sort::Word(Meaning::Zero | Meaning::Nothing | Meaning::Truth(_)))
}
