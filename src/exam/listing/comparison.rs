//! Where a listing departs from the working.

use super::{Difference, Listing, pattern};
use crate::exam::counting::Tally;
use crate::exam::{Note, Observation, Working};
use crate::game::Value;
use crate::language::{Text, text};

/// Where a listing departs from the working.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The least n with a wrong value, and that value.
    pub first_wrong: Option<(u64, Observation)>,
    /// How many n have a wrong value.
    pub wrong: usize,
    /// The least n that the question counts and the listing leaves out.
    pub first_missing: Option<u64>,
    /// How many are left out.
    pub missing: usize,
    /// Where no n differs, the least whose position is won and is listed with g = 1. That is right, if it is not counted.
    pub first_won_as_win: Option<u64>,
    /// Each n that is wrong or left out, in order.
    pub differences: Vec<Difference>,
    /// What they have in common, such as "Every win that you missed is on a diagonal."
    pub shared: Vec<Text>,
    notes: Vec<Text>,
}

impl Comparison {
    /// Where to look first, and what is listed there: the first wrong value, or else the first n left out.
    #[must_use]
    pub fn first_difference(&self) -> Option<(u64, Option<Observation>)> {
        self.first_wrong.map(|(n, listed)| (n, Some(listed))).or(self.first_missing.map(|n| (n, None)))
    }

    /// What else is amiss: another u0, rows beyond N, repeated n, a total that the rows belie, and lines not used.
    #[must_use]
    pub fn notes(&self) -> Vec<Text> {
        self.notes.clone()
    }
}

impl Observation {
    /// Whether `listed` is a right way to report this observation.
    #[must_use]
    pub fn accepts(self, listed: Self) -> bool {
        self == listed || (self, listed) == (Self::Won, Self::Value(Value::Win))
    }
}

impl Listing {
    /// Compares it with `working`. A won position may be left out, or listed with its g of 1. A listing with no "no"
    /// in it may leave out every n that fails the condition.
    #[must_use]
    pub fn compare(&self, working: &Working) -> Comparison {
        let right = |n: u64| working.observations.get(usize::try_from(n).ok()?).copied();
        let is_wrong = |&(n, listed): &(u64, Observation)| right(n).is_some_and(|right| !right.accepts(listed));
        let mut wrong: Vec<_> = self.rows.iter().copied().filter(is_wrong).collect();
        wrong.dedup_by_key(|&mut (n, _)| n);

        let has_only_matches = self.rows.iter().all(|&(_, listed)| listed == Observation::Yes);
        let optional = if has_only_matches { Observation::No } else { Observation::Won };
        let needed = (0..).zip(&working.observations).filter(|&(_, &seen)| seen != optional);
        let missing: Vec<u64> = needed.map(|(n, _)| n).filter(|&n| self.get(n).is_none()).collect();

        let is_won_as_win = |&&(n, listed): &&(u64, Observation)| {
            right(n) == Some(Observation::Won) && listed == Observation::Value(Value::Win)
        };
        let listed = wrong.iter().map(|&(n, listed)| (n, Some(listed))).chain(missing.iter().map(|&n| (n, None)));
        let mut differences: Vec<Difference> =
            listed.filter_map(|(n, listed)| Some(Difference { n, listed, right: right(n)? })).collect();
        differences.sort_by_key(|difference| difference.n);
        Comparison {
            shared: pattern::shared(&differences, working),
            first_won_as_win: self.rows.iter().find(is_won_as_win).filter(|_| differences.is_empty()).map(|&(n, _)| n),
            differences,
            first_wrong: wrong.first().copied(),
            wrong: wrong.len(),
            first_missing: missing.first().copied(),
            missing: missing.len(),
            notes: self.notes(working),
        }
    }

    fn notes(&self, working: &Working) -> Vec<Text> {
        let other_seed = Note::on_seed(self.seed, working.seed).map(|note| Text::from(&note));
        let own = [other_seed, self.note_beyond(working.task.n), self.note_repeated(), self.note_total(working)];
        let unused = self.unused.clone().into_notes().map(|note| Text::from(&note));
        own.into_iter().flatten().chain(unused).collect()
    }

    fn note_beyond(&self, last: u64) -> Option<Text> {
        let beyond = &self.rows[self.rows.partition_point(|&(n, _)| n <= last)..];
        let first = Text::verbatim(beyond.first()?.0);
        Some(text!("listing-beyond", count = beyond.len(), last = Text::verbatim(last), first = first))
    }

    fn note_repeated(&self) -> Option<Text> {
        let mut repeated = self.rows.chunk_by(|one, other| one.0 == other.0).filter(|rows| rows.len() > 1);
        let first = Text::verbatim(repeated.next()?[0].0);
        Some(text!("listing-repeated", count = 1 + repeated.count(), first = first))
    }

    fn note_total(&self, working: &Working) -> Option<Text> {
        let (line, printed) = self.total?;
        let mut tally = Tally::default();
        self.rows.iter().for_each(|&(n, listed)| tally.add(n, listed));
        let counted = tally.answer(working.task.kind);
        // Won positions may be listed with their g of 1, and rightly not be counted.
        let is_explained = printed == counted || (working.task.kind.solves() && printed == working.answer);
        let line = Text::verbatim(line);
        (!is_explained).then(|| text!("listing-total", line = line, printed = printed, counted = counted))
    }
}
