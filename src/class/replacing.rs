//! What must not be written over: answers that are kept nowhere else.

use std::fs::File;
use std::io;
use std::path::Path;

use super::listed::Listed;
use super::{Class, Student};
use crate::exam::export::is_our_document;
use crate::exam::{Paper, Part, Sheet, Submission, labels_in};
use crate::files::FileKind;
use crate::files::table::Saved;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::Progress;
use crate::solver::Solver;

/// A table that starts with so many faultless rows is a key, and the others are not worth computing.
const ROWS_OF_A_KEY: usize = 20;

impl Class {
    /// Fails if replacing `path` would lose a paper, or answers that this class lacks. A key can be computed again, and
    /// is no loss.
    pub fn check_replacing(&self, path: &Path, solver: &Solver) -> Result<(), Text> {
        let file = match existing(path) {
            Ok(Some(file)) => file,
            Err(error) if matches!(FileKind::for_name(path, &Self::TABLE_KINDS), Ok(Some(_))) => {
                return Err(text!("replace-unreadable", cause = &error));
            }
            _ => return Ok(()),
        };
        if is_output(&file) {
            return Ok(());
        }
        let text = file.text();
        if Paper::is_meant_by(&text) {
            return Err(text!("replace-holds-paper"));
        }
        let paper = if labels_in(&text).next().is_none() { Paper::official() } else { &self.paper };
        let known_paper = paper.admit(&text).is_ok().then_some(paper);
        let is_kept = |student: &Student| self.paper.admit(&text).is_ok() && self.has_work_of(student);
        let mut replaced = answering(&file).into_iter().filter(|student| !is_kept(student)).take(ROWS_OF_A_KEY);
        let is_a_key = replaced.all(|student| is_key(&student, known_paper, solver));
        if is_a_key { Ok(()) } else { Err(text!("replace-holds-answers")) }
    }

    /// The class in `path`, which a table that is dealt under `paper` is to replace. One with answers never is.
    pub fn dealt_in(path: &Path, paper: &Paper) -> Result<Self, Text> {
        let unreadable = |error: io::Error| text!("replace-unreadable", cause = &error);
        let Some(file) = existing(path).map_err(unreadable)? else { return Ok(Self::default()) };
        if Paper::is_meant_by(&file.text()) {
            return Err(text!("replace-holds-paper"));
        }
        if !answering(&file).is_empty() {
            return Err(text!("deal-holds-answers"));
        }
        Self::to_deal_in(&file, paper).map_err(|error| text!("replace-not-a-class", cause = &error))
    }

    /// Whether one of its students is `other`, with something written wherever they have.
    fn has_work_of(&self, other: &Student) -> bool {
        let covers = |own: &Student| {
            Part::all().all(|part| other.answers.text(part).is_empty() || !own.answers.text(part).is_empty())
        };
        self.students.iter().any(|own| (own.name == other.name || own.u0 == other.u0) && covers(own))
    }
}

/// What a plain file holds, unless that is nothing.
fn existing(path: &Path) -> io::Result<Option<Saved>> {
    let file = path.is_file().then(|| Saved::read(File::open(path)?)).transpose()?;
    Ok(file.filter(|file| !file.text().trim().is_empty()))
}

/// Whether `file` is our grades, or something that we wrote to be printed.
pub(super) fn is_output(file: &Saved) -> bool {
    matches!(file, Saved::Text(text) if is_our_document(text)) || Listed::all_in(file).iter().any(Listed::is_of_grades)
}

/// Those who have answered something in `file`.
fn answering(file: &Saved) -> Vec<Student> {
    let text = file.text();
    let mut tables = Listed::all_in(file);
    // A key as CSV has a column for each number, which only the reader of answers knows.
    tables.retain(|table| table.has_answers() && !table.is_of_grades() && !text.contains("q1a_u"));
    if tables.is_empty() {
        let answers = Submission::read(&text);
        let u0 = answers.seed().as_ref().map(Seed::to_string).unwrap_or_default();
        return Vec::from_iter(answers.has_readable().then(|| Student { name: String::new(), u0, answers }));
    }
    tables.iter().flat_map(Listed::rows).filter(|student| !student.answers.is_empty()).collect()
}

/// Whether all 33 answers are right. Under a `paper` that is not known, they can only be seen to be as we write them.
fn is_key(Student { u0, answers, .. }: &Student, paper: Option<&Paper>, solver: &Solver) -> bool {
    let given = |part| answers.answer_under(paper.unwrap_or(Paper::official()), part)?.ok();
    let Some(seed) = u0.parse().ok().filter(|_| answers.answered() == Part::COUNT) else { return false };
    let Some(paper) = paper else {
        let digits = |text: &str| text.replace(|sign: char| !sign.is_ascii_digit(), "");
        let is_plain = |part| given(part).is_some_and(|given| digits(&given.to_string()) == digits(answers.text(part)));
        return Part::all().all(is_plain);
    };
    let key = Progress::unwatched(|unwatched| Sheet::under(paper, seed, solver, unwatched));
    key.answers().all(|(part, answer)| given(part) == Some(answer))
}
