//! Choosing the defender's turn by the work that it leaves.
//!
//! To prove that the attacker cannot win takes one turn at each of the defender's nodes, and every turn at the
//! attacker's. Near the root, a subtree is so large that it pays to look for the turn with the smallest one.

use std::ops::ControlFlow::{Break, Continue};

use super::kernel::Kernel;
use super::node::{Node, Ranked};
use super::open_turns::OpenTurns;
use super::score::Score;
use super::shared_table::SharedTable;

/// From this many empty cells, the defender's turns are weighed.
pub(super) const WEIGH_FROM: usize = 12;
/// From this many, each reply is weighed too.
const WEIGH_REPLIES_FROM: usize = 14;

/// The weight of a turn that is known to fail.
const HOPELESS: u32 = u32::MAX;

/// How many of the most promising turns are worth weighing.
const fn shortlist(empties: usize) -> usize {
    if empties == WEIGH_FROM { 20 } else { 60 }
}

/// Reorders the defender's `turns`, which come with the fewest replies first, so that the lightest lead.
#[inline(never)]
pub(super) fn lightest_first<K: Kernel>(node: &Node<K>, turns: &mut [Ranked], target: Score, table: &SharedTable) {
    let mut weighed = Vec::new();
    let mut lightest = HOPELESS;
    for &ranked in turns.iter().take(shortlist(node.empties)) {
        let weight = node.kernel.enabled(
            #[inline(always)]
            || weight(&node.after(ranked.turn()), target.denial(), lightest.saturating_mul(2), table),
        );
        weighed.push((weight, ranked));
        lightest = lightest.min(weight);
        if lightest == 0 {
            break;
        }
    }
    weighed.sort_unstable();
    for (turn, &(_, ranked)) in turns.iter_mut().zip(&weighed) {
        *turn = ranked;
    }
    // The hopeless ones go behind those that were not weighed.
    let hopeful = weighed.partition_point(|&(weight, _)| weight != HOPELESS);
    turns[hopeful..].rotate_left(weighed.len() - hopeful);
}

/// An estimate of the work to prove that the `attacker` misses `target`. It may stop at any figure above `enough`.
#[inline(always)]
fn weight<K: Kernel>(attacker: &Node<K>, target: Score, enough: u32, table: &SharedTable) -> u32 {
    let replies = match OpenTurns::of(attacker, target, table) {
        Break(true) => return HOPELESS,
        Break(false) => return 0,
        Continue(open) => open.turns,
    };
    if attacker.empties + 1 < WEIGH_REPLIES_FROM {
        return replies.len() as u32;
    }
    let mut total = 0;
    for reply in replies {
        total += 1 + u32::from(attacker.after(reply.turn()).fewest_replies());
        if total > enough {
            break;
        }
    }
    total
}
