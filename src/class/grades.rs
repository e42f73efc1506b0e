//! Marking a whole class, and its figures.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::join::owners;
use super::script::Marked;
use super::{Class, Concern, Joined, Script, Unclaimed};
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
    unclaimed: Vec<Unclaimed>,
    /// What the teacher must check in the tables.
    on_tables: Vec<Text>,
    set_aside: Vec<Text>,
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
        let earlier: HashMap<_, _> = still_valid.filter_map(|script| Some((script.key()?.seed(), script))).collect();
        let Joined { scripts, unclaimed } = class.join();
        let seeds = scripts
            .iter()
            .filter(|script| script.student.answers.is_attempt())
            .filter_map(|script| script.student.seed());
        let lacks_key = |seed: &Seed| !earlier.contains_key(seed);
        let example = self.example.clone().filter(|example| example.paper() == paper);
        let keys = seeds.filter(lacks_key).count() + usize::from(example.is_none());
        progress.plan(keys as u64 * paper.steps());
        let example = example.map_or_else(|| Sheet::compute(paper, Seed::EXAMPLE, solver, progress), Ok)?;
        let mark = |script: Script| {
            progress.check()?;
            let earlier = script.student.seed().and_then(|seed| earlier.get(&seed).copied());
            marked(script, paper, earlier, solver, progress)
        };
        let mut grades = Self {
            paper: paper.clone(),
            scripts: scripts.into_par_iter().map(mark).collect::<Result<_, _>>()?,
            unclaimed,
            on_tables: class.remarks.iter().map(Text::from).collect(),
            set_aside: class.set_aside.iter().map(Text::from).collect(),
            example: Some(example.clone()),
        };
        let owners = owners(grades.scripts.iter().map(|script| &script.student));
        for row in 0..grades.scripts.len() {
            progress.check()?;
            let concerns = [grades.shared_seed(row, &owners), grades.borrowed_seed(row, &example)];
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

    /// All that the teacher must check: what is nobody's, then the tables, then each student.
    pub fn to_check(&self) -> impl Iterator<Item = Text> {
        let on_students = self.scripts.iter().flat_map(Script::remarks).map(|remark| Text::from(&remark));
        self.unclaimed.iter().map(|one| one.text.clone()).chain(self.on_tables.iter().cloned()).chain(on_students)
    }

    /// The files and the rows that are neither students nor answers. They need no checking.
    pub fn set_aside(&self) -> impl Iterator<Item = Text> {
        let code: Vec<&str> = self.scripts.iter().flat_map(|script| &script.code).map(String::as_str).collect();
        let code = (!code.is_empty()).then(|| text!("class-code-set-aside", files = code.join(", ")));
        self.set_aside.iter().cloned().chain(code)
    }

    /// Whether a file could not be read, or a student's answers could not be marked.
    #[must_use]
    pub fn has_failure(&self) -> bool {
        let is_failure =
            |concern: &Concern| matches!(concern, Concern::NoSeed | Concern::BadSeed(_) | Concern::Refused(..));
        self.unclaimed.iter().any(|one| one.is_refused)
            || self.scripts.iter().flat_map(|script| &script.concerns).any(is_failure)
    }

    /// The scripts that the class's figures count: those with a grade.
    pub fn counted(&self) -> impl Iterator<Item = &Script> {
        self.scripts.iter().filter(|script| script.marks().is_some())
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

    fn shared_seed(&self, row: usize, owners: &HashMap<Seed, Vec<usize>>) -> Option<Concern> {
        let seed = self.scripts[row].student.seed()?;
        let other = owners[&seed].iter().find(|&&other| other != row)?;
        Some(Concern::SharedSeed { seed, with: self.scripts[*other].student.name.clone() })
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

/// Marks `script`, with what still holds of an `earlier` one for the same u0.
fn marked(
    mut script: Script,
    paper: &Paper,
    earlier: Option<&Script>,
    solver: &Solver,
    progress: &Progress,
) -> Result<Script, Cancelled> {
    let answers = &script.student.answers;
    let mark = |seed: Seed| {
        let key = match earlier.and_then(Script::key) {
            Some(key) => key.clone(),
            None => Sheet::compute(paper, seed, solver, progress)?,
        };
        // A diagnosis is brief, and would plan its steps too late for the class's progress.
        let marks = Progress::unwatched(|unwatched| Marks::new(&key, answers, solver, unwatched));
        Ok::<_, Cancelled>(Arc::new(Marked { key, marks }))
    };
    script.marked = match earlier.filter(|earlier| earlier.student.answers == *answers) {
        Some(unchanged) => unchanged.marked.clone(),
        None => script.student.seed().filter(|_| answers.is_attempt() || earlier.is_some()).map(mark).transpose()?,
    };
    script.concerns.extend(script.own_concerns());
    Ok(script)
}
