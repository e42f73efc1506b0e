//! The questions that count over n: what each n shows, and the totals.

use std::io::{self, Write};

use rayon::prelude::*;

use super::method::Method;
use super::{Answer, Kind, Slip, Task};
use crate::analysis::Class;
use crate::game::{Line, Value};
use crate::generator::{Deal, Seed, Span};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// Parts of a range that are observed in parallel before their results are taken.
const PARTS_PER_BATCH: u64 = 1024;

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
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::No => "0",
            Self::Yes => "1",
            Self::Won => "won",
            Self::Value(value) => value.as_str(),
        }
    }

    /// As a person reads it.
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
    /// A row for each n: `n,position,result`.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(["n", "position", "result"])?;
        for ((n, deal), seen) in self.seed.deals(Span::up_to(self.task.n)).zip(&self.observations) {
            csv.serialize((n, deal.board(self.task.pieces).to_string(), seen.as_str()))?;
        }
        csv.flush()
    }
}

#[derive(Default)]
struct Tally {
    yes: u64,
    by_value: [u64; 3],
    first_win: Option<u64>,
    seen: u64,
}

impl Tally {
    fn add(&mut self, observations: &[Observation]) {
        let count = |wanted| observations.iter().filter(|&&seen| seen == wanted).count() as u64;
        let first_win = || observations.iter().position(|&seen| seen == Observation::Value(Value::Win));
        self.yes += count(Observation::Yes);
        for value in Value::ALL {
            self.by_value[value.index()] += count(Observation::Value(value));
        }
        self.first_win = self.first_win.or_else(|| Some(self.seen + first_win()? as u64));
        self.seen += observations.len() as u64;
    }

    fn answer(&self, kind: Kind) -> Answer {
        match kind {
            Kind::Values => Answer::Triple(self.by_value),
            Kind::ForcedWins => Answer::CountAndLeast(self.by_value[Value::Win.index()], self.first_win),
            _ => Answer::Number(self.yes),
        }
    }
}

pub(super) fn answer(
    task: Task,
    method: Method,
    seed: Seed,
    solver: &Solver,
    progress: &Progress,
) -> Result<Answer, Cancelled> {
    let mut tally = Tally::default();
    let last = task.n.saturating_sub(method.makes(Slip::LastLeftOut).into());
    Observer::new(task, method, seed, solver, progress).observe_all(seed, Span::up_to(last), |part| tally.add(part))?;
    Ok(tally.answer(task.kind))
}

pub(super) fn working(task: Task, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Working, Cancelled> {
    let (mut tally, mut observations) = (Tally::default(), Vec::new());
    let observer = Observer::new(task, Method::Right, seed, solver, progress);
    observer.observe_all(seed, Span::up_to(task.n), |part| observations.extend(part))?;
    tally.add(&observations);
    Ok(Working { task, seed, answer: tally.answer(task.kind), observations })
}

struct Observer<'a> {
    task: Task,
    method: Method,
    solver: &'a Solver,
    progress: &'a Progress,
    /// The class of γ(42, d), and its h as `method` finds it.
    reference: (Class, u128),
}

impl<'a> Observer<'a> {
    fn new(task: Task, method: Method, seed: Seed, solver: &'a Solver, progress: &'a Progress) -> Self {
        let board = seed.gamma(Task::REFERENCE_N, task.pieces);
        Self { task, method, solver, progress, reference: (Class::of(board), method.normal_code(board)) }
    }

    /// Hands `take` the observations of `span` in order, a part at a time.
    fn observe_all(&self, seed: Seed, span: Span, mut take: impl FnMut(&[Observation])) -> Result<(), Cancelled> {
        // About a tenth of a millisecond of work, so that threads finish together.
        let part = if self.task.kind.solves() && self.task.pieces.get() <= 8 { 4 } else { 128 };
        for batch in span.chunks(part * PARTS_PER_BATCH) {
            let observe = |part: Span| {
                let seen: Result<Vec<_>, _> = seed.deals(part).map(|(_, deal)| self.observe(deal)).collect();
                self.progress.advance(part.count()).and(seen)
            };
            let parts = batch.chunks(part).collect::<Vec<_>>().into_par_iter().with_max_len(4).map(observe);
            parts.collect::<Result<Vec<_>, _>>()?.iter().for_each(|part| take(part));
        }
        Ok(())
    }

    fn observe(&self, deal: Deal) -> Result<Observation, Cancelled> {
        let (method, board) = (self.method, || deal.board(self.task.pieces));
        let holds = match self.task.kind {
            Kind::BottomRows => method.wins_on(board(), Line::BOTTOM_ROW),
            Kind::WonBoards => method.is_won(board()),
            Kind::Equivalents if method == Method::Right => self.reference.0.member(deal).is_some(),
            Kind::Equivalents => method.normal_code(board()) == self.reference.1,
            _ => {
                let board = board();
                if board.is_won() && !method.makes(Slip::WonIncluded) {
                    return Ok(Observation::Won);
                }
                let value = self.solver.try_value(board.into(), self.progress)?;
                return Ok(Observation::Value(if method.makes(Slip::OtherPlayer) { -value } else { value }));
            }
        };
        Ok(if holds { Observation::Yes } else { Observation::No })
    }
}
