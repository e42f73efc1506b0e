//! The search's one heavy step, in two twins: for every turn at once, how many safe turns does it leave the opponent?
//!
//! A turn is *safe* if the piece given cannot win at once. Both twins give the same numbers, so
//! the search above them is written once and visits the same nodes.

mod layout;
mod portable;
mod vector;

pub(super) use layout::{LAYOUTS, Layout};
pub(super) use portable::Portable;
pub(super) use vector::{Widest, widest};

use super::node::{Node, Turn};

/// One byte a turn, in the order of a [`Layout`].
pub(super) type Lanes = [u8; 32];

/// Marks a turn that is not safe, and a lane that holds no turn. A real count is at most 15 × 14.
pub(super) const UNSAFE: u8 = u8::MAX;

pub(super) trait Kernel: Copy + Send + Sync {
    /// A [`Node`] as this kernel holds it.
    type State: Copy + Send + Sync;
    /// [`Lanes`] as this kernel holds them.
    type Counts: Copy + Into<Lanes>;

    /// Runs `work` with this kernel's instructions enabled. Only what is inlined into `work` can use them.
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, node: &Node) -> Self::State;

    fn unload(self, state: &Self::State) -> Node;

    /// The opponent's node after `turn`.
    fn after(self, state: &Self::State, turn: Turn) -> Self::State;

    /// For each turn in `LAYOUTS[empties][part]`: the opponent's number of safe turns, or [`UNSAFE`].
    /// A count of 0 settles the node, so the lanes after it may be left `UNSAFE`.
    fn replies(self, state: &Self::State, empties: usize, part: usize) -> Self::Counts;

    /// Bit k is 1 where lane k holds `count`.
    fn lanes_with(self, counts: Self::Counts, count: u8) -> u64;

    /// The least count that is `floor` or more, else [`UNSAFE`].
    fn least(self, counts: Self::Counts, floor: u8) -> u8;
}
