//! Running the literal solution with slips in it, each piece of work only once.

use std::collections::HashMap;

use super::catalogue::Row;
use super::program::{Program, Recurrence, Seen, Subject, Terms};
use crate::exam::{Answer, Function, Kind, Part, Sheet};
use crate::progress::Progress;
use crate::solver::Solver;

/// One way of making one slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Way {
    pub row: usize,
    pub variant: usize,
}

pub(super) struct Replay<'a> {
    rows: &'a [Row],
    sheet: &'a Sheet,
    solver: &'a Solver,
    progress: &'a Progress,
    right: Program,
    terms: HashMap<Recurrence, Terms>,
    seen: HashMap<(Part, Vec<Way>, Subject), Option<Vec<Seen>>>,
}

impl<'a> Replay<'a> {
    pub fn new(rows: &'a [Row], sheet: &'a Sheet, solver: &'a Solver, progress: &'a Progress) -> Self {
        let right = Program::right(sheet.seed());
        Self { rows, sheet, solver, progress, right, terms: HashMap::new(), seen: HashMap::new() }
    }

    /// What a program that slips in these `ways` answers, if that can be known.
    pub fn answer(&mut self, ways: &[Way], part: Part) -> Option<Answer> {
        if ways.is_empty() {
            return Some(self.sheet.answer(part));
        }
        self.run(ways, part)
    }

    fn run(&mut self, ways: &[Way], part: Part) -> Option<Answer> {
        let mut program = self.right.clone();
        for way in ways {
            self.rows[way.row].ways[way.variant](&mut program);
        }
        let task = part.task();
        // Game N + 1 may be counted too.
        let last_permutation = if task.kind == Kind::Terms { task.n } else { 2 * task.n + 6 };
        let terms = self.terms.entry(program.u).or_insert_with(|| Terms::new(program.u));
        let terms = terms.for_permutation(last_permutation);
        if !task.kind.counts() {
            return program.answer(task, terms);
        }
        let shared = ways.iter().copied().filter(|way| self.rows[way.row].slip.function != Function::Count);
        let seen = self.seen.entry((part, shared.collect(), program.counting.subject));
        let seen = seen.or_insert_with(|| program.observe(task, terms, self.solver, self.progress));
        Some(program.counting.total(task, seen.as_ref()?))
    }
}
