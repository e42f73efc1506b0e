//! Reading a candidate's answers without guessing. Each step uses only those before it.
//!
//! | step | job |
//! |---|---|
//! | `words` | the closed lists of words, and timings |
//! | `label` | the names of questions, parts and u0 |
//! | `shape`, `roles`, `names`, `value` | what follows a label becomes an answer, or the reason why it is none |
//! | `table` | a header names the cells below it |
//! | `walk` | the lines of a text become what is written for each part |

pub(super) mod label;
mod names;
mod roles;
mod shape;
mod table;
mod value;
mod walk;
pub(super) mod words;

pub(super) use shape::Spelling;
pub use shape::Unreadable;
pub(super) use table::cells;
pub(crate) use table::{Column, part_texts};
pub(super) use value::{Content, MAX_ANSWER_BYTES, Written};

use super::paper::without_labels;
use super::{Listing, Note, Paper, Submission, Unused};
use crate::generator::Seed;
use crate::language::{Text, text};
use walk::Section;

/// The answers in a file for one u0, and what its reader should know.
///
/// ```
/// use quarto_lab::exam::Reading;
/// use quarto_lab::{generator::Seed, language::Text};
///
/// let reading = Reading::new("Question 3\na) 1  b) 28 (0.01 s)\n2978", Seed::EXAMPLE);
/// assert_eq!(reading.submission.answered(), 2);
/// assert!(Text::from(&reading.notes[0]).to_string().starts_with("Line 3 was not used (\"2978\")"));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The answers.
    pub submission: Submission,
    /// What was not used, and why.
    pub notes: Vec<Note>,
    /// The u0 that the file names, if that is not the one it is marked for.
    pub other_seed: Option<Seed>,
}

impl Reading {
    /// Reads a text that is to be marked for `seed`. Of a key for several u0, it takes the answers for that one.
    #[must_use]
    pub fn new(text: &str, seed: Seed) -> Self {
        Self::chosen(Self::all(text), Paper::official(), seed)
    }

    /// One for each u0 that `text` has answers for, and at least one.
    pub(crate) fn all(text: &str) -> Vec<Self> {
        let text = plain(text);
        let mut sections = walk::sections(&text);
        let named = sections.iter().skip(1).position(|section| !section.answers.is_empty()).map_or(1, |rank| rank + 1);
        // Answers may come before their u0. If the same parts follow it, they are for another.
        if let [unnamed, ..] = &sections[..]
            && sections
                .get(named)
                .is_some_and(|next| !unnamed.answers.keys().any(|part| next.answers.contains_key(part)))
        {
            let unnamed = std::mem::take(&mut sections[0]);
            sections[named].answers.extend(unnamed.answers);
            sections[named].notes.take_in(unnamed.notes);
        }
        let kept = named.min(sections.len() - 1);
        if sections.iter().all(|section| section.answers.is_empty()) {
            sections = vec![sections.swap_remove(kept)];
        } else {
            sections.retain(|section| !section.answers.is_empty());
        }
        let readings: Vec<Self> = sections.into_iter().map(Self::of_section).collect();
        if !readings.iter().any(|reading| reading.submission.has_readable()) && Listing::is_in(&text) {
            return vec![Self { notes: vec![Note::ProgramOutput], ..Self::default() }];
        }
        readings
    }

    fn of_section(Section { seed, answers, notes }: Section) -> Self {
        Self { submission: Submission::with(answers, seed), notes: notes.into_notes().collect(), other_seed: None }
    }

    /// The one of `readings` that is for `seed`, else the one that names no u0, else the first.
    pub(crate) fn chosen(mut readings: Vec<Self>, paper: &Paper, seed: Seed) -> Self {
        let has_several = readings.len() > 1;
        let naming = |wanted| readings.iter().position(|reading| reading.submission.seed() == wanted);
        let chosen = naming(Some(seed)).or(naming(None)).unwrap_or(0);
        let Self { submission, notes: on_lines, .. } = readings.drain(..).nth(chosen).unwrap_or_default();
        let other_seed = submission.seed().filter(|&named| named != seed);
        let mut notes = Vec::from_iter(Note::on_seed(submission.seed(), seed));
        let unreadable = submission.unreadable(paper).filter(|(_, _, why)| *why != Unreadable::Twice);
        notes.extend(unreadable.filter_map(|(part, written, why)| {
            Some(Note::on_line(written.line?, &format!("{part} {}", written.text), Unused::Unreadable(why)))
        }));
        notes.extend(on_lines);
        notes.sort_by_key(|note| match *note {
            Note::OtherSeed { .. } => 0,
            Note::Line { number, .. } => number,
            _ => usize::MAX,
        });
        notes.extend(submission.seed().filter(|_| has_several).map(Note::SeveralSeeds));
        if submission.is_empty() && !notes.contains(&Note::ProgramOutput) {
            notes.push(Note::NothingRead);
        }
        Self { submission, notes, other_seed }
    }

    /// A few lines that show the format.
    #[must_use]
    pub fn example() -> Text {
        text!("reading-example")
    }
}

/// `text` without a terminal's colours and a paper's label, and with the (c) that a word processor makes a sign of.
pub(super) fn plain(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let after_colour = |piece| {
        let letter = str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';');
        letter.strip_prefix('m').unwrap_or(letter)
    };
    let text: String = first.into_iter().chain(pieces.map(after_colour)).collect();
    without_labels(&text).replace('©', "(c)")
}
