//! A class: the students of the teacher's list, and all that has been handed in.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Remark, name};
use crate::exam::export::{Candidate, Format, Handout, labelled};
use crate::exam::{Paper, Part, Submission};
use crate::files::table::{Cell, Table, TableFile};
use crate::files::{Date, FileKind};
use crate::generator::Seed;
use crate::language::{Language, Text, text};
use crate::progress::Progress;
use crate::solver::Solver;

/// Nine digits: too many to try before the exam, and far from the example's.
pub(super) const DEALT: Range<u64> = 100_000_000..1_000_000_000;

/// Students, in the teacher's order, and what they have handed in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// The rows of its table. While there is none, each name among the hand-ins is a student.
    pub students: Vec<Student>,
    /// In the order of their arrival, which no grade depends on.
    pub hand_ins: Vec<HandIn>,
    /// What the teacher must check in the tables.
    pub remarks: Vec<Remark>,
    /// The files and the rows that are neither students nor answers.
    pub set_aside: Vec<Remark>,
    /// The paper that they sit.
    #[serde(skip)]
    pub paper: Paper,
}

/// One row of the class table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// Two students may have the same.
    pub name: String,
    /// As it is written, which may be no u0 at all.
    pub u0: String,
    /// What the teacher has for them. It comes before what they hand in.
    pub answers: Submission,
    /// The teacher's own columns, by heading.
    pub cells: Vec<(String, Cell)>,
    /// Where each of `answers` comes from.
    pub origins: BTreeMap<Part, Origin>,
    /// When their name, u0 and cells were written.
    pub date: Date,
    /// The hand-ins that the teacher has given them, by index.
    pub given: Vec<usize>,
}

/// Where and when an answer was written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// None for what was typed in the window.
    pub file: Option<String>,
    /// The newest wins.
    pub date: Date,
}

/// A file, or a row of a form's responses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// Its path. What was pasted has none.
    pub file: String,
    /// Its row in that file, if the file has several.
    pub row: Option<usize>,
    pub(super) date: Date,
    /// What may name its student: its folders and its own name, or the name in its row.
    pub(super) labels: Vec<String>,
    /// The lines above its first answer.
    pub(super) opening: String,
    pub(super) work: Work,
    pub(super) cells: Vec<(String, Cell)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Work {
    /// One for each u0 that it has answers for, and at least one.
    Answers(Vec<Attempt>),
    Code,
    Refused(Text),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub answers: Submission,
    pub notes: Vec<Text>,
}

impl Student {
    /// One with no u0 and no answer yet. The name is put on one line, with its accents composed.
    #[must_use]
    pub fn named(name: &str) -> Self {
        Self { name: name::tidy(name), ..Self::default() }
    }

    /// Their u0, if they have a usable one.
    #[must_use]
    pub fn seed(&self) -> Option<Seed> {
        self.u0.trim().parse().ok()
    }

    /// Writes `text` for `part` as the teacher's own word, even if it is empty.
    pub fn type_in(&mut self, part: Part, text: String) {
        self.answers.set(part, text);
        self.origins.insert(part, Origin { file: None, date: Date::now() });
    }
}

impl HandIn {
    /// Its file, with its row if it has one.
    #[must_use]
    pub fn place(&self) -> Text {
        match (self.row, self.labels.first()) {
            (Some(row), Some(name)) => {
                text!("class-form-row", file = self.file.as_str(), row = Text::verbatim(row), name = name.as_str())
            }
            _ if self.file.is_empty() => text!("class-pasted"),
            _ => self.file.as_str().into(),
        }
    }

    pub(super) fn attempts(&self) -> &[Attempt] {
        if let Work::Answers(attempts) = &self.work { attempts } else { &[] }
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = &Submission> {
        self.attempts().iter().map(|attempt| &attempt.answers)
    }

    /// The values of u0 that it names. Beside another, the example's is only a test.
    pub(super) fn seeds(&self) -> Vec<Seed> {
        let named = self.answers().filter_map(Submission::seed);
        named.filter(|&seed| seed != Seed::EXAMPLE || self.attempts().len() == 1).collect()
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
        Self { paper: paper.clone(), ..Self::default() }
    }

    /// Whether it has neither a student nor a hand-in.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.students.is_empty() && self.hand_ins.is_empty()
    }

    /// Whether anyone has answered or handed in anything.
    #[must_use]
    pub fn has_answers(&self) -> bool {
        !self.hand_ins.is_empty() || self.students.iter().any(|student| !student.answers.is_empty())
    }

    /// Whether it is `earlier` with nothing changed but more students, answers or hand-ins.
    #[must_use]
    pub fn adds_to(&self, earlier: &Self) -> bool {
        let continues = |(own, before): (&Student, &Student)| {
            let is_kept =
                |part| before.answers.text(part).is_empty() || before.answers.text(part) == own.answers.text(part);
            let has_cells = before.cells.iter().all(|cell| own.cells.contains(cell) || cell.1 == Cell::BLANK);
            own.name == before.name && own.u0 == before.u0 && has_cells && Part::all().all(is_kept)
        };
        let has_students =
            self.students.len() >= earlier.students.len() && self.students.iter().zip(&earlier.students).all(continues);
        has_students && self.hand_ins.starts_with(&earlier.hand_ins)
    }

