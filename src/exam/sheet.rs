//! The 33 answers for one u0.

use rayon::prelude::*;

use super::{Answer, Paper, Part};
use crate::generator::Seed;
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// The answer sheet for one u0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    paper: Paper,
    seed: Seed,
    answers: Vec<Answer>,
}

impl Sheet {
    /// Computes all 33 answers to the official paper, on all threads.
    pub fn new(seed: Seed, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        Self::under(Paper::official(), seed, solver, progress)
    }

    /// The same for any `paper`.
    pub fn under(paper: &Paper, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        progress.plan(paper.steps());
        Self::compute(paper, seed, solver, progress)
    }

    /// As [`Sheet::under`], within steps that are already planned.
    pub(crate) fn compute(paper: &Paper, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Self, Cancelled> {
        let parts: Vec<Part> = Part::all().collect();
        let answers = parts.into_par_iter().map(|part| paper.task(part).compute(seed, solver, progress));
        Ok(Self { paper: paper.clone(), seed, answers: answers.collect::<Result<_, _>>()? })
    }

    /// The paper that it answers.
    #[must_use]
    pub const fn paper(&self) -> &Paper {
        &self.paper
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
