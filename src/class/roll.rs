//! The students of a class, with what each has written.

use std::io::{self, Write};

use crate::exam::export::{Candidate, Format, Handout, class_table};
use crate::exam::{Paper, Part, Submission};
use crate::files::FileKind;
use crate::files::table::{self, Cell};
use crate::generator::Seed;
use crate::language::{Language, text};
use crate::progress::Progress;
use crate::solver::Solver;

/// One row of the class table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// Two students may have the same.
    pub name: String,
    /// As it is written, which may be no u0 at all.
    pub u0: String,
    /// As they are written.
    pub answers: Submission,
}

/// Students, in the teacher's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// The rows of its table.
    pub students: Vec<Student>,
    /// The paper that they sit.
    pub paper: Paper,
}

impl Student {
    /// One with no u0 and no answer yet. The name is put on one line.
    #[must_use]
    pub fn named(name: &str) -> Self {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        Self { name: words.collect::<Vec<_>>().join(" "), ..Self::default() }
    }

    /// Their u0, if they have a usable one.
    #[must_use]
    pub fn seed(&self) -> Option<Seed> {
        self.u0.trim().parse().ok()
    }

    fn cells(&self) -> Vec<Cell> {
        let u0 = self.seed().map_or_else(|| Cell::Text(self.u0.clone()), |seed| Cell::Whole(seed.into()));
        let answers = Part::all().map(|part| Cell::Text(self.answers.text(part).to_owned()));
        [Cell::Text(self.name.clone()), u0].into_iter().chain(answers).collect()
    }
}

impl Class {
    /// More students than this are refused.
    pub const MAX_STUDENTS: usize = 10_000;
    /// The formats of its table.
    pub const TABLE_KINDS: [FileKind; 2] = [FileKind::Workbook, FileKind::Csv];

    /// One with no student yet.
    #[must_use]
    pub fn under(paper: &Paper) -> Self {
        Self { students: Vec::new(), paper: paper.clone() }
    }

    /// Whether anyone has answered anything.
    #[must_use]
    pub fn has_answers(&self) -> bool {
        self.students.iter().any(|student| !student.answers.is_empty())
    }

    /// Whether it is `earlier` with nothing changed but more students, or the answers of those who had none.
    #[must_use]
    pub fn adds_to(&self, earlier: &Self) -> bool {
        let continues = |(own, before): (&Student, &Student)| {
            own == before || before.answers.is_empty() && own.name == before.name && own.u0 == before.u0
        };
        self.students.len() >= earlier.students.len() && self.students.iter().zip(&earlier.students).all(continues)
    }

    /// Writes the class table: as a workbook if `kind` says so, and else as CSV.
    pub fn write_table(&self, kind: FileKind, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let tables = [class_table(self.students.iter().map(Student::cells).collect(), &self.paper)];
        match kind {
            FileKind::Workbook => table::write_workbook(&tables, language, out),
            _ => table::write_csv(&tables, language, out),
        }
    }

    /// Writes `handout` for each student who has a u0. A cancel is an error of kind `Other`.
    pub fn print(
        &self,
        handout: Handout,
        format: Format,
        language: Language,
        solver: &Solver,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let paper = &self.paper;
        let seated =
            self.students.iter().filter_map(|one| Some(Candidate { name: &one.name, seed: one.seed()?, paper }));
        let candidates: Vec<_> = seated.collect();
        if candidates.is_empty() {
            return Err(text!("class-nobody-has-u0").into());
        }
        handout.write(&candidates, format, language, solver, progress, out)
    }

    pub(super) fn check_size(students: usize) -> io::Result<()> {
        if students > Self::MAX_STUDENTS {
            return Err(text!("class-too-large", most = Self::MAX_STUDENTS).into());
        }
        Ok(())
    }
}
