//! The names of questions and parts on a line: `9a`, `Q9 a)`, `Question 9`, `b.`, `val q9a`, `"9a":`.

use std::ops::Range;

use super::MAX_ANSWER_BYTES;
use super::phrase::Phrase;
use super::token::{Token, tokens};
use super::vocabulary::Meaning;
use crate::exam::{Kind, Paper, Part, Question};

/// What may stand between the word "question", its number and its letter.
const LINKS: &str = ".-_:#°\"=()[]{}*,;|/$→";
/// More of them than this is no longer one label.
const MAX_LINKS: usize = 8;
/// After one of these, "a" is a French verb.
const SUBJECTS: [&str; 6] = ["y", "n'y", "il", "on", "elle", "qui"];

/// What a label names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Part(Part),
    Question(Question),
    /// A part of the question last named.
    Letter(char),
    /// A question or a part that the exam does not have.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub name: Name,
    /// In bytes.
    pub place: Range<usize>,
    /// Whether it could as well be a class or a section, as in "3A Martin".
    pub may_be_title: bool,
}

/// The labels of `line`, in order. A letter alone is first taken for a part of `question`.
pub fn labels(line: &str, tokens: &[Token<'_>], question: Option<Question>, paper: &Paper) -> Vec<Label> {
    let mut finder = Finder { paper, line, tokens, labels: Vec::new(), question, has_prose: false, has_number: false };
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        match finder.keyword_at(at).or_else(|| finder.number_at(at)).or_else(|| finder.letter_at(at)) {
            Some(found) => at = finder.accept(at, found),
            None if token.means(Meaning::Time) && finder.labels.is_empty() => break,
            None => {
                finder.has_prose |= token.means(Meaning::Prose);
                finder.has_number |= token.is_number();
                at += 1;
            }
        }
    }
    finder.labels
}

/// The same for a line or a cell on its own, where no parameter stands between two answers.
pub fn labels_alone(line: &str) -> Vec<Label> {
    labels(line, &tokens(line), None, Paper::official())
}

/// What follows the last label of `line`.
pub fn after_labels(line: &str) -> &str {
    labels_alone(line).last().map_or(line, |label| &line[label.place.end..])
}

struct Found {
    name: Name,
    /// The index of its last token.
    last: usize,
    may_be_title: bool,
}

struct Finder<'a> {
    paper: &'a Paper,
    line: &'a str,
    tokens: &'a [Token<'a>],
    labels: Vec<Label>,
    question: Option<Question>,
    /// Whether the line so far has an unknown word.
    has_prose: bool,
    /// Whether the line so far has a number.
    has_number: bool,
}

