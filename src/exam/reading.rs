//! A file of answers, as it is read for marking.

use super::collect::collect;
use super::{Note, Paper, Submission};
use crate::generator::Seed;
use crate::language::{Text, text};

/// The answers in a file, and what its reader should know.
///
/// ```
/// use quarto_lab::exam::Reading;
/// use quarto_lab::{generator::Seed, language::Text};
///
/// let reading = Reading::new("3A Martin\nQuestion 3\na) 1  b) 28 (0.01 s)\n2978", Seed::EXAMPLE);
/// assert_eq!(reading.submission.answered(), 2);
/// assert!(Text::from(&reading.notes[0]).to_string().starts_with("Line 4 was not used (\"2978\")"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The answers.
    pub submission: Submission,
    /// What was not used, and why.
    pub notes: Vec<Note>,
    /// The u0 that the file names, if that is not the one it is marked for.
    pub other_seed: Option<Seed>,
}

impl Reading {
    /// Reads a file that is to be marked for `seed`. Of a key for several u0, it takes the answers for that one.
    #[must_use]
    pub fn new(text: &str, seed: Seed) -> Self {
        Self::read(text, seed, Paper::official())
    }

    /// The same for answers to `paper`. A file that names another is refused.
    pub fn under(paper: &Paper, text: &str, seed: Seed) -> Result<Self, Text> {
        paper.admit(text).map(|()| Self::read(text, seed, paper))
    }

    fn read(text: &str, seed: Seed, paper: &Paper) -> Self {
        let collected = collect(text, Some(seed), paper);
        let submission = collected.submission;
        let mut notes = Vec::from_iter(Note::on_seed(submission.seed(), seed));
        let other_seed = submission.seed().filter(|_| !notes.is_empty());
        notes.extend(collected.notes);
        if submission.is_empty() && !notes.iter().any(|note| matches!(note, Note::ProgramOutput(_))) {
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
