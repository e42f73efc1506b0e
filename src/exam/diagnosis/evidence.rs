//! How unlikely it is that a slip gives a candidate's answer by chance.

use crate::exam::{Answer, Item, Kind};

/// A remainder modulo 10000, less what its last digits owe to a single cell.
const REMAINDER: f64 = 10.0;
/// One of sixteen pieces, or values of v.
const SIXTEENTH: f64 = 4.0;
/// Many faults end in a zero.
const ZERO: f64 = 2.0;
/// A count that is off by one. Each doubling of the error adds a bit.
const OFF_BY_ONE: f64 = 3.0;

/// In bits, what it proves that a slip turns the answer `without` it into just the one that is `given`.
pub(super) fn bits(kind: Kind, given: Answer, without: Answer) -> f64 {
    let others = without.items();
    let of_item = |(place, item): (usize, Item)| match (item, others.get(place)) {
        (item, Some(&other)) if item == other => None,
        (Item::Piece(_), _) => Some(SIXTEENTH),
        (Item::Number(0), _) => Some(ZERO),
        (Item::Number(_), _) if kind == Kind::Terms && place == 1 => Some(SIXTEENTH),
        (Item::Number(_), _) if matches!(kind, Kind::Terms | Kind::Code | Kind::NormalCodes) => Some(REMAINDER),
        (Item::Number(count), Some(&Item::Number(other))) => {
            Some((OFF_BY_ONE + (count.abs_diff(other) as f64).log2()).min(REMAINDER))
        }
        (Item::Number(_), _) => Some(OFF_BY_ONE),
    };
    let mut each: Vec<f64> = given.items().into_iter().enumerate().filter_map(of_item).collect();
    if kind == Kind::Values && has_same_total(given, without) {
        // The last count then follows from the others.
        each.sort_by(f64::total_cmp);
        each.pop();
    }
    each.iter().sum()
}

pub(super) fn has_same_total(one: Answer, other: Answer) -> bool {
    let total = |counts: [u64; 3]| counts.map(u128::from).iter().sum::<u128>();
    matches!((one, other), (Answer::Triple(one), Answer::Triple(other)) if total(one) == total(other))
}

/// Whether the three counts are `expected` but for a few positions, as when a table gives back bounds as values.
pub(super) fn is_slightly_off(given: Answer, expected: Answer) -> bool {
    let (Answer::Triple(given_counts), Answer::Triple(counts)) = (given, expected) else { return false };
    let few = 3.max(counts.iter().sum::<u64>() / 10);
    has_same_total(given, expected) && (0..3).all(|value| given_counts[value].abs_diff(counts[value]) <= few)
}
