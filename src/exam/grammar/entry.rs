//! What a file holds for one part, and how surely that is meant as its answer.

use super::MAX_ANSWER_BYTES;
use super::phrase::Phrase;
use super::shape::Unreadable;
use super::timing::has_duration;
use super::token::tokens;
use crate::exam::{Answer, Paper, Part, Task};
use crate::notation::excerpt;

/// How surely something is meant as an answer, from the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// "?" or "TODO". It is never marked.
    Placeholder,
    /// "53 s", which may be an answer or a timing. It is never marked.
    Timing,
    /// In a comment. It is never marked.
    Remark,
    /// "3A Martin". It is never marked.
    Title,
    /// Words after a label, such as the question itself.
    Prose,
    /// "3A 2027", which is an answer if there is no better.
    Likely,
    Sure,
}

pub struct Entry {
    pub part: Part,
    task: Task,
    pub line: usize,
    pub text: String,
    pub standing: Standing,
    pub answer: Result<Answer, Unreadable>,
    pub has_number: bool,
}

impl Entry {
    /// What is `written` after a label, unless that is nothing. The label allows no higher standing than `best`.
    pub(super) fn new(paper: &Paper, part: Part, line: usize, written: &str, best: Standing) -> Option<Self> {
        let task = paper.task(part);
        let trimmed = trimmed(written);
        let text = if trimmed.len() > MAX_ANSWER_BYTES { excerpt(trimmed) } else { trimmed.to_owned() };
        let phrase = Phrase::new(&text, &[task]);
        let is_timing = phrase.is_blank() && has_duration(&tokens(&text));
        if phrase.is_blank() && !is_timing {
            return None;
        }
        let is_placeholder = phrase.is_placeholder();
        let has_number = phrase.has_number();
        let has_prose = phrase.has_prose();
        let opens_with_prose = phrase.opens_with_prose();
        let is_name = phrase.is_proper_name();
        let is_assigned = written.trim_start().starts_with([':', '=']) && !opens_with_prose;
        let answer = phrase.answer(task.kind);
        let standing = match best {
            Standing::Remark => best,
            _ if is_timing => Standing::Timing,
            _ if is_placeholder && answer.is_err() => Standing::Placeholder,
            Standing::Likely if has_prose && !(is_assigned && answer.is_ok()) => Standing::Title,
            Standing::Likely if answer.is_err() && !has_number => Standing::Title,
            Standing::Likely if answer.is_err() => Standing::Prose,
            Standing::Sure if answer.is_err() && is_name => Standing::Title,
            Standing::Sure if answer.is_err() && (opens_with_prose || !has_number) => Standing::Prose,
            _ => best,
        };
        Some(Self { part, task, line, text, standing, answer, has_number })
    }

    /// Its text, without a name or a type that changes nothing.
    pub fn shortest_text(&self) -> &str {
        let task = self.task;
        let short = trimmed(Phrase::new(&self.text, &[task]).without_name());
        if self.answer.is_ok() && Phrase::read(task, short) == self.answer { short } else { &self.text }
    }
}

/// Without the signs that only set it apart from its label and its neighbours.
fn trimmed(written: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || ":=,;\"'|*`→".contains(c);
    // The head of an arrow is no comparison.
    let shaft = written.trim_start_matches(|c| is_padding(c) || c == '-');
    let is_arrow = written[..written.len() - shaft.len()].ends_with(['-', '=']);
    let text = shaft.strip_prefix('>').filter(|_| is_arrow).unwrap_or(written);
    let text = text.trim_start_matches(is_padding);
    let text = ["- ", "– ", "— "].iter().find_map(|dash| text.strip_prefix(dash)).unwrap_or(text);
    let text = text.trim_start_matches(is_padding).trim_end_matches(|c| is_padding(c) || "([{".contains(c));
    // The dots of a blank form.
    let undotted = text.trim_end_matches(['.', '…']);
    if undotted.ends_with(' ') { undotted.trim_end() } else { text }
}
