//! What the table leaves to be searched at a node.
//!
//! The table holds boards, whose player is to choose a gift. So a node looks up one key for each cell, however many
//! gifts go with it, and learns of all its turns before it searches any.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::kernel::Kernel;
use super::key::{KeyMaker, TableKey};
use super::node::{Node, RankedTurns};
use super::reduced::{Reduced, Turn, ones};
use super::score::Score;
use super::shared_table::{Bounds, SharedTable};

/// From this many empty cells, symmetric boards are common enough to look for gifts that come to the same.
const EQUAL_GIFTS_FROM: usize = 11;

/// The safe turns of a node that the table has not answered, and only one of those that a symmetry makes equal.
pub(super) struct OpenTurns {
    pub turns: RankedTurns,
    /// Per slot of a cell of theirs, the key of the board with the piece in hand there.
    keys: [TableKey; 16],
}

impl OpenTurns {
    /// Those of `node`, or whether it reaches `target` if that needs no search.
    #[inline(never)]
    pub fn of<K: Kernel>(node: &Node<K>, target: Score, table: &SharedTable) -> ControlFlow<bool, Self> {
        node.kernel.enabled(
            #[inline(always)]
            || {
                let mut open = Self { turns: node.safe_turns(target)?, keys: Default::default() };
                let reduced = node.reduced();
                let maker = KeyMaker::new(node.board, reduced.hand(), K::RULES);
                for slot in ones(open.cell_slots()) {
                    open.keys[slot] = maker.key(reduced.cell(slot as u8), None);
                }
                open.drop_known_cells(target, table)?;
                if node.empties >= EQUAL_GIFTS_FROM {
                    open.drop_equal_gifts(&reduced, &maker);
                }
                Continue(open)
            },
        )
    }

    /// Records that `success` reaches `target`, or that none of them does.
    pub fn record(&self, success: Option<Turn>, target: Score, table: &SharedTable) {
        match success {
            Some(turn) => table.record(self.keys[usize::from(turn.cell)], target, true),
            None => ones(self.cell_slots()).for_each(|slot| table.record(self.keys[slot], target, false)),
        }
    }

    #[inline(always)]
    fn cell_slots(&self) -> u64 {
        self.turns.iter().fold(0, |slots, ranked| slots | 1 << ranked.turn().cell)
    }

    /// Drops the cells that are known to fail or equal an earlier one, and stops at one that is known to succeed.
    #[inline(always)]
    fn drop_known_cells(&mut self, target: Score, table: &SharedTable) -> ControlFlow<bool> {
        // All are read before any is looked at, so that their cache misses overlap.
        let mut known = [Bounds::UNKNOWN; 16];
        for slot in ones(self.cell_slots()) {
            known[slot] = table.bounds(self.keys[slot]);
        }
        let mut is_open = [false; 16];
        for slot in ones(self.cell_slots()) {
            match known[slot].reaches(target) {
                Some(true) => return Break(true),
                Some(false) => {}
                None => is_open[slot] = !self.keys[..slot].contains(&self.keys[slot]),
            }
        }
        self.turns.retain(|ranked| is_open[usize::from(ranked.turn().cell)]);
        Continue(())
    }

    #[inline(always)]
    fn drop_equal_gifts(&mut self, node: &Reduced, maker: &KeyMaker) {
        let all = self.turns.take();
        for same_cell in all.chunk_by(|a, b| a.turn().cell == b.turn().cell) {
            let mut seen = ArrayVec::<TableKey, 15>::new();
            for &ranked in same_cell {
                let Turn { cell, gift } = ranked.turn();
                let key = maker.key(node.cell(cell), Some(node.gift(gift)));
                if !seen.contains(&key) {
                    seen.push(key);
                    self.turns.push(ranked);
                }
            }
        }
    }
}