impl Finder<'_> {
    /// Records a label with the signs that close it, and returns the index of the next token.
    fn accept(&mut self, first: usize, found: Found) -> usize {
        let closes = |pair: &&[Token<'_>]| pair[0].touches(&pair[1]) && pair[1].is_sign(")].-*\"°");
        let last = found.last + self.tokens[found.last..].windows(2).take_while(closes).count();
        match found.name {
            Name::Part(part) => self.question = Some(part.question()),
            Name::Question(question) => self.question = Some(question),
            Name::Letter(_) | Name::Unknown => {}
        }
        let place = self.tokens[first].start..self.tokens[last].end();
        self.labels.push(Label { name: found.name, place, may_be_title: found.may_be_title });
        last + 1
    }

    /// `Question 9`, with or without its letter.
    fn keyword_at(&self, at: usize) -> Option<Found> {
        self.tokens.get(at).filter(|word| word.means(Meaning::Question))?;
        let digits = self.after_links(at, |word| word.is_among(&["n", "no", "nº", "numéro", "number"]))?;
        let number = self.tokens[digits].number()?;
        let (name, last) = match self.letter_after(digits).or_else(|| self.rank_after(digits)) {
            Some((letter, last)) => (part(number, letter), last),
            None => (question(number).map_or(Name::Unknown, Name::Question), digits),
        };
        Some(Found { name, last, may_be_title: false })
    }

    /// `9a`, `9 a)` or `9.1`.
    fn number_at(&self, at: usize) -> Option<Found> {
        let digits = &self.tokens[at];
        let number = digits.number().filter(|&number| digits.text.len() <= 2 && number > 0)?;
        let opens_line = self.labels.is_empty() && !self.has_number && !self.has_prose;
        let Some((letter, last)) = self.letter_after(at) else {
            let (letter, last) = self.rank_after(at).filter(|_| opens_line && question(number).is_some())?;
            return Some(Found { name: part(number, letter), last, may_be_title: true });
        };
        let is_tight = !self.line[digits.end()..self.tokens[last].start].contains([' ', '\t', ',', ';', '|', '"', ')']);
        let is_capital = self.tokens[last].text.starts_with(char::is_uppercase);
        let is_label = match self.labels.last() {
            Some(previous) => is_tight || self.starts_label(previous, digits, letter),
            None if is_tight => !self.has_prose || (self.is_marked(last) && !is_capital),
            None => opens_line,
        };
        let may_be_title = is_capital && !self.tokens.get(last + 1).is_some_and(|next| next.is_sign(")"));
        is_label.then_some(Found { name: part(number, letter), last, may_be_title })
    }

    /// Whether `digits`, before a letter in mid-line, is a question's number or the end of the `previous` answer.
    fn starts_label(&self, previous: &Label, digits: &Token<'_>, letter: char) -> bool {
        let (Some(question), Some(previous_letter)) = (self.question, previous.letter()) else { return false };
        let Some(part) = Part::new(question.number(), previous_letter) else { return false };
        let is_answer_up_to = |end: usize| {
            let text = &self.line[previous.place.end..end];
            text.len() <= MAX_ANSWER_BYTES && Phrase::read(self.paper.task(part), text).is_ok()
        };
        // In question 6 an answer is whole with one number or two, so the writer's habit must tell.
        let is_habit = question.kind() == Kind::ForcedWins
            && matches!(previous.name, Name::Part(_))
            && digits.number() == Some(question.number().into());
        is_answer_up_to(digits.start) && (letter == 'a' || is_habit || !is_answer_up_to(digits.end()))
    }

    /// `a)`, `(b)`, `iii.`, or a bare letter where one is due.
    fn letter_at(&self, at: usize) -> Option<Found> {
        let word = &self.tokens[at];
        let before = at.checked_sub(1).map(|before| &self.tokens[before]);
        let is_bracketed = self.tokens.get(at + 1).is_some_and(|next| next.is_sign(")"));
        let roman = ["i", "ii", "iii"].iter().zip('a'..).find(|&(&numeral, _)| numeral == word.text);
        let letter = self.letter(at).or(roman.map(|(_, letter)| letter).filter(|_| self.is_marked(at)))?;
        let is_verb = before.is_some_and(|before| before.is_among(&SUBJECTS));
        let is_suffix = before.is_some_and(|before| before.touches(word) && before.is_number());
        let is_due = match self.labels.last() {
            Some(previous) => {
                let is_call =
                    self.line[word.end()..].starts_with('(') && self.line[previous.place.end..word.start].len() < 4;
                letter_following(previous.letter()) == letter && !is_call
            }
            // Not so the end of "n/a".
            None => {
                !self.has_prose
                    && !self.has_number
                    && !matches!(self.tokens[..at], [.., n, slash] if n.is_word() && slash.is_sign("/"))
            }
        };
        let is_label = match letter {
            _ if is_verb || is_suffix => false,
            'a'..='c' => self.is_marked(at) || (is_due && !self.is_before_prose(at)),
            _ => is_bracketed && is_due,
        };
        let name = if letter <= 'c' { Name::Letter(letter) } else { Name::Unknown };
        let may_be_title = word.text.starts_with(char::is_uppercase) && self.line[word.end()..].starts_with('.');
        is_label.then_some(Found { name, last: at, may_be_title })
    }

    /// The letter that the token `at` is, unless that is a cell `C(0)` or starts a name such as `c15`.
    fn letter(&self, at: usize) -> Option<char> {
        let word = &self.tokens[at];
        let letter = word.text.parse::<char>().ok()?.to_ascii_lowercase();
        let touching = self.tokens.get(at + 1).filter(|next| word.touches(next));
        let is_name = touching.is_some_and(|next| next.is_number() || (word.text == "C" && next.is_sign("(")));
        (matches!(letter, 'a'..='f') && !is_name).then_some(letter)
    }

    /// The letter that goes with the number `at`, and its index.
    fn letter_after(&self, at: usize) -> Option<(char, usize)> {
        let last = self.after_links(at, |word| word.means(Meaning::Part) || word.is_among(&["partie", "question"]))?;
        let letter = self.letter(last)?;
        let is_touching = self.tokens[at].touches(&self.tokens[last]);
        let is_letter = match letter {
            'a'..='c' => is_touching || self.is_marked(last) || !self.is_before_prose(last),
            // d is also a parameter, and 3e a class.
            _ => (is_touching && letter != 'e') || self.tokens.get(last + 1).is_some_and(|next| next.is_sign(")")),
        };
        is_letter.then_some((letter, last))
    }

    /// The letter that the 2 of `9.2` stands for, and its index.
    fn rank_after(&self, at: usize) -> Option<(char, usize)> {
        let [number, point, rank, ..] = &self.tokens[at..] else { return None };
        let (_, letter) = ["1", "2", "3"].iter().zip('a'..).find(|&(&digit, _)| digit == rank.text)?;
        let is_closed = self.line[rank.end()..]
            .trim_start_matches('.')
            .starts_with(|c: char| c.is_whitespace() || ":)=;".contains(c));
        let is_rank = point.is_sign("._") && number.touches(point) && point.touches(rank);
        (is_rank && (is_closed || rank.end() == self.line.len())).then_some((letter, at + 2))
    }

    fn after_links(&self, at: usize, is_link: impl Fn(&Token<'_>) -> bool) -> Option<usize> {
        let mut following = self.tokens[at + 1..].iter().take(MAX_LINKS + 1);
        following.position(|token| !token.is_sign(LINKS) && !is_link(token)).map(|links| at + 1 + links)
    }

    /// Whether a sign after the token `at` shows it to be a label.
    fn is_marked(&self, at: usize) -> bool {
        let sign = self.tokens[at + 1..].iter().take(3).find(|token| !token.is_sign("\"*_$"));
        sign.is_some_and(|sign| sign.is_sign(")]:=→") || (sign.is_sign("./-") && self.tokens[at].touches(sign)))
    }

    fn is_before_prose(&self, at: usize) -> bool {
        self.tokens.get(at + 1).is_some_and(|next| next.means(Meaning::Prose))
    }
}

impl Label {
    pub fn letter(&self) -> Option<char> {
        match self.name {
            Name::Part(part) => Some(part.letter()),
            Name::Letter(letter) => Some(letter),
            Name::Question(_) | Name::Unknown => None,
        }
    }
}

/// The letter that is due after `last`.
pub fn letter_following(last: Option<char>) -> char {
    last.map_or('a', |letter| (letter as u8 + 1) as char)
}

pub fn question(number: u64) -> Option<Question> {
    Question::new(number.try_into().ok()?)
}

fn part(number: u64, letter: char) -> Name {
    question(number).and_then(|question| question.part(letter)).map_or(Name::Unknown, Name::Part)
}
