//! A candidate's readable answers, beside the right ones.

use crate::exam::{Answer, Part, Question, Sheet, Submission, Task};

pub(super) struct Script<'a> {
    pub sheet: &'a Sheet,
    given: Vec<Option<Answer>>,
}

impl<'a> Script<'a> {
    pub fn new(sheet: &'a Sheet, submission: &Submission) -> Self {
        Self { sheet, given: Part::all().map(|part| submission.to_mark(sheet, part)?.ok()).collect() }
    }

    pub fn given(&self, part: Part) -> Option<Answer> {
        self.given[part.index()]
    }

    pub fn task(&self, part: Part) -> Task {
        self.sheet.paper().task(part)
    }

    pub fn is_answered_right(&self, part: Part) -> bool {
        self.given(part) == Some(self.sheet.answer(part))
    }

    pub fn is_wrong(&self, part: Part) -> bool {
        self.given(part).is_some_and(|given| given != self.sheet.answer(part))
    }

    /// In the order to fix them.
    pub fn wrong_parts(&self) -> impl Iterator<Item = Part> {
        self.sheet.paper().smallest_first().into_iter().filter(|&part| self.is_wrong(part))
    }

    pub fn has_wrong_part(&self, question: Question) -> bool {
        question.parts().into_iter().any(|part| self.is_wrong(part))
    }

    /// Whether all three parts are there and right.
    pub fn is_right(&self, question: Question) -> bool {
        question.parts().into_iter().all(|part| self.is_answered_right(part))
    }
}
