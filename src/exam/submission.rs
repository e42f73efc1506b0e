//! A candidate's answers, typed in or read from a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::collect::collect;
use super::grammar::{self, Phrase, Spelling};
use super::{Answer, Paper, Part, Unreadable};
use crate::generator::Seed;

/// What a candidate wrote for each part, as they wrote it.
///
/// ```
/// use quarto_lab::exam::{Answer, Paper, Part, Submission};
///
/// let submission = Submission::read("Q9 a) 41 445 ; 18 367 et 9 202");
/// assert_eq!(submission.answer(Part::new(9, 'a').unwrap()), Some(Ok(Answer::Triple([41445, 18367, 9202]))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// By the part's name. Different answers to one part stand on separate lines.
    texts: BTreeMap<String, String>,
    /// The u0 that its file names, if any.
    seed: Option<Seed>,
}

impl Submission {
    /// A longer answer in a file is cut short with an ellipsis, which makes it unreadable.
    pub const MAX_ANSWER_BYTES: usize = grammar::MAX_ANSWER_BYTES;

    /// The answers in a file's text. A [`Reading`](super::Reading) also tells what was left out.
    #[must_use]
    pub fn read(text: &str) -> Self {
        collect(text, None, Paper::official()).submission
    }

    pub(super) fn with(texts: Vec<(Part, String)>, seed: Option<Seed>) -> Self {
        Self { texts: texts.into_iter().map(|(part, text)| (part.to_string(), text)).collect(), seed }
    }

    /// The u0 that the file names, as in a line `u0 = 75`.
    #[must_use]
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Whether nothing is answered.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// How many parts have something written.
    #[must_use]
    pub fn answered(&self) -> usize {
        Part::all().filter(|&part| !self.text(part).trim().is_empty()).count()
    }

    /// Whether any answer can be read. In a list of names, "3A Martin" looks like an answer that cannot.
    #[must_use]
    pub fn has_readable(&self) -> bool {
        Part::all().any(|part| matches!(self.answer(part), Some(Ok(_))))
    }

    /// Erases the parts that still read as they do in `loaded`.
    pub fn withdraw(&mut self, loaded: &Self) {
        self.texts.retain(|part, text| loaded.texts.get(part) != Some(text));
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
        for part in taken {
            self.set(part, loaded.text(part).to_owned());
        }
    }

    /// What is written for `part`.
    pub fn text(&self, part: Part) -> &str {
        self.texts.get(&part.to_string()).map_or("", String::as_str)
    }

    /// Writes `text` for `part`.
    pub fn set(&mut self, part: Part, text: String) {
        self.texts.insert(part.to_string(), text);
        self.texts.retain(|_, text| !text.is_empty());
    }

    /// The answer to `part` of the official paper, unless nothing is written.
    #[must_use]
    pub fn answer(&self, part: Part) -> Option<Result<Answer, Unreadable>> {
        self.answer_under(Paper::official(), part)
    }

    /// The same for any `paper`, whose parameters may stand beside the answer.
    #[must_use]
    pub fn answer_under(&self, paper: &Paper, part: Part) -> Option<Result<Answer, Unreadable>> {
        let task = paper.task(part);
        let phrases = self.text(part).lines().map(|line| Phrase::new(line, &[task]));
        let readings = phrases.filter(|phrase| !phrase.is_blank()).map(|phrase| phrase.answer(task.kind));
        let answer = readings.reduce(|first, second| if first == second { first } else { Err(Unreadable::Twice) })?;
        Some(match self.spelling(paper, [part]).doubtful {
            Some(written) if answer.is_ok() && !self.spelling(paper, Part::all()).is_binary() => {
                Err(Unreadable::Piece(written))
            }
            _ => answer,
        })
    }

    fn spelling(&self, paper: &Paper, parts: impl IntoIterator<Item = Part>) -> Spelling {
        let lines =
            parts.into_iter().flat_map(|part| self.text(part).lines().map(move |line| (paper.task(part), line)));
        lines
            .map(|(task, line)| Phrase::new(line, &[task]).spelling(task.kind))
            .fold(Spelling::default(), Spelling::with)
    }
}
