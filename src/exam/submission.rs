//! A candidate's answers, typed in or read from a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reading::{is_separator, read};
use super::{Answer, Part, Unreadable};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{excerpt, numbered_lines};

/// The answers in a file, and what its reader should know.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The answers.
    pub submission: Submission,
    /// What was not used, and why.
    pub notes: Vec<Note>,
    /// The u0 that the file names, if that is not the one it is marked for.
    pub other_seed: Option<Seed>,
}

/// A remark on a file of answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The file names another u0.
    OtherSeed {
        /// The file's.
        named: Seed,
        /// The one that it is marked for.
        marked: Seed,
    },
    /// No answer was found.
    NothingRead,
    /// So many more lines were not used.
    More(usize),
}

impl Reading {
    /// Reads a file that is to be marked for `seed`.
    pub fn new(text: &str, seed: Seed) -> Self {
        let submission = Submission::read(text);
        let other_seed = submission.seed().filter(|&named| named != seed);
        let mut notes = Vec::from_iter(other_seed.map(|named| Note::OtherSeed { named, marked: seed }));
        if submission.is_empty() {
            notes.push(Note::NothingRead);
        }
        Self { submission, notes, other_seed }
    }

    /// A few lines that show the format.
    pub fn example() -> Text {
        text!("reading-example")
    }
}

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match *note {
            Note::OtherSeed { named, marked } => text!("reading-other-seed", named = named, marked = marked),
            Note::NothingRead => text!("reading-nothing"),
            Note::More(count) => text!("reading-more", count = count),
        }
    }
}

/// What a candidate wrote for each part, as they wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// By the part's name. Different answers to one part stand on separate lines.
    texts: BTreeMap<String, String>,
    /// The u0 that its file names, if any.
    seed: Option<Seed>,
}

impl Submission {
    /// A longer answer in a file is cut short with an ellipsis, which makes it unreadable.
    pub const MAX_ANSWER_BYTES: usize = 200;

    /// Reads a file's text: a line like `9a (41445, 18367, 9202)` for each answer, in any order. Lines that do not start
    /// with a part's name are titles, and `#` starts a comment.
    pub fn read(text: &str) -> Self {
        let mut submission = Self::default();
        for (_, line) in numbered_lines(text) {
            let line = line.split('#').next().unwrap_or_default().to_lowercase();
            match labelled(&line) {
                Some((part, answer)) => submission.add(part, answer),
                None => submission.seed = submission.seed.or_else(|| named_seed(&line)),
            }
        }
        submission
    }

    /// The u0 that the file names, as in a line `u0 = 75`.
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Whether nothing is answered.
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// How many parts have something written.
    pub fn answered(&self) -> usize {
        Part::all().filter(|&part| !self.text(part).trim().is_empty()).count()
    }

    /// Takes the parts that `loaded` holds, and leaves the others as they are.
    pub fn merge(&mut self, loaded: &Self) {
        self.texts.extend(loaded.texts.clone());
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

    /// The answer to `part`, unless nothing is written.
    pub fn answer(&self, part: Part) -> Option<Result<Answer, Unreadable>> {
        let written = self.text(part).lines().filter(|line| !line.chars().all(is_separator));
        let readings = written.map(|line| read(part.question().kind(), line));
        readings.reduce(|first, second| if first == second { first } else { Err(Unreadable::Twice) })
    }

    fn add(&mut self, part: Part, answer: &str) {
        let shortened = (answer.len() > Self::MAX_ANSWER_BYTES).then(|| excerpt(answer));
        let answer = shortened.as_deref().unwrap_or(answer);
        let (earlier, kind) = (self.text(part), part.question().kind());
        // Once a part is unreadable, no further line can mend it.
        let is_news =
            || !earlier.contains('\n') && read(kind, earlier).is_ok_and(|first| Ok(first) != read(kind, answer));
        if earlier.is_empty() {
            self.set(part, answer.to_owned());
        } else if !answer.is_empty() && is_news() {
            self.set(part, format!("{earlier}\n{answer}"));
        }
    }
}

/// The part that a line starts with (`9a`, `9 a)`, `Q9a:`, `question 9.a`), and the rest.
fn labelled(line: &str) -> Option<(Part, &str)> {
    let is_filler = |c: char| is_separator(c) || "-–*•".contains(c);
    let line = line.trim_start_matches(is_filler);
    let line = line.strip_prefix("question").or(line.strip_prefix('q')).unwrap_or(line).trim_start_matches(is_filler);
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let mut rest = rest.trim_start_matches(is_filler).chars();
    let part = Part::new(number.parse().ok()?, rest.next()?)?;
    let rest = Some(rest.as_str()).filter(|rest| !rest.starts_with(char::is_alphabetic))?;
    let is_padding = |c: char| c.is_whitespace() || ":=,;\"".contains(c);
    let rest = rest.trim_start_matches(|c: char| is_padding(c) || ").]".contains(c));
    let rest = ["- ", "– ", "->", "→"].iter().find_map(|dash| rest.strip_prefix(dash)).unwrap_or(rest);
    Some((part, rest.trim_matches(is_padding)))
}

fn named_seed(line: &str) -> Option<Seed> {
    let number = line.split_once("u0")?.1.trim_start_matches(is_separator).trim_end_matches(is_separator);
    number.parse().ok()
}
