//! Question 9 for a program that deals and searches rightly, without solving its 100,000 boards a second time.

use std::iter::repeat_n;

use super::program::Seen;
use crate::exam::{Answer, Part, Sheet};
use crate::game::Value;
use crate::progress::Progress;
use crate::solver::Solver;

/// Below so many n, there is little to save.
const LEAST_N: u64 = 1000;

/// What each n up to N + 1 shows in `part`, if it is a long count of each value. g is multiplied by `sign`.
///
/// A slip in such a loop can tell apart only the n at its ends. Those are solved, and the others are given the rest of
/// the sheet's own counts, in any order.
pub(super) fn from_sheet(
    sheet: &Sheet,
    part: Part,
    sign: i8,
    solver: &Solver,
    progress: &Progress,
) -> Option<Vec<Seen>> {
    let task = sheet.paper().task(part);
    let Answer::Triple(mut counts) = sheet.answer(part) else { return None };
    if task.n < LEAST_N {
        return None;
    }
    let value_unless_won = |n| {
        let board = sheet.seed().gamma(n, task.pieces);
        (!board.is_won()).then(|| solver.try_value(board.into(), progress)).transpose().ok()
    };
    let [first, last, beyond] = [value_unless_won(0)?, value_unless_won(task.n)?, value_unless_won(task.n + 1)?];
    for value in [first, last].into_iter().flatten() {
        counts[value.index()] -= 1;
    }
    let mut values = vec![first];
    for value in Value::ALL {
        values.extend(repeat_n(Some(value), counts[value.index()] as usize));
    }
    values.resize(task.n as usize, None);
    values.extend([last, beyond]);
    let seen = |value: Option<Value>| Seen::Value { g: sign * value.map_or(1, i8::from), is_won: value.is_none() };
    Some(values.into_iter().map(seen).collect())
}

#[cfg(test)]
mod tests {
    use super::super::catalogue;
    use super::super::program::{Program, Terms};
    use super::super::script::Script;
    use super::*;
    use crate::exam::{Paper, Submission};
    use crate::generator::Seed;

    #[test]
    fn every_slip_in_the_loop_counts_as_it_does_on_the_literal_solution() {
        let solver = Solver::new();
        let progress = Progress::default();
        let paper = Paper::read("9a = { d = 11, N = 1000 }\n9b.N = 0", "").unwrap();
        let part = Part::new(9, 'a').unwrap();
        let task = paper.task(part);
        for u0 in 1..=6_u64 {
            let seed = Seed::try_from(u0).unwrap();
            let sheet = Sheet::under(&paper, seed, &solver, &progress).unwrap();
            let mut right = Program::right(seed);
            right.g_sign = if u0 % 2 == 0 { 1 } else { -1 };
            let mut terms = Terms::new(right.u);
            let grids = right.deal(task, terms.for_permutation(3 * task.n)).unwrap();
            let literal = right.observe(task, &grids, &solver, &progress).unwrap();
            let recounted = from_sheet(&sheet, part, right.g_sign, &solver, &progress).unwrap();
            let rows = catalogue::rows(&Script::new(&sheet, &Submission::default()));
            for way in rows.iter().filter(|row| row.touched.contains(part.question())).flat_map(|row| &row.ways) {
                let mut program = right.clone();
                way(&mut program);
                assert_eq!(program.counting.total(task, &recounted), program.counting.total(task, &literal));
            }
        }
    }
}
