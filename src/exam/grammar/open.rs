//! A label and what follows it, which may go on over further lines.

use super::entry::{Entry, Standing};
use super::markup::Line;
use super::phrase::Phrase;
use super::shape::Unreadable;
use super::timing::has_duration;
use super::token::tokens;
use super::{Finding, MAX_ANSWER_BYTES, Unused};
use crate::exam::{Paper, Part, Question, Task};
use crate::notation::excerpt;

/// What a label turned out to stand for.
pub enum Subject {
    Part(Part),
    /// Its three answers may follow without their letters.
    Question(Question),
    Nothing(Unused),
}

impl Subject {
    pub fn letter(question: Question, letter: char) -> Self {
        question.part(letter).map_or(Self::Nothing(Unused::NoSuchPart), Self::Part)
    }

    fn tasks(&self, paper: &Paper) -> Vec<Task> {
        match self {
            Self::Part(part) => vec![paper.task(*part)],
            Self::Question(question) => paper.tasks(*question).into(),
            Self::Nothing(_) => Vec::new(),
        }
    }
}

pub struct Open<'a> {
    paper: &'a Paper,
    subject: Subject,
    line: usize,
    /// The start of that line, for a note.
    excerpt: String,
    text: String,
    best: Standing,
    /// Whether the text starts on a later line than the label.
    is_below: bool,
    /// Whether the label comes after a value, which may have been meant for it.
    pub follows_value: bool,
}

impl<'a> Open<'a> {
    pub fn new(paper: &'a Paper, subject: Subject, line: &Line, written: &str, may_be_title: bool) -> Self {
        // What a program defines may be a call, and what it then prints is surer.
        let is_source = line.text.trim_start().starts_with("let ");
        let best = match (line.is_remark, may_be_title || is_source) {
            (true, _) => Standing::Remark,
            (false, true) => Standing::Likely,
            (false, false) => Standing::Sure,
        };
        let excerpt = excerpt(line.text.trim());
        Self {
            paper,
            subject,
            line: line.number,
            excerpt,
            text: written.to_owned(),
            best,
            is_below: false,
            follows_value: false,
        }
    }

    fn phrase(&self) -> Phrase<'_> {
        Phrase::new(&self.text, &self.subject.tasks(self.paper))
    }

    fn is_answer(&self) -> bool {
        matches!(self.subject, Subject::Part(part) if self.phrase().answer(part.question().kind()).is_ok())
    }

    fn may_lack_numbers(&self) -> bool {
        let Subject::Part(part) = self.subject else { return false };
        matches!(self.phrase().answer(part.question().kind()), Err(Unreadable::Shape(_)))
    }

    pub fn is_title(&self) -> bool {
        self.best == Standing::Likely && self.phrase().opens_with_prose()
    }

    pub fn has_open_bracket(&self) -> bool {
        self.best != Standing::Remark && self.text.len() <= MAX_ANSWER_BYTES && self.phrase().has_open_bracket()
    }

    /// Whether it is a part's label with no answer yet.
    pub fn awaits_value(&self) -> bool {
        matches!(self.subject, Subject::Part(_)) && !self.is_title() && self.is_heading()
    }

    /// Whether it is a question's number with no answer yet.
    pub fn heads_question(&self) -> bool {
        matches!(self.subject, Subject::Question(_)) && self.is_heading()
    }

    /// Whether all its text is the question, a call at a prompt, or nothing.
    fn is_heading(&self) -> bool {
        if self.is_below || self.text.len() > 3 * MAX_ANSWER_BYTES {
            return false;
        }
        let phrase = self.phrase();
        let is_statement = phrase.opens_with_prose() || self.text.trim_end().ends_with([':', '?']);
        self.best == Standing::Remark || (!phrase.has_value() || is_statement) && !self.is_answer()
    }

    /// Adds a line that has no label, if it belongs here.
    pub fn take(&mut self, line: &Line) -> bool {
        if self.text.len() > 3 * MAX_ANSWER_BYTES || self.is_title() {
            return false;
        }
        // At the start of a line, this sign quotes or prompts.
        let text = line.text.trim().trim_start_matches("> ");
        let phrase = Phrase::new(text, &self.subject.tasks(self.paper));
        let is_question = matches!(self.subject, Subject::Question(_));
        if self.has_open_bracket() && !phrase.has_prose() {
            self.text += " ";
            self.text += text;
            return true;
        }
        if phrase.is_blank() && self.phrase().is_blank() && has_duration(&tokens(text)) {
            self.text = text.to_owned();
        }
        if !phrase.has_value() || phrase.opens_with_prose() {
            // The question itself, a code fence or a rule may come before the answer. Other words end it.
            let is_lead_in = !phrase.has_prose() || text.ends_with([':', '?']) || text.starts_with("```");
            return !phrase.has_value() && (is_lead_in || is_question);
        }
        if self.is_heading() {
            self.best = match self.best {
                Standing::Remark => Standing::Sure,
                _ if self.phrase().is_proper_name() => Standing::Likely,
                unchanged => unchanged,
            };
            self.line = line.number;
            self.excerpt = excerpt(text);
            self.text = text.to_owned();
            self.is_below = true;
            return true;
        }
        let is_wrapped =
            self.text.trim_end().ends_with([',', ';']) || !line.text.starts_with(|c: char| c.is_ascii_digit());
        let goes_on = is_question || (self.may_lack_numbers() && (self.is_below || is_wrapped));
        if goes_on {
            self.text += " ; ";
            self.text += text;
        }
        goes_on
    }

    pub fn close(self, report: &mut dyn FnMut(Finding<'_>)) {
        let why = match self.subject {
            Subject::Part(part) => match Entry::new(self.paper, part, self.line, &self.text, self.best) {
                Some(entry) => {
                    report(Finding::Entry(entry));
                    return;
                }
                None if self.follows_value && self.best == Standing::Sure => Unused::AnswerFirst,
                None => return,
            },
            _ if self.best == Standing::Remark || !self.phrase().has_number() => return,
            Subject::Question(question) => match Phrase::read_three(self.paper.tasks(question), &self.text) {
                Some(answers) => {
                    for (part, answer) in question.parts().into_iter().zip(answers) {
                        let entry = Entry::new(self.paper, part, self.line, &answer.to_string(), self.best);
                        entry.into_iter().for_each(|entry| report(Finding::Entry(entry)));
                    }
                    return;
                }
                None if let Some(part) = part_with_parameters(self.paper, question, &self.text) => {
                    Self { subject: Subject::Part(part), ..self }.close(report);
                    return;
                }
                None if self.phrase().opens_with_prose() && !self.phrase().has_tuple() => return,
                None => Unused::NoLetter,
            },
            Subject::Nothing(ref why) => why.clone(),
        };
        report(Finding::Unused { line: self.line, text: &self.excerpt, why });
    }
}

/// The one part of `question` whose parameters `text` gives before an answer, as in "(N = 100): 31".
fn part_with_parameters(paper: &Paper, question: Question, text: &str) -> Option<Part> {
    let numbers_left = |part: &Part| Phrase::new(text, &[paper.task(*part)]).number_count();
    let mut parts = question.parts();
    parts.sort_by_key(numbers_left);
    let [best, second, _] = parts;
    let is_answered = text.len() <= MAX_ANSWER_BYTES && Phrase::read(paper.task(best), text).is_ok();
    (is_answered && numbers_left(&best) < numbers_left(&second)).then_some(best)
}
