//! Marking a candidate's answers, and naming the slips that would explain the wrong ones.

use std::fmt;

use super::{Answer, Part, Sheet, Slip, Submission, Unreadable};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The verdict on one part. It never tells the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The answer is right.
    Right,
    /// Nothing is written.
    Missing,
    /// Something is written, but not an answer.
    Unreadable(Unreadable),
    /// The answer is wrong, and each of these slips gives just that answer.
    Wrong(Vec<Slip>),
}

/// The verdicts on a whole submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(Vec<Mark>);

impl Marks {
    /// Marks `submission` against `sheet`.
    pub fn new(
        sheet: &Sheet,
        submission: &Submission,
        solver: &Solver,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mark = |(part, right): (Part, Answer)| match submission.answer(part) {
            None => Ok(Mark::Missing),
            Some(Err(why)) => Ok(Mark::Unreadable(why)),
            Some(Ok(given)) if given == right => Ok(Mark::Right),
            Some(Ok(given)) => slips_giving(given, part, sheet, solver, progress).map(Mark::Wrong),
        };
        sheet.answers().map(mark).collect::<Result<_, _>>().map(Self)
    }

    /// The verdict on `part`.
    pub fn of(&self, part: Part) -> &Mark {
        &self.0[part.index()]
    }

    /// Whether all 33 are there and right.
    pub fn all_right(&self) -> bool {
        self.0.iter().all(|mark| *mark == Mark::Right)
    }
}

fn slips_giving(
    given: Answer,
    part: Part,
    sheet: &Sheet,
    solver: &Solver,
    progress: &Progress,
) -> Result<Vec<Slip>, Cancelled> {
    let (task, mut slips) = (part.task(), Vec::new());
    for slip in Slip::ALL {
        for method in slip.methods(task.kind) {
            if !slips.contains(&slip) && task.answer_by(method, sheet.seed(), solver, progress)? == given {
                slips.push(slip);
            }
        }
    }
    Ok(slips)
}

impl Mark {
    /// "right", "missing", "unreadable" or "wrong".
    pub const fn word(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Missing => "missing",
            Self::Unreadable(_) => "unreadable",
            Self::Wrong(_) => "wrong",
        }
    }

    /// The slips that fit a wrong answer.
    pub fn slips(&self) -> &[Slip] {
        if let Self::Wrong(slips) = self { slips } else { &[] }
    }

    /// Why it is unreadable, or the slips that fit.
    pub fn remark(&self) -> Option<String> {
        let slips: Vec<String> =
            self.slips().iter().map(|slip| format!("consistent with {}", slip.description())).collect();
        match self {
            Self::Unreadable(why) => Some(why.to_string()),
            _ => (!slips.is_empty()).then(|| slips.join("; ")),
        }
    }
}

impl fmt::Display for Marks {
    /// "30 of 33 right, 2 wrong, 1 missing".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |word: &str| self.0.iter().filter(|mark| mark.word() == word).count();
        write!(f, "{} of {} right", count("right"), Part::COUNT)?;
        let mut others = ["wrong", "unreadable", "missing"].into_iter().filter(|word| count(word) > 0);
        others.try_for_each(|word| write!(f, ", {} {word}", count(word)))
    }
}
