//! From yes-or-no searches to a position's value and distance.

use super::kernel::Kernel;
use super::midgame::Midgame;
use super::node::Node;
use super::reduced::{Choice, ones};
use super::score::Score;
use crate::game::{Board, Outcome, Position, Value};

/// How much is wanted of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Precision {
    /// The distance of a win or a loss may be too long.
    Value,
    Distance,
}

/// The outcome of `position`, which is not finished, and whose value is known to be `at_least` this.
#[inline(always)]
pub(super) fn solve<K: Kernel>(
    search: &mut Midgame<'_, K>,
    position: Position,
    at_least: Value,
    precision: Precision,
) -> Outcome {
    let choice = Choice::new(position.board(), K::RULES);
    let hand = position.hand();
    let empties = choice.empties;
    let mut root = Root {
        board: position.board(),
        gifts: choice.safe_gifts(hand),
        has_hand: hand.is_some(),
        choice,
        reached: None,
    };
    let mut reaches = |target| root.reaches(search, target);

    // A game is won on the winner's own placements, so distances go up in twos. The longest needs no search.
    let (own_first, other_first) = if hand.is_some() { (1, 2) } else { (2, 1) };
    let longest = |first: usize| empties - (empties + first) % 2;
    let shorter = |first: usize| {
        let end = match precision {
            Precision::Value => 0,
            Precision::Distance => longest(first),
        };
        (first..end).step_by(2)
    };
    let (value, distance) = if at_least < Value::Draw && !reaches(Score::DRAW) {
        let lost = shorter(other_first).find(|&distance| !reaches(Score::win(empties, distance).denial()));
        (Value::Loss, lost.unwrap_or(longest(other_first)))
    } else if at_least == Value::Win || reaches(Score::SLOWEST_WIN) {
        let won = shorter(own_first).find(|&distance| reaches(Score::win(empties, distance)));
        (Value::Win, won.unwrap_or(longest(own_first)))
    } else {
        (Value::Draw, empties)
    };
    Outcome { value, distance: distance as u8 }
}

struct Root {
    board: Board,
    choice: Choice,
    has_hand: bool,
    /// The slots of the pieces still worth handing over, or that of the piece in hand. None of them wins at once.
    gifts: u64,
    /// The last target that was reached.
    reached: Option<Score>,
}

impl Root {
    /// Whether the player to act can force `target`, which is above a loss at once and at most a win at once. After a
    /// yes, no lower target may be asked for, since the gifts that fell short are forgotten.
    fn reaches<K: Kernel>(&mut self, search: &mut Midgame<'_, K>, target: Score) -> bool {
        let empties = self.choice.empties;
        debug_assert!(Score::loss(empties, 1) < target && target <= Score::win(empties, 1));
        debug_assert!(self.reached <= Some(target));
        let kernel = search.kernel();
        kernel.enabled(
            #[inline(always)]
            || {
                for slot in ones(self.gifts) {
                    let loaded = kernel.load(&self.choice.give(slot as u8));
                    let node = Node { kernel, loaded, board: self.board, empties };
                    if self.has_hand {
                        return search.reaches(&node, target);
                    }
                    if !search.reaches(&node, target.denial()) {
                        self.gifts &= u64::MAX << slot;
                        self.reached = Some(target);
                        return true;
                    }
                }
                // The piece in hand wins at once, or no gift is good enough.
                self.has_hand
            },
        )
    }
}
