//! The 33 answers for one u0.

use rayon::prelude::*;

use super::{Answer, Part};
use crate::generator::Seed;
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The answer sheet for one u0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    seed: Seed,
    answers: Vec<Answer>,
}

impl Sheet {
    /// Computes all 33 answers, on all threads.
    pub fn new(seed: Seed, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        progress.plan(Self::steps());
        Self::compute(seed, solver, progress)
    }

    /// As [`Sheet::new`], within steps that are already planned.
    pub(super) fn compute(seed: Seed, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        let parts: Vec<Part> = Part::all().collect();
        let answers = parts.into_par_iter().map(|part| part.task().compute(seed, solver, progress));
        Ok(Self { seed, answers: answers.collect::<Result<_, _>>()? })
    }

    /// The steps that computing one sheet reports.
    pub(super) fn steps() -> u64 {
        Part::all().map(|part| part.task().steps()).sum()
    }

    /// Its u0.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// The answer to `part`.
    #[must_use]
    pub fn answer(&self, part: Part) -> Answer {
        self.answers[part.index()]
    }

    /// Each part with its answer, from 1a to 11c.
    pub fn answers(&self) -> impl Iterator<Item = (Part, Answer)> {
        Part::all().zip(self.answers.iter().copied())
    }
}
