//! Marking a candidate's answers, and naming the slips that would explain the wrong ones.

use std::collections::BTreeMap;
use std::fmt;

use super::{Hint, OfficialAnswers, Part, Sheet, Slip, Submission, Unreadable, diagnosis};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The verdict on one part. It never tells the right answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The answer is right.
    Right,
    /// Nothing is written.
    Missing,
    /// Something is written, but not an answer.
    Unreadable(Unreadable),
    /// The answer is wrong, and this is what the sheet tells of it.
    Wrong(Hint),
}

/// The verdicts on a whole submission.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    marks: Vec<Mark>,
    first_to_fix: Option<Part>,
    official: Option<OfficialAnswers>,
}

impl Marks {
    /// Marks `submission` against `sheet`.
    pub fn new(
        sheet: &Sheet,
        submission: &Submission,
        solver: &Solver,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let official = OfficialAnswers::among(sheet, submission, solver, progress)?;
        let official_parts = official.as_ref().map_or(&[][..], OfficialAnswers::parts);
        // These have their cause, and would only mislead the search for a slip.
        let mut others = submission.clone();
        official_parts.iter().for_each(|&part| others.set(part, String::new()));
        let mut hints = BTreeMap::from_iter(diagnosis::hints(sheet, &others, solver, progress)?);
        let for_official = || Hint { suggestion: Some(text!("hint-official-parameters")), ..Hint::default() };
        hints.extend(official_parts.iter().map(|&part| (part, for_official())));
        let first_to_fix = sheet.paper().smallest_first().into_iter().find(|part| hints.contains_key(part));
        let mark = |part| match submission.to_mark(sheet, part) {
            None => Mark::Missing,
            Some(Err(why)) => Mark::Unreadable(why),
            Some(Ok(_)) => hints.remove(&part).map_or(Mark::Right, Mark::Wrong),
        };
        Ok(Self { marks: Part::all().map(mark).collect(), first_to_fix, official })
    }

    /// The answers that are right for the official paper, where another is in use.
    #[must_use]
    pub const fn official(&self) -> Option<&OfficialAnswers> {
        self.official.as_ref()
    }

    /// The wrong answer to fix first: the smallest part of the first question that has one.
    #[must_use]
    pub fn first_to_fix(&self) -> Option<(Part, &Hint)> {
        self.first_to_fix.and_then(|part| Some((part, self.of(part).hint()?)))
    }

    /// "Fix 4b first. Look at the win test: …".
    #[must_use]
    pub fn advice(&self) -> Option<Text> {
        self.first_to_fix().map(|(part, hint)| text!("hint-fix-first", part = part, advice = hint.advice()))
    }

    /// The verdict on `part`.
    #[must_use]
    pub fn of(&self, part: Part) -> &Mark {
        &self.marks[part.index()]
    }

    /// Whether all 33 are there and right.
    #[must_use]
    pub fn all_right(&self) -> bool {
        self.marks.iter().all(|mark| *mark == Mark::Right)
    }

    /// "30 of 33 right, 2 wrong, 1 missing".
    #[must_use]
    pub fn summary(&self) -> Text {
        let count = |is_counted: fn(&Mark) -> bool| self.marks.iter().filter(|mark| is_counted(mark)).count();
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

    /// What the sheet tells of a wrong answer.
    #[must_use]
    pub const fn hint(&self) -> Option<&Hint> {
        if let Self::Wrong(hint) = self { Some(hint) } else { None }
    }

    /// The slips that are named on a wrong answer.
    #[must_use]
    pub fn slips(&self) -> &[Slip] {
        self.hint().map_or(&[], |hint| &hint.slips)
    }

    /// Why it is unreadable, or what is known of a wrong answer.
    #[must_use]
    pub fn remark(&self) -> Option<Text> {
        match self {
            Self::Unreadable(why) => Some(why.into()),
            Self::Wrong(hint) => hint.remark(),
            _ => None,
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().fmt(f)
    }
}
