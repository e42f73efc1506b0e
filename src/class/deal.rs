//! Giving each student a u0 of their own.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Class;
use crate::generator::{MODULUS, MULTIPLIER, Seed};

/// Nine digits: so many that two names hardly ever want the same, and far from the example's.
const DEALT: Range<u64> = 100_000_000..1_000_000_000;

impl Class {
    /// The same class, where everyone has a different u0 and nobody the example's.
    ///
    /// Whoever already has such a u0 keeps it. A new one follows from the name alone, so that it stays the same when
    /// the list changes.
    #[must_use]
    pub fn dealt(mut self) -> Self {
        let mut taken = HashSet::from([Seed::EXAMPLE]);
        let mut waiting = Vec::new();
        for student in &mut self.students {
            if !student.seed().is_some_and(|seed| taken.insert(seed)) {
                waiting.push(student);
            }
        }
        // Namesakes draw one after the other from the same sequence.
        let mut draws = HashMap::new();
        for student in waiting {
            let wishes = draws.entry(student.name.clone()).or_insert_with(|| wishes(&student.name));
            student.u0 = wishes.find(|&seed| taken.insert(seed)).expect("the wishes never end").to_string();
        }
        self
    }

    /// Gives those who have no u0 the one that their name has in `earlier`.
    pub fn inherit(&mut self, earlier: &Self) {
        let mut known: HashMap<&str, Vec<&str>> = HashMap::new();
        for student in earlier.students.iter().rev() {
            known.entry(&student.name).or_default().push(&student.u0);
        }
        for student in &mut self.students {
            let inherited = known.get_mut(student.name.as_str()).and_then(Vec::pop);
            if let Some(u0) = inherited.filter(|_| student.seed().is_none()) {
                u0.clone_into(&mut student.u0);
            }
        }
    }
}

/// The values of u0 for `name`, in order of preference. A release must not change them.
fn wishes(name: &str) -> impl Iterator<Item = Seed> + use<> {
    let mixed = |state: u64, symbol: u64| (state * MULTIPLIER + symbol) % MODULUS;
    let start = name.chars().map(u64::from).fold(1, mixed);
    let states = std::iter::successors(Some(start), move |&state| Some(mixed(state, 1)));
    // The first steps take alike names far apart.
    states.skip(2).filter_map(|state| Seed::try_from(DEALT.start + state % (DEALT.end - DEALT.start)).ok())
}
