//! A literal solution to the exam, in which each line that a candidate may get wrong can be replaced.

mod dealing;
mod grid;
mod normal;
mod questions;
mod rules;
mod search;

pub(super) use dealing::{Arithmetic, Dealing, Recurrence, Start, Terms};
pub(super) use grid::Grid;
pub(super) use normal::{Choice, Normaliser, Relabelling, sum_over_pieces};
pub(super) use questions::{Counting, Seen, Subject};
pub(super) use rules::{Reading, Rules, agree};
pub(super) use search::{Level, Search};

use crate::generator::Seed;

#[derive(Clone)]
pub(super) struct Program {
    pub u: Recurrence,
    /// v, π and γ.
    pub dealing: Dealing,
    pub won: Rules,
    /// g, where the solver cannot stand in for it.
    search: Option<Search>,
    /// What g is multiplied by before it is used.
    pub g_sign: i8,
    pub s: fn(Grid) -> u128,
    pub h: Normaliser,
    pub counting: Counting,
}

impl Program {
    pub fn right(seed: Seed) -> Self {
        Self {
            u: Recurrence::right(seed),
            dealing: Dealing::RIGHT,
            won: Rules::right(),
            search: None,
            g_sign: 1,
            s: Grid::code,
            h: Normaliser::right(),
            counting: Counting::RIGHT,
        }
    }

    /// Whether the solver can stand in for its search.
    pub const fn has_right_search(&self) -> bool {
        self.search.is_none() && !self.counting.subject.searches_won
    }

    /// The search, to be changed.
    pub fn g(&mut self) -> &mut Search {
        self.search.get_or_insert_with(Search::right)
    }
}
