//! What a question asks, for any parameters.

use super::counting;
use super::{Answer, Working};
use crate::game::{Cell, PieceCount};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use crate::symmetry::normal_form;

/// The sorts of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Question 1.
    Terms,
    /// Question 2.
    Corners,
    /// Question 3.
    BottomRows,
    /// Question 4.
    WonBoards,
    /// Question 5.
    Stop,
    /// Question 6.
    ForcedWins,
    /// Questions 7 and 9.
    Values,
    /// Question 8.
    Code,
    /// Question 10.
    NormalCodes,
    /// Question 11.
    Equivalents,
}

/// A question with its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    /// What is asked.
    pub kind: Kind,
    /// The n asked about, or the last n where the question counts.
    pub n: u64,
    /// d or ℓ. It is 16 where the question has neither.
    pub pieces: PieceCount,
}

impl Kind {
    /// Whether it counts over n = 0 … N.
    #[must_use]
    pub const fn counts(self) -> bool {
        self.solves() || matches!(self, Self::BottomRows | Self::WonBoards | Self::Equivalents)
    }

    /// Whether it needs the value g.
    #[must_use]
    pub const fn solves(self) -> bool {
        matches!(self, Self::ForcedWins | Self::Values)
    }

    /// How many numbers and pieces its answer has, at most.
    pub(super) const fn width(self) -> usize {
        match self {
            Self::BottomRows | Self::WonBoards | Self::Code | Self::Equivalents => 1,
            Self::Terms | Self::Corners | Self::Stop | Self::ForcedWins => 2,
            Self::Values | Self::NormalCodes => 3,
        }
    }

    /// What follows a part's name in the heading of each of its columns in our CSV.
    pub(super) const fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Terms => &["_u", "_v"],
            Self::Corners => &["_c0_p3", "_c0_p2", "_c0_p1", "_c0_p0", "_c15_p3", "_c15_p2", "_c15_p1", "_c15_p0"],
            Self::Stop => &["_pieces", "_p3", "_p2", "_p1", "_p0"],
            Self::ForcedWins => &["_count", "_least"],
            Self::Values => &["_loss", "_draw", "_win"],
            Self::NormalCodes => &["_l1", "_l6", "_l15"],
            Self::BottomRows | Self::WonBoards | Self::Code | Self::Equivalents => &[""],
        }
    }

    /// The letter of its parameter n.
    #[must_use]
    pub const fn n_symbol(self) -> &'static str {
        if self.counts() { "N" } else { "n" }
    }

    /// The letter of its number of pieces, if that is a parameter.
    #[must_use]
    pub const fn pieces_symbol(self) -> Option<&'static str> {
        match self {
            Self::ForcedWins | Self::Values | Self::Equivalents => Some("d"),
            Self::Code => Some("ℓ"),
            _ => None,
        }
    }

    /// What its answer is made of, in a few signs.
    #[must_use]
    pub fn shape(self) -> Text {
        match self {
            Self::Terms => "u, v".into(),
            Self::Corners => "p₃p₂p₁p₀, p₃p₂p₁p₀".into(),
            Self::Stop => text!("shape-of-stop"),
            Self::ForcedWins => text!("shape-of-forced-wins"),
            Self::Values => "g = −1, 0, 1".into(),
            Self::NormalCodes => "ℓ = 1, 6, 15".into(),
            Self::BottomRows | Self::WonBoards | Self::Code | Self::Equivalents => text!("shape-of-number"),
        }
    }

    /// What it asks, in a sentence or two.
    #[must_use]
    pub fn statement(self) -> Text {
        match self {
            Self::Terms => text!("statement-terms"),
            Self::Corners => text!("statement-corners"),
            Self::BottomRows => text!("statement-bottom-rows"),
            Self::WonBoards => text!("statement-won-boards"),
            Self::Stop => text!("statement-stop"),
            Self::ForcedWins => text!("statement-forced-wins"),
            Self::Values => text!("statement-values"),
            Self::Code => text!("statement-code"),
            Self::NormalCodes => text!("statement-normal-codes"),
            Self::Equivalents => text!("statement-equivalents"),
        }
    }
}

impl Task {
    /// The three ℓ of question 10.
    pub const NORMAL_LENGTHS: [PieceCount; 3] =
        [PieceCount::clamped(1), PieceCount::clamped(6), PieceCount::clamped(15)];
    /// The n that question 11 compares with.
    pub const REFERENCE_N: u64 = 42;
    /// Answers are given modulo this.
    pub const MODULUS: u128 = 10_000;

    /// Its parameters, such as "d = 10, N = 100000".
    #[must_use]
    pub fn parameters(self) -> Text {
        let n = text!("task-parameter", symbol = self.kind.n_symbol(), value = thousands(self.n));
        let pieces = |symbol: &str| Text::verbatim(format_args!("{symbol} = {}", self.pieces));
        match self.kind.pieces_symbol() {
            Some(d) if self.kind.counts() => Text::list([pieces(d), n]),
            Some(length) => Text::list([n, pieces(length)]),
            None => n,
        }
    }

    /// Its answer for `seed`.
    pub fn answer(self, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Answer, Cancelled> {
        progress.plan(self.steps());
        self.compute(seed, solver, progress)
    }

    /// Its answer with what each n contributes, which takes a byte for each.
    pub fn working(self, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Working, Cancelled> {
        if self.kind.counts() {
            progress.plan(self.steps());
            return counting::working(self, seed, solver, progress);
        }
        let answer = self.answer(seed, solver, progress)?;
        Ok(Working { task: self, seed, answer, observations: Vec::new() })
    }

    /// The answer to question 1 with its n. It needs no search, and tells one u0 from another.
    pub(crate) fn terms(self, seed: Seed) -> Answer {
        Answer::Pair([(u128::from(seed.u(self.n)) % Self::MODULUS) as u64, seed.v(self.n, 15).into()])
    }

    /// The steps that computing it reports: one for each n.
    pub(super) const fn steps(self) -> u64 {
        if self.kind.counts() { self.n.saturating_add(1) } else { 0 }
    }

    /// Its answer, within steps that are already planned.
    pub(super) fn compute(self, seed: Seed, solver: &Solver, progress: &Progress) -> Result<Answer, Cancelled> {
        let deal = seed.deal(self.n);
        let remainder = |number: u128| (number % Self::MODULUS) as u64;
        Ok(match self.kind {
            Kind::Terms => self.terms(seed),
            Kind::Corners => {
                let on = |cell| deal.board(PieceCount::FULL).piece_on(cell).expect("the board is full");
                Answer::Pieces([Cell::at(0, 0), Cell::at(3, 3)].map(on))
            }
            Kind::Stop => {
                let stop = deal.stop();
                Answer::Stop(stop.get().into(), deal.pieces()[stop.index() - 1])
            }
            Kind::Code => Answer::Number(remainder(deal.board(self.pieces).code().0)),
            Kind::NormalCodes => Answer::Triple(
                Self::NORMAL_LENGTHS.map(|length| remainder(normal_form(deal.board(length).into()).code().0)),
            ),
            Kind::BottomRows | Kind::WonBoards | Kind::ForcedWins | Kind::Values | Kind::Equivalents => {
                counting::answer(self, seed, solver, progress)?
            }
        })
    }
}

/// `number` with no comma in it, which would read as the end of a parameter. French sets its thousands apart.
fn thousands(number: u64) -> Text {
    match number / 1000 {
        0 => Text::verbatim(number),
        high => text!("task-thousands", high = thousands(high), low = format!("{:03}", number % 1000)),
    }
}
