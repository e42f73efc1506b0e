//! The questions that count over n: what each n shows, and the totals.

use std::io::{self, Write};

use rayon::prelude::*;

use super::{Answer, Kind, Task};
use crate::analysis::Class;
use crate::files::table::csv_separator;
use crate::game::{Line, Value};
use crate::generator::{Deal, Seed, Span};
use crate::language::{Language, Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// Chunks of a range that are observed in parallel before their results are taken.
const CHUNKS_PER_BATCH: u64 = 1024;

/// What one n shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    /// The question's condition fails.
    No,
    /// It holds.
    Yes,
    /// γ(n, d) ∈ Γ⁺, so the question leaves it out.
    Won,
    /// g(γ(n, d)).
    Value(Value),
}

/// An answer with all that went into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// The question.
    pub task: Task,
    /// Its u0.
    pub seed: Seed,
    /// The answer.
    pub answer: Answer,
    /// Indexed by n. Empty unless the question counts.
    pub observations: Vec<Observation>,
}

impl Observation {
    /// All that a question of this kind can observe.
    #[must_use]
    pub const fn possible(kind: Kind) -> &'static [Self] {
        const VALUES: [Observation; 4] = [
            Observation::Value(Value::Loss),
            Observation::Value(Value::Draw),
            Observation::Value(Value::Win),
            Observation::Won,
        ];
        if kind.solves() { &VALUES } else { &[Self::Yes, Self::No] }
    }

    /// As a program prints it: 1 or 0, a value, or "won".
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::No => "0",
            Self::Yes => "1",
            Self::Won => "won",
            Self::Value(value) => value.as_str(),
        }
    }

    /// As a person reads it.
    #[must_use]
    pub fn words(self) -> Text {
        match self {
            Self::No => text!("observation-no"),
            Self::Yes => text!("observation-yes"),
            Self::Won => text!("observation-won"),
            Self::Value(value) => Text::verbatim(format!("g = {}", value.as_str().replace('-', "−"))),
        }
    }
}

impl Working {
    /// A row for each n: `n,position,result`, as the spreadsheets of `language` separate them.
    pub fn write_csv(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = csv::WriterBuilder::new().delimiter(csv_separator(language)).from_writer(out);
        csv.write_record(["n", "position", "result"])?;
        for ((n, deal), seen) in self.seed.deals(Span::up_to(self.task.n)).zip(&self.observations) {
            csv.serialize((n, deal.board(self.task.pieces).to_string(), seen.as_str()))?;
        }
        csv.flush()
    }
}

/// The totals of some observations.
#[derive(Default)]
pub(super) struct Tally {
    yes: u64,
    by_value: [u64; 3],
    first_win: Option<u64>,
}

impl Tally {
    /// Counts what `n` shows. It must be no less than the last.
    pub fn add(&mut self, n: u64, observation: Observation) {
        match observation {
            Observation::No | Observation::Won => {}
            Observation::Yes => self.yes += 1,
            Observation::Value(value) => self.by_value[value.index()] += 1,
        }
        if observation == Observation::Value(Value::Win) {
            self.first_win.get_or_insert(n);
        }
    }

    pub fn answer(&self, kind: Kind) -> Answer {
        match kind {
            Kind::Values => Answer::Triple(self.by_value),
            Kind::ForcedWins => Answer::CountAndLeast(self.by_value[Value::Win.index()], self.first_win),
            _ => Answer::Number(self.yes),
        }
    }
}

pub(super) fn answer(task: Task, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Answer, Cancelled> {
    let mut tally = Tally::default();
    Counter::new(task, seed, solver, progress).observe_all(Span::up_to(task.n), |n, seen| tally.add(n, seen))?;
    Ok(tally.answer(task.kind))
}

pub(super) fn working(task: Task, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Working, Cancelled> {
    let mut tally = Tally::default();
    let mut observations = Vec::new();
    Counter::new(task, seed, solver, progress).observe_all(Span::up_to(task.n), |n, seen| {
        tally.add(n, seen);
        observations.push(seen);
    })?;
    Ok(Working { task, seed, answer: tally.answer(task.kind), observations })
}

/// All that it takes to see what an n shows.
struct Counter<'a> {
    task: Task,
    seed: Seed,
    solver: &'a Solver,
    progress: &'a Progress,
    /// The class of γ(42, d).
    reference_class: Class,
}

impl<'a> Counter<'a> {
    fn new(task: Task, seed: Seed, solver: &'a Solver, progress: &'a Progress) -> Self {
        let reference = seed.gamma(Task::REFERENCE_N, task.pieces);
        let reference_class = Class::of(reference);
        Self { task, seed, solver, progress, reference_class }
    }

    /// Hands `take` each n of `span` with what it shows, in order.
    fn observe_all(&self, span: Span, mut take: impl FnMut(u64, Observation)) -> Result<(), Cancelled> {
        // About a tenth of a millisecond of work, so that threads finish together.
        let chunk_length = if self.task.kind.solves() && self.task.pieces.get() <= 8 { 4 } else { 128 };
        for batch in span.chunks(chunk_length * CHUNKS_PER_BATCH) {
            let chunks: Vec<Span> = batch.chunks(chunk_length).collect();
            let observed = chunks.into_par_iter().with_max_len(4).map(|chunk| self.observe_chunk(chunk));
            let observed: Vec<Vec<Observation>> = observed.collect::<Result<_, _>>()?;
            for (n, seen) in (batch.first()..).zip(observed.into_iter().flatten()) {
                take(n, seen);
            }
        }
        Ok(())
    }

    fn observe_chunk(&self, chunk: Span) -> Result<Vec<Observation>, Cancelled> {
        let observations = self.seed.deals(chunk).map(|(_, deal)| self.observe(deal)).collect();
        self.progress.advance(chunk.count())?;
        observations
    }

    fn observe(&self, deal: Deal) -> Result<Observation, Cancelled> {
        let board = || deal.board(self.task.pieces);
        let holds = match self.task.kind {
            Kind::BottomRows => board().wins_on(Line::BOTTOM_ROW),
            Kind::WonBoards => board().is_won(),
            Kind::Equivalents => self.reference_class.member(deal).is_some(),
            _ => {
                let board = board();
                if board.is_won() {
                    return Ok(Observation::Won);
                }
                let value = self.solver.try_value(board.into(), self.progress)?;
                return Ok(Observation::Value(value));
            }
        };
        Ok(if holds { Observation::Yes } else { Observation::No })
    }
}
