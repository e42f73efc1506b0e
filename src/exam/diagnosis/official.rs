//! Answers that were computed with the official parameters, under another paper.

use super::evidence;
use super::script::Script;
use super::trial::NEEDED;
use crate::exam::{Part, Sheet, Submission};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The parts whose answers are right for the official paper, and not for the one in use. They earn nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OfficialAnswers(Vec<Part>);

impl OfficialAnswers {
    /// Those of `submission`, if they could hardly be chance.
    pub(in crate::exam) fn among(
        sheet: &Sheet,
        submission: &Submission,
        solver: &Solver,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let changed: Vec<Part> = Part::all().filter(|&part| sheet.paper().task(part) != part.task()).collect();
        if changed.is_empty() {
            return Ok(None);
        }
        let script = Script::new(sheet, submission);
        let mut parts = Vec::new();
        let mut bits = 0.0;
        for (part, given) in changed.into_iter().filter_map(|part| Some((part, script.given(part)?))) {
            if script.is_wrong(part) && given == part.task().answer(sheet.seed(), solver, progress)? {
                parts.push(part);
                bits += evidence::bits(part.question().kind(), given, sheet.answer(part));
            }
        }
        Ok((bits >= NEEDED).then_some(Self(parts)))
    }

    pub(in crate::exam) fn parts(&self) -> &[Part] {
        &self.0
    }
}

impl From<&OfficialAnswers> for Text {
    fn from(OfficialAnswers(parts): &OfficialAnswers) -> Self {
        let named = Self::conjunction(parts.iter().map(|&part| part.into()));
        text!("paper-official-answers", count = parts.len(), parts = named)
    }
}
