//! A candidate's answers, typed in or read from a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reading::{self, Content, Spelling, Written};
use super::{Answer, Paper, Part, Reading, Sheet, Unreadable};
use crate::generator::Seed;

/// What a candidate wrote for each part, as they wrote it, with the answer that it gives.
///
/// ```
/// use quarto_lab::exam::{Answer, Paper, Part, Submission};
///
/// let submission = Submission::read("Q9 a) 41 445 ; 18 367 et 9 202");
/// assert_eq!(submission.answer(Part::new(9, 'a').unwrap()), Some(Ok(Answer::Triple([41445, 18367, 9202]))));
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Submission {
    parts: BTreeMap<Part, Written>,
    /// The u0 that its file names, if any.
    seed: Option<Seed>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    texts: BTreeMap<Part, String>,
    seed: Option<Seed>,
}

impl Submission {
    /// A longer answer in a file is cut short with an ellipsis, which makes it unreadable.
    pub const MAX_ANSWER_BYTES: usize = reading::MAX_ANSWER_BYTES;

    /// The answers in a text, for the first u0 that it has any for. A [`Reading`] also tells what was left out.
    #[must_use]
    pub fn read(text: &str) -> Self {
        Reading::all(text).swap_remove(0).submission
    }

    pub(super) const fn with(parts: BTreeMap<Part, Written>, seed: Option<Seed>) -> Self {
        Self { parts, seed }
    }

    /// One that gives these `texts`, for `seed`.
    pub(crate) fn of_texts(texts: impl IntoIterator<Item = (Part, String)>, seed: Option<Seed>) -> Self {
        let mut submission = Self { parts: BTreeMap::new(), seed };
        texts.into_iter().for_each(|(part, text)| submission.set(part, text));
        submission
    }

    /// The u0 that the file names, as in a line `u0 = 75`.
    #[must_use]
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }

    pub(crate) fn name_seed(&mut self, seed: Option<Seed>) {
        self.seed = seed.or(self.seed);
    }

    /// Whether nothing is written.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// How many parts have something written.
    #[must_use]
    pub fn answered(&self) -> usize {
        self.parts.values().filter(|written| !written.text.trim().is_empty()).count()
    }

    /// Whether any answer can be read. In a list of names, "3a Martin" looks like an answer that cannot.
    #[must_use]
    pub fn has_readable(&self) -> bool {
        self.parts.values().any(Written::is_readable)
    }

    /// Whether anything in it is meant as an answer, as "absent" is not.
    pub(crate) fn is_attempt(&self) -> bool {
        let is_attempt = |written: &Written| matches!(written.content, Content::Unreadable(_)) && written.has_digit();
        self.has_readable() || self.parts.values().any(is_attempt)
    }

    /// Erases the parts that still read as they do in `loaded`.
    pub fn withdraw(&mut self, loaded: &Self) {
        self.parts.retain(|&part, written| loaded.text(part) != written.text);
    }

    /// Takes the parts that `loaded` holds, and leaves the others as they are. What cannot be read never replaces what
    /// can.
    pub fn merge(&mut self, loaded: &Self, paper: &Paper) {
        let is_taken = |&part: &Part| match loaded.answer_under(paper, part) {
            Some(Ok(_)) => true,
            Some(Err(_)) => !matches!(self.answer_under(paper, part), Some(Ok(_))),
            None => false,
        };
        let taken: Vec<Part> = Part::all().filter(is_taken).collect();
        taken.into_iter().for_each(|part| self.copy(part, loaded));
    }

    /// Writes for `part` what `other` has.
    pub(crate) fn copy(&mut self, part: Part, other: &Self) {
        self.parts.remove(&part);
        self.parts.extend(other.parts.get(&part).map(|written| (part, written.clone())));
    }

    /// What is written for `part`. Different answers to it stand on separate lines.
    #[must_use]
    pub fn text(&self, part: Part) -> &str {
        self.parts.get(&part).map_or("", |written| &written.text)
    }

    /// Writes `text` for `part`.
    pub fn set(&mut self, part: Part, text: String) {
        self.parts.remove(&part);
        self.parts.extend((!text.is_empty()).then(|| (part, Written::new(part.question().kind(), &text, None))));
    }

    /// The answer to `part` of the official paper, unless none is given.
    #[must_use]
    pub fn answer(&self, part: Part) -> Option<Result<Answer, Unreadable>> {
        self.answer_under(Paper::official(), part)
    }

    /// The same for any `paper`.
    #[must_use]
    pub fn answer_under(&self, paper: &Paper, part: Part) -> Option<Result<Answer, Unreadable>> {
        self.parts.get(&part)?.answer(paper.task(part), self.spelling())
    }

    /// The same, to be marked against `sheet`. What a spreadsheet may have spoiled is unreadable, and never wrong.
    pub(super) fn to_mark(&self, sheet: &Sheet, part: Part) -> Option<Result<Answer, Unreadable>> {
        let answer = self.answer_under(sheet.paper(), part)?;
        let right = sheet.answer(part);
        let is_converted = answer != Ok(right) && self.parts[&part].may_be_converted(sheet.paper().task(part), right);
        Some(if is_converted { Err(Unreadable::Converted) } else { answer })
    }

    pub(super) fn unreadable(&self, paper: &Paper) -> impl Iterator<Item = (Part, &Written, Unreadable)> {
        self.parts.iter().filter_map(|(&part, written)| Some((part, written, self.answer_under(paper, part)?.err()?)))
    }

    /// How its pieces are written, if all that show it agree.
    fn spelling(&self) -> Option<Spelling> {
        let mut shown = self.parts.values().filter_map(|written| match written.content {
            Content::Answer(_, spelling) => spelling,
            _ => None,
        });
        shown.next().filter(|&first| shown.all(|other| other == first))
    }
}

/// Where each text stood in its file does not count.
impl PartialEq for Submission {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed && Part::all().all(|part| self.text(part) == other.text(part))
    }
}

impl Eq for Submission {}

impl From<Stored> for Submission {
    fn from(Stored { texts, seed }: Stored) -> Self {
        Self::of_texts(texts, seed)
    }
}

impl From<Submission> for Stored {
    fn from(Submission { parts, seed }: Submission) -> Self {
        Self { texts: parts.into_iter().map(|(part, written)| (part, written.text)).collect(), seed }
    }
}
