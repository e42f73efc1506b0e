//! Running the literal solution with slips in it, each piece of work only once.

use std::collections::HashMap;

use super::catalogue::Row;
use super::program::{Grid, Program, Recurrence, Seen, Subject, Terms};
use super::recount;
use crate::exam::{Answer, Function, Kind, Part, Sheet, Task};
use crate::progress::Progress;
use crate::solver::Solver;

/// The literal solution keeps every term of u, once for each faulty recurrence. These are the official paper's greatest
/// n and N, and a part that goes further is not replayed.
const MAX_N: u64 = 10_000;
const MAX_COUNTED: u64 = 100_000;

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
    /// By the slips in u, v, π and γ. A hundred faulty tests of a win share the right boards.
    grids: HashMap<(Part, Vec<Way>), Option<Vec<Grid>>>,
    seen: HashMap<(Part, Vec<Way>, Subject), Option<Vec<Seen>>>,
}

impl<'a> Replay<'a> {
    pub fn new(rows: &'a [Row], sheet: &'a Sheet, solver: &'a Solver, progress: &'a Progress) -> Self {
        let right = Program::right(sheet.seed());
        Self {
            rows,
            sheet,
            solver,
            progress,
            right,
            terms: HashMap::new(),
            grids: HashMap::new(),
            seen: HashMap::new(),
        }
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
        let task = self.sheet.paper().task(part);
        let greatest_n = if task.kind.counts() { MAX_COUNTED } else { MAX_N };
        if task.n > greatest_n || task.slowness().is_some() || program.is_too_slow_for(task) {
            return None;
        }
        if !task.kind.counts() {
            return program.answer(task, terms(&mut self.terms, &program, task));
        }
        let key = (part, self.up_to(Function::H, ways), program.counting.subject);
        if !self.seen.contains_key(&key) {
            let seen = self.observe(&program, ways, part);
            self.seen.insert(key.clone(), seen);
        }
        Some(program.counting.total(task, self.seen[&key].as_ref()?))
    }

    /// What each n shows to the `program` that slips in these `ways`.
    fn observe(&mut self, program: &Program, ways: &[Way], part: Part) -> Option<Vec<Seen>> {
        let has_right_values = program.has_right_search() && self.up_to(Function::Won, ways).is_empty();
        if has_right_values
            && let Some(seen) = recount::from_sheet(self.sheet, part, program.g_sign, self.solver, self.progress)
        {
            return Some(seen);
        }
        let task = self.sheet.paper().task(part);
        let key = (part, self.up_to(Function::Gamma, ways));
        let grids = self.grids.entry(key).or_insert_with(|| program.deal(task, terms(&mut self.terms, program, task)));
        program.observe(task, grids.as_ref()?, self.solver, self.progress)
    }

    /// Those of `ways` that are in the function `last`, or in one that is written before it.
    fn up_to(&self, last: Function, ways: &[Way]) -> Vec<Way> {
        ways.iter().copied().filter(|way| self.rows[way.row].slip.function <= last).collect()
    }
}

/// As many terms of the u of `program` as `task` reads.
fn terms<'a>(known: &'a mut HashMap<Recurrence, Terms>, program: &Program, task: Task) -> &'a [u64] {
    // Game N + 1 may be counted too, and question 11 looks at game 42 whatever its N.
    let last_permutation = if task.kind == Kind::Terms { task.n } else { 2 * task.n.max(Task::REFERENCE_N) + 6 };
    known.entry(program.u).or_insert_with(|| Terms::new(program.u)).for_permutation(last_permutation)
}
