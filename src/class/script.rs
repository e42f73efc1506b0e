//! One student's answers, marked.

use std::sync::Arc;

use super::{Concern, Remark, Student};
use crate::exam::{Mark, Marks, OfficialAnswers, Part, Sheet, Slip};
use crate::language::{Text, text};

/// One student's answers, with their marks if they have a u0.
#[derive(Clone, Debug)]
pub struct Script {
    /// As they were when marked.
    pub student: Student,
    /// What casts doubt on the grade.
    pub concerns: Vec<Concern>,
    pub(super) marked: Option<Arc<Marked>>,
}

#[derive(Debug)]
pub(super) struct Marked {
    pub key: Sheet,
    pub marks: Result<Marks, OfficialAnswers>,
}

impl Script {
    /// The grade for 33 right answers.
    pub const FULL_GRADE: u8 = 20;

    /// The verdict on each part.
    #[must_use]
    pub fn marks(&self) -> Option<&Marks> {
        self.marked.as_ref()?.marks.as_ref().ok()
    }

    /// The right answers for their u0.
    #[must_use]
    pub fn key(&self) -> Option<&Sheet> {
        self.marked.as_ref().map(|marked| &marked.key)
    }

    /// How many answers are right.
    #[must_use]
    pub fn right(&self) -> Option<usize> {
        self.marks().map(|_| Part::all().filter(|&part| self.is_right(part)).count())
    }

    /// Out of 20, to the hundredth. Each part has its paper's weight.
    #[must_use]
    pub fn grade(&self) -> Option<f64> {
        let paper = self.marks().and(self.key())?.paper();
        Some(paper.points(Part::all().filter(|&part| self.is_right(part)), Self::FULL_GRADE))
    }

    /// Whether anything casts doubt on the grade, other than that there is no answer yet.
    #[must_use]
    pub fn is_in_doubt(&self) -> bool {
        self.concerns.iter().any(|concern| *concern != Concern::NoAnswer)
    }

    /// Each concern, under their name.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.concerns.iter().map(|concern| Remark::new(&self.student.name, concern.into()))
    }

    /// What to fix first, then what their wrong answers point to, each thing once.
    #[must_use]
    pub fn diagnosis(&self) -> Vec<Text> {
        let Some(marks) = self.marks() else { return Vec::new() };
        let mut findings: Vec<(Text, Vec<Text>)> = Vec::new();
        for part in Part::all().filter(|&part| !matches!(marks.of(part), Mark::Unreadable(_))) {
            let Some(remark) = marks.of(part).remark() else { continue };
            match findings.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, parts)) => parts.push(part.into()),
                None => findings.push((remark, vec![part.into()])),
            }
        }
        let said = |(remark, parts)| text!("class-finding", parts = Text::list(parts), remark = remark);
        marks.advice().into_iter().chain(findings.into_iter().map(said)).collect()
    }

    pub(super) fn is_right(&self, part: Part) -> bool {
        self.marks().is_some_and(|marks| *marks.of(part) == Mark::Right)
    }

    /// Each slip that is named, once.
    pub(super) fn slips(&self) -> Vec<&Slip> {
        let mut slips = Vec::new();
        for slip in self.marks().into_iter().flat_map(|marks| Part::all().flat_map(|part| marks.of(part).slips())) {
            if !slips.contains(&slip) {
                slips.push(slip);
            }
        }
        slips
    }

    /// The concerns that need no look at the rest of the class.
    pub(super) fn own_concerns(&self) -> Vec<Concern> {
        let Student { u0, answers, .. } = &self.student;
        let marks = match self.marked.as_ref().map(|marked| &marked.marks) {
            Some(Ok(marks)) => marks,
            Some(Err(official)) => return vec![Concern::OtherPaper(official.clone())],
            None if u0.trim().is_empty() => return vec![Concern::NoSeed],
            None => return vec![Concern::BadSeed(u0.clone())],
        };
        if answers.answered() == 0 {
            return vec![Concern::NoAnswer];
        }
        let unreadable = |part| match marks.of(part) {
            Mark::Unreadable(why) => {
                Some(Concern::Unreadable { part, written: answers.text(part).to_owned(), why: why.clone() })
            }
            _ => None,
        };
        Part::all().filter_map(unreadable).collect()
    }
}
