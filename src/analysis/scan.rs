//! Finding the n whose γ(n, d) is equivalent to a given board: question 11.

use rayon::prelude::*;

use crate::game::{Board, CellSet, PieceCount};
use crate::generator::{Deal, Seed, Span};
use crate::progress::{Cancelled, Progress};
use crate::symmetry::{self, normal_form, relabelled};

/// Values of n that one thread takes at a time, and how many such parts make a batch.
const PART: u64 = 4096;
const PARTS_PER_BATCH: u64 = 64;

/// The boards equivalent to one board under its rules, ready for quick tests.
pub struct Class {
    board: Board,
    /// Its images, each after its best relabelling, in increasing order. Eight fill the array four times each.
    images: [Board; 32],
    /// Their occupied cells.
    patterns: [CellSet; 32],
}

/// An n whose γ(n, d) is in the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The game's number.
    pub n: u64,
    /// γ(n, d), under the rules of the class.
    pub board: Board,
}

impl Class {
    /// The class of `board`.
    #[must_use]
    pub fn of(board: Board) -> Self {
        let candidates = symmetry::candidates(board.into());
        let images: [Board; 32] = std::array::from_fn(|k| candidates[k * candidates.len() / 32].0.board());
        Self { board, images, patterns: images.map(Board::occupied) }
    }

    /// The d of its boards.
    #[must_use]
    pub fn pieces(&self) -> PieceCount {
        self.board.count()
    }

    /// The chance that a random board with as many pieces belongs to it.
    #[must_use]
    pub fn probability(&self) -> f64 {
        let members = normal_form(self.board.into()).class_size();
        let all = symmetry::count(self.board.rules())[self.pieces().index()].positions;
        f64::from(members) / all as f64
    }

    /// The board of `deal` with as many pieces, if it belongs to the class.
    #[must_use]
    pub fn member(&self, deal: Deal) -> Option<Board> {
        // Most deals fail on their cells alone. A fold compares all 32 patterns at once, where `any` would branch.
        let has_pattern = |cells| self.patterns.iter().fold(false, |found, &pattern| found | (pattern == cells));
        let board = deal.board_if(self.pieces(), has_pattern)?.under(self.board.rules());
        let image = relabelled(board.into()).board();
        self.images.binary_search(&image).is_ok().then_some(board)
    }

    /// The matches in `span`, in order, a batch at a time. Each batch runs on all threads when it is asked for.
    pub fn scan(
        &self,
        seed: Seed,
        span: Span,
        progress: &Progress,
    ) -> impl Iterator<Item = Result<Vec<Match>, Cancelled>> {
        progress.plan(span.count());
        span.chunks(PART * PARTS_PER_BATCH).map(move |batch| {
            let matches = |part| {
                let hopefuls = seed.sift(part, self.pieces(), &self.patterns).into_iter();
                hopefuls.filter_map(|(n, deal)| Some(Match { n, board: self.member(deal)? }))
            };
            let parts: Vec<Span> = batch.chunks(PART).collect();
            let found = parts.into_par_iter().flat_map_iter(matches).collect();
            progress.advance(batch.count())?;
            Ok(found)
        })
    }
}

/// A finished scan, in bounded memory.
///
/// ```
/// use quarto_lab::generator::{Seed, Span};
/// use quarto_lab::{analysis::Survey, game::PieceCount, progress::Progress};
///
/// let board = Seed::EXAMPLE.gamma(42, PieceCount::clamped(3));
/// let survey = Survey::new(board, Seed::EXAMPLE, Span::up_to(10_000), &Progress::default())?;
/// assert_eq!(survey.count, 9);
/// assert_eq!(survey.listed[1].n, 1192);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// How many n match.
    pub count: u64,
    /// The first [`Survey::MAX_LISTED`] of them.
    pub listed: Vec<Match>,
    /// Up to about a thousand points (n, matches up to n), ending at the last n.
    pub running_count: Vec<(u64, u64)>,
    /// The chance that one random board matches.
    pub probability: f64,
}

impl Survey {
    /// The most matches that are listed.
    pub const MAX_LISTED: usize = 10_000;
    const MAX_POINTS: u64 = 1000;

    /// Scans `span` for the class of `board`.
    pub fn new(board: Board, seed: Seed, span: Span, progress: &Progress) -> Result<Self, Cancelled> {
        let class = Class::of(board);
        let mut survey =
            Self { count: 0, listed: Vec::new(), running_count: Vec::new(), probability: class.probability() };
        let spacing = span.count() / Self::MAX_POINTS;
        for batch in class.scan(seed, span, progress) {
            for found in batch? {
                survey.count += 1;
                if survey.listed.len() < Self::MAX_LISTED {
                    survey.listed.push(found);
                }
                if survey.running_count.last().is_none_or(|&(n, _)| found.n - n > spacing) {
                    survey.running_count.push((found.n, survey.count));
                }
            }
        }
        survey.running_count.push((span.last(), survey.count));
        Ok(survey)
    }
}