    /// The same class, where whoever had no u0 has drawn one that nobody else has, at random.
    #[must_use]
    pub fn dealt(mut self) -> Self {
        let mut taken: HashSet<Seed> = self.students.iter().filter_map(Student::seed).collect();
        for student in self.students.iter_mut().filter(|student| student.u0.trim().is_empty()) {
            student.u0 = draw(&mut taken).to_string();
            // Any table that gives them a u0 knows better.
            student.date = Date::default();
        }
        self
    }

    /// Adds a student, who is dealt a u0.
    pub fn add_student(&mut self, name: &str) {
        self.list_everyone();
        let u0 = draw(&mut self.students.iter().filter_map(Student::seed).collect()).to_string();
        self.students.push(Student { u0, ..Student::named(name) });
    }

    /// Removes a student, by index. What they handed in is then nobody's, or goes with the last of them.
    pub fn remove_student(&mut self, student: usize) {
        self.list_everyone();
        if student < self.students.len() {
            self.students.remove(student);
        }
        if self.students.is_empty() {
            self.hand_ins.clear();
        }
    }

    /// Where there is no list, makes one of those who have handed in, so that they can be edited.
    pub fn list_everyone(&mut self) {
        if self.students.is_empty() {
            self.students = self.students_of_hand_ins();
        }
    }

    /// Gives a hand-in to a student, whatever it bears. Both are given by index.
    pub fn give(&mut self, hand_in: usize, student: usize) {
        self.list_everyone();
        self.students.iter_mut().for_each(|other| other.given.retain(|&given| given != hand_in));
        self.students.get_mut(student).into_iter().for_each(|student| student.given.push(hand_in));
    }

    /// Writes the class table, with all the answers that it has: as a workbook if `kind` says so, and else as CSV.
    pub fn write_table(&self, kind: FileKind, language: Language, out: &mut dyn Write) -> io::Result<()> {
        TableFile { tables: &[self.table()], kind, language }.write(out)
    }

    pub(super) fn table(&self) -> Table {
        let students: Vec<Student> = self.join().scripts.into_iter().map(|script| script.student).collect();
        let answers =
            |student: &Student| Part::all().map(|part| Cell::Text(student.answers.text(part).to_owned())).collect();
        let rows = students.iter().map(|student| (student, answers(student)));
        student_table(text!("class-title"), Part::all().map(Text::from).collect(), rows.collect(), &self.paper)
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
        let scripts = self.join().scripts;
        let students = scripts.iter().map(|script| &script.student);
        let candidates: Vec<_> =
            students.filter_map(|one| Some(Candidate { name: &one.name, seed: one.seed()?, paper })).collect();
        if candidates.is_empty() {
            return Err(text!("class-nobody-has-u0").into());
        }
        handout.write(&candidates, format, language, solver, progress, out)
    }
}

/// The system's own source, so that no u0 tells another.
fn draw(taken: &mut HashSet<Seed>) -> Seed {
    let random = || getrandom::u64().expect("the system has a source of randomness");
    let mut draws = std::iter::repeat_with(random)
        .filter_map(|bits| Seed::try_from(DEALT.start + bits % (DEALT.end - DEALT.start)).ok());
    draws.find(|&seed| taken.insert(seed)).expect("the draws never end")
}

/// A row for each student: their name, their u0, what they have under `headings`, and then the teacher's own columns.
pub(super) fn student_table(
    title: Text,
    headings: Vec<Text>,
    rows: Vec<(&Student, Vec<Cell>)>,
    paper: &Paper,
) -> Table {
    let mut seen = HashSet::new();
    let all_cells = rows.iter().flat_map(|(student, _)| &student.cells);
    let own: Vec<&str> =
        all_cells.map(|(heading, _)| heading.as_str()).filter(|&heading| seen.insert(heading)).collect();
    let has_split_name = own.iter().any(|heading| super::table::is_part_of_name(heading));
    let name = if has_split_name { text!("class-whole-name") } else { text!("class-name") };
    let row = |(student, cells): &(&Student, Vec<Cell>)| {
        let u0 = student.seed().map_or_else(|| Cell::Text(student.u0.clone()), |seed| Cell::Number(seed.get().into()));
        let under = |heading: &&str| {
            student.cells.iter().find(|(own, _)| own == heading).map_or(Cell::BLANK, |(_, cell)| cell.clone())
        };
        [Cell::Text(student.name.clone()), u0]
            .into_iter()
            .chain(cells.iter().cloned())
            .chain(own.iter().map(under))
            .collect()
    };
    let headings =
        [name, "u0".into()].into_iter().chain(headings).chain(own.iter().map(|&heading| heading.into())).collect();
    labelled(Table { title, headings, rows: rows.iter().map(row).collect() }, paper)
}
