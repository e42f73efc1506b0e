//! The winning sets of each rule, laid out for byte vectors. Here a 2×2 square is a line like the others.
//!
//! A vector has 16 lanes, so the lines come in *banks*: the ten straight ones, and under the other rule the nine
//! squares. Code is compiled for its number of banks. A cell lies on at most one line of a *direction*, and two cells
//! share at most one line of a *family*, so one lane can name either.

use crate::game::{Line, Rules};
use crate::lookup::tabulate;

/// One byte a lane.
pub(super) type Bytes = [u8; 16];

pub(super) const MAX_BANKS: usize = banks(Rules::Squares);

/// The lane that stands for "no line": it shares no trait. A bank's lines follow from lane 1.
pub(super) const NO_LINE: u8 = 0;

const BANKS: [&[Line]; MAX_BANKS] = [&Line::ALL, &Line::SQUARES];

pub(super) struct Family {
    pub bank: usize,
    /// Per direction and per cell, the lane of the line through it.
    pub directions: &'static [Bytes],
}

/// ```text
/// the lanes of the squares:  9 8 7
///                            6 5 4
///                            3 2 1
/// ```
const FAMILIES: [Family; 3] = [
    Family { bank: 0, directions: &[direction(0, &[1, 2, 3, 4]), direction(0, &[5, 6, 7, 8]), direction(0, &[9, 10])] },
    Family { bank: 1, directions: &[direction(1, &[1, 3, 7, 9]), direction(1, &[5])] },
    Family { bank: 1, directions: &[direction(1, &[2, 8]), direction(1, &[4, 6])] },
];

/// Per bank and per cell, 255 in the lanes of the lines through it.
pub(super) static THROUGH: [[Bytes; 16]; MAX_BANKS] =
    tabulate!(MAX_BANKS, [[0; 16]; 16], |bank| tabulate!(16, [0; 16], |cell| tabulate!(16, 0, |lane| {
        if holds(bank, lane, cell) { u8::MAX } else { 0 }
    })));

pub(super) const fn banks(rules: Rules) -> usize {
    match rules {
        Rules::Classic => 1,
        Rules::Squares => 2,
    }
}

/// The rule that has so many banks.
pub(super) const fn rules_with(banks: usize) -> Rules {
    Rules::ALL[banks - 1]
}

pub(super) const fn families(rules: Rules) -> &'static [Family] {
    match rules {
        Rules::Classic => FAMILIES.split_at(1).0,
        Rules::Squares => &FAMILIES,
    }
}

const fn direction(bank: usize, lanes: &[u8]) -> Bytes {
    tabulate!(16, NO_LINE, |cell| {
        let mut found = NO_LINE;
        let mut lanes = lanes;
        while let [lane, rest @ ..] = lanes {
            if holds(bank, *lane as usize, cell) {
                found = *lane;
            }
            lanes = rest;
        }
        found
    })
}

pub(super) const fn is_line(bank: usize, lane: usize) -> bool {
    lane >= 1 && lane <= BANKS[bank].len()
}

const fn holds(bank: usize, lane: usize, cell: usize) -> bool {
    is_line(bank, lane) && BANKS[bank][lane - 1].cells().bits() >> cell & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kernels would give wrong values without a word if this failed.
    #[test]
    fn each_line_through_two_cells_is_found_once_and_in_its_own_family() {
        for rules in Rules::ALL {
            for (a, b) in (0..16).flat_map(|a| (0..16).map(move |b| (a, b))) {
                let mut found = Vec::new();
                for family in families(rules) {
                    let common = family.directions.iter().filter(|lanes| lanes[a] == lanes[b] && lanes[a] != NO_LINE);
                    assert!(a == b || common.clone().count() <= 1);
                    found.extend(common.map(|lanes| BANKS[family.bank][usize::from(lanes[a]) - 1]));
                }
                found.sort_unstable();
                let pair = 1 << a | 1 << b;
                let expected = rules.lines().iter().filter(|line| line.cells().bits() & pair == pair);
                assert!(found.iter().eq(expected), "{rules} {a} {b}");
            }
        }
    }
}
