//! The order in which a search tries its moves: as they come, by a rule of thumb, or knowing their values.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use super::oracle::Oracle;
use super::search::Stopped;
use super::{AlphaBeta, Foresight};
use crate::game::{Move, Position, Value};
use crate::progress::Progress;

pub(super) type Moves = ArrayVec<Move, 16>;

/// The nodes that finding an order may take, however few the search itself is allowed.
const LEAST_BUDGET: u64 = 10_000_000;

/// Winning cells first, then those that leave the fewest safe gifts. Cells that leave none, and deadly gifts, come last.
pub(super) fn by_rule_of_thumb(position: Position) -> Moves {
    let mut ranked: ArrayVec<(u8, Move), 16> = position.moves().map(|play| (rank(position, play), play)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, play)| play).collect()
}

/// Lower ranks are tried first.
fn rank(position: Position, play: Move) -> u8 {
    let next = position.after(play);
    match play {
        Move::Give(piece) if position.is_deadly(piece) => 1,
        Move::Give(_) => 0,
        Move::Place(_) if next.board().is_won() => 0,
        // The player who places is the one who must give next.
        Move::Place(_) if next.safe_gifts().is_empty() => u8::MAX,
        Move::Place(_) => next.safe_gifts().len(),
    }
}

/// Orders moves by their true values.
pub(super) struct Seer<'a> {
    foresight: Foresight,
    oracle: Oracle<'a>,
    /// The nodes that pruning visits under each position and window, where the root is late enough to count them all.
    sizes: Option<HashMap<(Position, AlphaBeta), i64>>,
}

impl<'a> Seer<'a> {
    pub fn new(foresight: Foresight, root: Position, max_nodes: u64, progress: &'a Progress) -> Self {
        let counts_sizes = root.board().count().get() >= Foresight::EXACT_FROM;
        let budget = if counts_sizes { u64::MAX } else { max_nodes.max(LEAST_BUDGET) };
        Self { foresight, oracle: Oracle::new(budget, progress), sizes: counts_sizes.then(HashMap::new) }
    }

    pub fn has_run_out(&self) -> bool {
        self.oracle.has_run_out()
    }

    pub fn moves(&mut self, position: Position, window: AlphaBeta) -> Result<Moves, Stopped> {
        Ok(self.ordered(position, window)?.into_iter().map(|(play, _)| play).collect())
    }

    /// Each move with its worth, as far as `window` tells values apart.
    fn ordered(&mut self, position: Position, window: AlphaBeta) -> Result<ArrayVec<(Move, Value), 16>, Stopped> {
        let mut worths = ArrayVec::<(Move, Value), 16>::new();
        for play in by_rule_of_thumb(position) {
            worths.push((play, window.clamp(self.oracle.value(position.after(play))?.before(play))));
        }
        let below_beta = worths.iter().map(|&(_, worth)| worth).filter(|&worth| worth < window.beta);
        let at_cut_off = match self.foresight {
            Foresight::Best => window,
            Foresight::Worst => below_beta.fold(window, AlphaBeta::raised),
        };
        let mut ranked = ArrayVec::<(Value, i64, Move), 16>::new();
        for (play, worth) in worths {
            // What it costs to try this move first among those of its worth.
            let cost = if worth == window.beta {
                self.size_after(position, play, at_cut_off)?
            } else if worth > window.alpha {
                self.size_after(position, play, window)? - self.size_after(position, play, window.raised(worth))?
            } else {
                0
            };
            ranked.push((worth, cost, play));
        }
        match self.foresight {
            Foresight::Best => ranked.sort_by_key(|&(worth, cost, _)| (-worth, cost)),
            Foresight::Worst => ranked.sort_by_key(|&(worth, cost, _)| (worth, -cost)),
        }
        Ok(ranked.into_iter().map(|(worth, _, play)| (play, worth)).collect())
    }

    /// The nodes that pruning visits under `play`, or 0 where they are not counted.
    fn size_after(&mut self, parent: Position, play: Move, window: AlphaBeta) -> Result<i64, Stopped> {
        let Some(sizes) = &self.sizes else { return Ok(0) };
        let position = parent.after(play);
        let mut window = window.after(play);
        let key = (position, window);
        if let Some(&size) = sizes.get(&key) {
            return Ok(size);
        }
        let mut size = 1;
        for (play, worth) in self.ordered(position, window)? {
            size += self.size_after(position, play, window)?;
            if worth == window.beta {
                break;
            }
            window = window.raised(worth);
        }
        if let Some(sizes) = &mut self.sizes {
            sizes.insert(key, size);
        }
        Ok(size)
    }
}
