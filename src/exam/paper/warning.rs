//! What whoever sets a paper should know of its parts.

use rayon::prelude::*;

use super::Paper;
use crate::exam::{Answer, Part, Task};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// So many values of u0 stand for a class.
const TRIED: usize = 40;
/// An answer is that of nearly the whole class if no more of them than this have another.
const EXCEPTIONS: usize = 3;
/// A part is slow from so many times the work of the official paper's longest.
const SLOW: u64 = 10;

/// The work of one n, by the number of pieces, in nanoseconds of the solver's benchmark. It is measured without the
/// opening book, which a candidate does not have.
const SEARCH_WORK: [u64; 11] =
    [950_000_000, 500_000_000, 200_000_000, 50_000_000, 11_000_000, 1_600_000, 210_000, 33_000, 4600, 1000, 200];
const LEAST_WORK: u64 = 50;

/// A part that may not be what its author wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Nearly everyone has the same answer, so it can be copied or guessed.
    SameAnswer {
        /// Which.
        part: Part,
        /// That answer.
        answer: Answer,
        /// How many of the 40 values of u0 that were tried have it.
        count: usize,
    },
    /// It takes long to compute.
    Slow {
        /// Which.
        part: Part,
        /// About how many times as long as the longest part of the official paper.
        times: u64,
    },
}

impl Warning {
    /// The part that it is about.
    #[must_use]
    pub const fn part(self) -> Part {
        let (Self::SameAnswer { part, .. } | Self::Slow { part, .. }) = self;
        part
    }
}

impl Paper {
    /// A warning for each slow part. They are estimated, and cost nothing.
    pub fn slow_parts(&self) -> impl Iterator<Item = Warning> {
        Part::all().filter_map(|part| Some(Warning::Slow { part, times: self.task(part).slowness()? }))
    }

    /// A warning for each other part that earns points, and whose answer hardly depends on u0.
    pub fn same_answers(&self, solver: &Solver, progress: &Progress) -> Result<Vec<Warning>, Cancelled> {
        let is_tried = |&part: &Part| self.weight(part) > 0.0 && self.task(part).slowness().is_none();
        let quick: Vec<Part> = Part::all().filter(is_tried).collect();
        progress.plan(quick.len() as u64);
        let warning = |part| {
            progress.advance(1)?;
            let usual = usual_answer(self.task(part), solver);
            Ok(usual.map(|(answer, count)| Warning::SameAnswer { part, answer, count }))
        };
        quick.into_par_iter().map(warning).filter_map(Result::transpose).collect()
    }
}

/// The answer that nearly every u0 has, with their number. A few u0 usually show that there is none.
fn usual_answer(task: Task, solver: &Solver) -> Option<(Answer, usize)> {
    let mut draws = fastrand::Rng::with_seed(Seed::EXAMPLE.into());
    let seeds = std::iter::repeat_with(|| Seed::try_from(u64::from(draws.u32(..)))).flatten();
    let mut answers = Vec::new();
    let mut usual = None;
    for seed in seeds.take(TRIED) {
        answers.push(Progress::unwatched(|unwatched| task.answer(seed, solver, unwatched)));
        let counted = answers.iter().map(|&one| (one, answers.iter().filter(|&&other| other == one).count()));
        usual = Some(counted.max_by_key(|&(_, count)| count).filter(|(_, count)| answers.len() - count <= EXCEPTIONS)?);
    }
    usual
}

impl Task {
    /// If it is slow, how many times the work of the official paper's longest part it takes, to one figure.
    pub(in crate::exam) fn slowness(self) -> Option<u64> {
        let longest = Part::all().map(|part| part.task().work()).max()?;
        let times = Some(self.work() / longest).filter(|&times| times >= SLOW)?;
        let unit = 10_u64.pow(times.ilog10());
        Some((times + unit / 2) / unit * unit)
    }

    fn work(self) -> u64 {
        let search = SEARCH_WORK.get(self.pieces.index()).filter(|_| self.kind.solves());
        self.steps() * search.unwrap_or(&LEAST_WORK)
    }
}

impl From<&Warning> for Text {
    fn from(warning: &Warning) -> Self {
        match *warning {
            Warning::SameAnswer { part, answer, count } => {
                text!("paper-same-answer", part = part, answer = answer, count = count, tried = TRIED)
            }
            Warning::Slow { part, times } => text!("paper-slow", part = part, times = times),
        }
    }
}
