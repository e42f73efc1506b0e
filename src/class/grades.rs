//! Marking a whole class, and its figures.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::script::Marked;
use super::{Class, Concern, Remark, Script, Student};
use crate::exam::{Answer, Kind, Marks, Paper, Part, Question, Sheet, Slip, Task};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// So many telling answers, wrong for one's own u0 and right for another, are no coincidence.
const TELLING_MATCHES: usize = 2;

/// Every student's marks.
#[derive(Clone, Debug, Default)]
pub struct Grades {
    paper: Paper,
    scripts: Vec<Script>,
    /// The key for the example's u0, which some use in place of their own.
    example: Option<Sheet>,
}

impl Grades {
    /// Marks each student for their own u0, on all threads.
    pub fn new(class: &Class, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        Self::default().updated(class, solver, progress)
    }

    /// The same, computing only what has changed since these grades.
    pub fn updated(&self, class: &Class, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        let paper = &class.paper;
        let still_valid = self.scripts.iter().filter(|_| self.paper == *paper);
        let earlier: HashMap<_, _> = still_valid.map(|script| (script.student.seed(), script)).collect();
        let lacks_key = |student: &&Student| student.seed().is_some() && !earlier.contains_key(&student.seed());
        let example = self.example.clone().filter(|example| example.paper() == paper);
        let keys = class.students.iter().filter(lacks_key).count() + usize::from(example.is_none());
        progress.plan(keys as u64 * paper.steps());
        let example = example.map_or_else(|| Sheet::compute(paper, Seed::EXAMPLE, solver, progress), Ok)?;
        let mark = |student: &Student| {
            progress.check()?;
            script(paper, student, earlier.get(&student.seed()).copied(), solver, progress)
        };
        let scripts = class.students.par_iter().map(mark).collect::<Result<_, _>>()?;
        let mut grades = Self { paper: paper.clone(), scripts, example: Some(example.clone()) };
        for row in 0..grades.scripts.len() {
            progress.check()?;
            let concerns = [grades.shared_seed(row), grades.borrowed_seed(row, &example)];
            grades.scripts[row].concerns.splice(..0, concerns.into_iter().flatten());
        }
        Ok(grades)
    }

    /// The paper that they were marked under.
    #[must_use]
    pub const fn paper(&self) -> &Paper {
        &self.paper
    }

    /// One for each student, in the class's order.
    #[must_use]
    pub fn scripts(&self) -> &[Script] {
        &self.scripts
    }

    /// Every concern, under its student's name.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.scripts.iter().flat_map(Script::remarks)
    }

    /// The scripts that the class's figures count: those with a u0 and at least one answer.
    pub fn counted(&self) -> impl Iterator<Item = &Script> {
        self.scripts.iter().filter(|script| script.marks().is_some() && !script.concerns.contains(&Concern::NoAnswer))
    }

    /// The mean grade, if any script counts.
    #[must_use]
    pub fn mean(&self) -> Option<f64> {
        let grades: Vec<f64> = self.counted().filter_map(Script::grade).collect();
        (!grades.is_empty()).then(|| grades.iter().sum::<f64>() / grades.len() as f64)
    }

    /// The percentage of scripts that have `part` right.
    #[must_use]
    pub fn part_success(&self, part: Part) -> f64 {
        let right = self.counted().filter(|script| script.is_right(part)).count();
        100.0 * right as f64 / self.counted().count().max(1) as f64
    }

    /// The percentage of right answers over the three parts of `question`.
    #[must_use]
    pub fn success(&self, question: Question) -> f64 {
        question.parts().map(|part| self.part_success(part)).iter().sum::<f64>() / 3.0
    }

    /// Each slip that is named, with how many students made it, the commonest first.
    #[must_use]
    pub fn common_slips(&self) -> Vec<(&Slip, usize)> {
        let mut counts: Vec<(&Slip, usize)> = Vec::new();
        for slip in self.scripts.iter().flat_map(Script::slips) {
            match counts.iter_mut().find(|(known, _)| *known == slip) {
                Some((_, count)) => *count += 1,
                None => counts.push((slip, 1)),
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// The same, in words.
    pub(crate) fn slip_lines(&self) -> impl Iterator<Item = Text> {
        let line = |(slip, count): (&Slip, usize)| text!("class-slip-count", count = count, slip = slip.description());
        self.common_slips().into_iter().map(line)
    }

    fn shared_seed(&self, row: usize) -> Option<Concern> {
        let seed = self.scripts[row].key()?.seed();
        let has_it = |&(at, other): &(usize, &Script)| at != row && other.key().map(Sheet::seed) == Some(seed);
        let (_, other) = self.scripts.iter().enumerate().find(has_it)?;
        Some(Concern::SharedSeed { seed, with: other.student.name.clone() })
    }

    fn borrowed_seed(&self, row: usize, example: &Sheet) -> Option<Concern> {
        let script = &self.scripts[row];
        script.marks()?;
        let given = |part: Part| Some((part, script.student.answers.answer_under(&self.paper, part)?.ok()?));
        let telling = Part::all().filter(|&part| is_telling(self.paper.task(part)));
        let wrong: Vec<(Part, Answer)> = telling.filter(|&part| !script.is_right(part)).filter_map(given).collect();
        if wrong.len() < TELLING_MATCHES {
            return None;
        }
        let matches = |key: &Sheet, answers: &[(Part, Answer)]| {
            answers.iter().filter(|&&(part, answer)| key.answer(part) == answer).count()
        };
        let classmates = self.scripts.iter().filter_map(|other| Some((other.key()?, Some(&other.student.name))));
        let mut keys = classmates.chain([(example, None)]);
        let (key, owner) = keys.find(|(key, _)| matches(key, &wrong) >= TELLING_MATCHES)?;
        let right = matches(key, &Part::all().filter_map(given).collect::<Vec<_>>());
        Some(Concern::BorrowedSeed { seed: key.seed(), owner: owner.cloned(), right })
    }
}

/// Whether `task` has thousands of possible answers.
fn is_telling(task: Task) -> bool {
    task.kind == Kind::Terms || task.kind == Kind::Code && task.pieces.get() >= 6
}

/// Marks `student`, with what still holds of an `earlier` script for the same u0.
fn script(
    paper: &Paper,
    student: &Student,
    earlier: Option<&Script>,
    solver: &Solver,
    progress: &Progress,
) -> Result<Script, Cancelled> {
    let mark = |seed: Seed| {
        let key = match earlier.and_then(Script::key) {
            Some(key) => key.clone(),
            None => Sheet::compute(paper, seed, solver, progress)?,
        };
        // A diagnosis is brief, and would plan its steps too late for the class's progress.
        let marks = Progress::unwatched(|unwatched| Marks::unless_official(&key, &student.answers, solver, unwatched));
        Ok::<_, Cancelled>(Arc::new(Marked { key, marks }))
    };
    let marked = match earlier.filter(|earlier| earlier.student.answers == student.answers) {
        Some(unchanged) => unchanged.marked.clone(),
        None => student.seed().map(mark).transpose()?,
    };
    let script = Script { student: student.clone(), concerns: Vec::new(), marked };
    Ok(Script { concerns: script.own_concerns(), ..script })
}
