//! Marking a candidate's answers, and naming the slips that would explain the wrong ones.

use std::fmt;

use super::method::Method;
use super::{Answer, Part, Sheet, Slip, Submission, Unreadable};
use crate::language::{Text, text};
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
        let mut marks: Vec<Mark> = Vec::new();
        let mut trials = Vec::new();
        for (part, right) in sheet.answers() {
            marks.push(match submission.answer(part) {
                None => Mark::Missing,
                Some(Err(why)) => Mark::Unreadable(why),
                Some(Ok(given)) if given == right => Mark::Right,
                Some(Ok(given)) => {
                    trials.extend(Trial::all(part, given));
                    Mark::Wrong(Vec::new())
                }
            });
        }
        progress.plan(trials.iter().map(|trial| trial.part.task().steps()).sum());
        for Trial { part, given, slip, method } in trials {
            let fits = part.task().answer_by(method, sheet.seed(), solver, progress)? == given;
            if let Mark::Wrong(slips) = &mut marks[part.index()]
                && fits
                && !slips.contains(&slip)
            {
                slips.push(slip);
            }
        }
        Ok(Self(marks))
    }

    /// The verdict on `part`.
    #[must_use]
    pub fn of(&self, part: Part) -> &Mark {
        &self.0[part.index()]
    }

    /// Whether all 33 are there and right.
    #[must_use]
    pub fn all_right(&self) -> bool {
        self.0.iter().all(|mark| *mark == Mark::Right)
    }

    /// "30 of 33 right, 2 wrong, 1 missing".
    #[must_use]
    pub fn summary(&self) -> Text {
        let count = |is_counted: fn(&Mark) -> bool| self.0.iter().filter(|mark| is_counted(mark)).count();
        let right = count(|mark| matches!(mark, Mark::Right));
        let wrong = count(|mark| matches!(mark, Mark::Wrong(_)));
        let unreadable = count(|mark| matches!(mark, Mark::Unreadable(_)));
        let missing = count(|mark| matches!(mark, Mark::Missing));
        let counts = [
            Some(text!("marks-right", count = right, total = Part::COUNT)),
            (wrong > 0).then(|| text!("marks-wrong", count = wrong)),
            (unreadable > 0).then(|| text!("marks-unreadable", count = unreadable)),
            (missing > 0).then(|| text!("marks-missing", count = missing)),
        ];
        Text::list(counts.into_iter().flatten())
    }
}

/// One way to slip, to be tried against a wrong answer.
struct Trial {
    part: Part,
    given: Answer,
    slip: Slip,
    method: Method,
}

impl Trial {
    fn all(part: Part, given: Answer) -> impl Iterator<Item = Self> {
        Slip::ALL.into_iter().flat_map(move |slip| {
            let methods = slip.methods(part.question().kind());
            methods.into_iter().map(move |method| Self { part, given, slip, method })
        })
    }
}

impl Mark {
    /// What a person calls it.
    #[must_use]
    pub fn name(&self) -> Text {
        match self {
            Self::Right => text!("mark-right"),
            Self::Missing => text!("mark-missing"),
            Self::Unreadable(_) => text!("mark-unreadable"),
            Self::Wrong(_) => text!("mark-wrong"),
        }
    }

    /// Its keyword for programs, in every language: "right", "missing", "unreadable" or "wrong".
    #[must_use]
    pub const fn word(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Missing => "missing",
            Self::Unreadable(_) => "unreadable",
            Self::Wrong(_) => "wrong",
        }
    }

    /// The slips that fit a wrong answer.
    #[must_use]
    pub fn slips(&self) -> &[Slip] {
        if let Self::Wrong(slips) = self { slips } else { &[] }
    }

    /// Why it is unreadable, or the slips that fit.
    #[must_use]
    pub fn remark(&self) -> Option<Text> {
        match self {
            Self::Unreadable(why) => Some(why.into()),
            Self::Wrong(slips) if !slips.is_empty() => {
                Some(Text::clauses(slips.iter().map(|slip| text!("mark-slip", slip = slip.description()))))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().fmt(f)
    }
}
