//! The search's one heavy step, in two twins: for every turn at once, how many safe turns does it leave the opponent?
//!
//! A turn is *safe* if the piece given cannot win at once. Both twins give the same numbers, so
//! the search above them is written once and visits the same nodes.

mod layout;
mod portable;
mod vector;

pub(super) use layout::{LAYOUTS, Layout};
pub(super) use portable::Portable;
pub(super) use vector::widest;

use super::reduced::{Reduced, Turn};
use crate::game::Rules;

/// One byte a turn, in the order of a [`Layout`].
pub(super) type Lanes = [u8; 32];

/// Marks a turn that is not safe, and a lane that holds no turn. A real count is at most 15 × 14.
pub(super) const UNSAFE: u8 = u8::MAX;

/// How far the replies to a turn are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    All,
    /// Enough to find traps, and faster.
    UpToOne,
}

pub(super) trait Kernel: Copy + Send + Sync {
    /// The rules that it is compiled for.
    const RULES: Rules;

    /// A [`Reduced`] position as this kernel holds it.
    type Loaded: Copy + Send + Sync;
    /// [`Lanes`] as this kernel holds them.
    type Counts: Copy + Into<Lanes>;

    /// Runs `work` with this kernel's instructions enabled. Only what is inlined into `work` can use them.
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, node: &Reduced) -> Self::Loaded;

    fn unload(self, loaded: &Self::Loaded) -> Reduced;

    /// The opponent's node after `turn`.
    fn after(self, loaded: &Self::Loaded, turn: Turn) -> Self::Loaded;

    /// For each turn in `LAYOUTS[empties][part]`: the opponent's number of safe turns, or [`UNSAFE`].
    /// A count of 0 settles the node, so the lanes after it may be left `UNSAFE`.
    fn replies(self, loaded: &Self::Loaded, empties: usize, part: usize, counting: Counting) -> Self::Counts;

    /// Bit k is 1 where lane k holds `count`.
    fn lanes_with(self, counts: Self::Counts, count: u8) -> u64;

    /// The least count that is `floor` or more, else [`UNSAFE`].
    fn least(self, counts: Self::Counts, floor: u8) -> u8;
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::game::{Digit, Move, PieceCount, Position};
    use crate::generator::{Seed, Span};
    use crate::solver::geometry::{banks, rules_with};
    use crate::solver::reduced::{Choice, ones};

    /// Each safe turn of `position` with the safe turns that it leaves, by playing them all.
    fn by_the_rules(position: Position) -> Vec<(Move, Move, usize)> {
        let safe_turns = |position: Position| {
            let gifts =
                |(cell, placed): (Move, Position)| placed.safe_gifts().iter().map(move |gift| (cell, Move::Give(gift)));
            position.children().flat_map(gifts)
        };
        safe_turns(position)
            .map(|(cell, gift)| (cell, gift, safe_turns(position.after(cell).after(gift)).count()))
            .collect()
    }

    fn by_kernel(kernel: impl Kernel, node: &Reduced, empties: usize, counting: Counting) -> Vec<(Move, Move, usize)> {
        let mut turns = Vec::new();
        for (part, layout) in LAYOUTS[empties][..Layout::parts(empties)].iter().enumerate() {
            let replies: Lanes = kernel.replies(&kernel.load(node), empties, part, counting).into();
            for lane in (0..32).filter(|&lane| replies[lane] != UNSAFE) {
                let Turn { cell, gift } = layout.turn(lane);
                let placement = Move::Place(Digit::from_low_bits(node.cells[usize::from(cell)]));
                let gift = Move::Give(Digit::from_low_bits(node.pool[usize::from(gift)]));
                turns.push((placement, gift, replies[lane].into()));
            }
        }
        turns
    }

    #[test]
    fn both_twins_count_the_replies_of_every_layout() {
        compare::<{ banks(Rules::Classic) }>();
        compare::<{ banks(Rules::Squares) }>();
    }

    /// Else the test above would pass on the portable twin alone.
    #[cfg(target_arch = "aarch64")]
    #[test]
    fn arm_gets_the_neon_twin() {
        assert!(widest::<{ banks(Rules::Classic) }>(Level::new()).is_some());
    }

    fn compare<const BANKS: usize>() {
        let mut compared = [0; 17];
        for (n, deal) in Seed::EXAMPLE.deals(Span::up_to(20_000)) {
            let board = deal.board(PieceCount::clamped((n % 15) as u8)).under(rules_with(BANKS));
            let choice = Choice::new(board, board.rules());
            let Some(slot) = ones(choice.safe_gifts(None)).last().filter(|_| !board.is_won()) else { continue };
            if compared[choice.empties] == 200 {
                continue;
            }
            let node = choice.give(slot as u8);
            let expected = by_the_rules(Position::from(board).after(Move::Give(Digit::from_low_bits(node.hand))));
            // A turn that leaves no reply lets a kernel stop early.
            let has_trap = |turns: &[(Move, Move, usize)]| turns.iter().any(|&(_, _, replies)| replies == 0);
            for (counting, most) in [(Counting::All, usize::MAX), (Counting::UpToOne, 1)] {
                let expected: Vec<_> =
                    expected.iter().map(|&(cell, gift, count)| (cell, gift, count.min(most))).collect();
                let vector =
                    widest::<BANKS>(Level::new()).map(|vector| by_kernel(vector, &node, choice.empties, counting));
                for found in vector.into_iter().chain([by_kernel(Portable::<BANKS>, &node, choice.empties, counting)]) {
                    assert!(found == expected || has_trap(&found) && has_trap(&expected), "{board}");
                }
            }
            compared[choice.empties] += 1;
        }
        assert!(compared[2..].iter().all(|&count| count > 0), "{compared:?}");
    }
}
