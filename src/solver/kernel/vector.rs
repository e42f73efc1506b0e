//! The kernel on byte shuffles: AVX2 or NEON, found at run time. It has no branch that depends on the position.

use fearless_simd::prelude::*;
use fearless_simd::{Bytes as _, Level, u8x16, u8x32};

use super::{Counting, Kernel, LAYOUTS, Lanes, UNSAFE};
use crate::game::Rules;
use crate::lookup::tabulate;
use crate::solver::geometry::{Bytes, Family, MAX_BANKS, THROUGH, families, rules_with};
use crate::solver::reduced::{Reduced, Turn};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Vector<S, const BANKS: usize>(S);

/// The one instruction set that this architecture's search is compiled for. Each more would be another copy of it.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
type Widest<const BANKS: usize> = Vector<fearless_simd::Avx2, BANKS>;
#[cfg(target_arch = "aarch64")]
type Widest<const BANKS: usize> = Vector<fearless_simd::Neon, BANKS>;
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
type Widest<const BANKS: usize> = super::Portable<BANKS>;

/// The vector kernel, if a processor of this `level` can run it.
pub(in crate::solver) fn widest<const BANKS: usize>(level: Level) -> Option<Widest<BANKS>> {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => level.as_avx2().map(Vector),
        target_arch = "aarch64" => level.as_neon().map(Vector),
        _ => None,
    }
}

impl<S: Simd, const BANKS: usize> Vector<S, BANKS> {
    #[inline(always)]
    fn lanes(self, lanes: &Lanes) -> u8x32<S> {
        u8x32::load_array_ref(self.0, lanes)
    }

    #[inline(always)]
    fn zero(self) -> u8x32<S> {
        u8x32::splat(self.0, 0)
    }

    /// Per bank and line, the traits that it shares if it has so many `gaps`, else none.
    #[inline(always)]
    fn lines_with(self, loaded: &Loaded<S, BANKS>, gaps: u8) -> [u8x32<S>; BANKS] {
        let gaps = u8x32::splat(self.0, gaps);
        tabulate!(BANKS, self.zero(), |bank| loaded.shared[bank] & equal(loaded.gaps[bank], gaps))
    }

    /// `bytes` in both halves, to be indexed by [`pick`].
    #[inline(always)]
    fn list(self, bytes: &Bytes) -> u8x32<S> {
        u8x32::block_splat(u8x16::load_array_ref(self.0, bytes))
    }
}

#[inline(always)]
fn pick<S: Simd>(list: u8x32<S>, slots: u8x32<S>) -> u8x32<S> {
    list.swizzle_dyn_within_blocks(slots)
}

#[inline(always)]
fn half<S: Simd>(list: u8x32<S>) -> Bytes {
    list.split().0.to_array()
}

#[inline(always)]
fn halves<S: Simd>(banks: &[u8x32<S>]) -> [Bytes; MAX_BANKS] {
    tabulate!(MAX_BANKS, [0; 16], |bank| if bank < banks.len() { half(banks[bank]) } else { [0; 16] })
}

/// 255 where the lanes are equal, else 0.
#[inline(always)]
fn equal<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    a.simd.to_vector_mask8x32(a.simd_eq(b)).bitcast()
}

/// The lists of a [`Reduced`] position, each in both halves of a vector, and the piece in hand in every lane.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Loaded<S: Simd, const BANKS: usize> {
    shared: [u8x32<S>; BANKS],
    gaps: [u8x32<S>; BANKS],
    cells: u8x32<S>,
    pool: u8x32<S>,
    hand: u8x32<S>,
}

/// Per slot, the shuffle that takes it out of a list.
static WITHOUT: [Bytes; 16] = tabulate!(16, [0; 16], |slot| tabulate!(16, 0, |lane| if lane < slot {
    lane as u8
} else {
    (lane as u8 + 1) % 16
}));

impl<S: Simd, const BANKS: usize> Kernel for Vector<S, BANKS> {
    const RULES: Rules = rules_with(BANKS);

    type Loaded = Loaded<S, BANKS>;
    type Counts = u8x32<S>;

    #[inline(always)]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn load(self, node: &Reduced) -> Self::Loaded {
        Loaded {
            shared: tabulate!(BANKS, self.zero(), |bank| self.list(&node.shared[bank])),
            gaps: tabulate!(BANKS, self.zero(), |bank| self.list(&node.gaps[bank])),
            cells: self.list(&node.cells),
            pool: self.list(&node.pool),
            hand: u8x32::splat(self.0, node.hand),
        }
    }

    #[inline(always)]
    fn unload(self, loaded: &Self::Loaded) -> Reduced {
        Reduced {
            shared: halves(&loaded.shared),
            gaps: halves(&loaded.gaps),
            cells: half(loaded.cells),
            pool: half(loaded.pool),
            hand: loaded.hand[0],
        }
    }

    #[inline(always)]
    fn after(self, loaded: &Self::Loaded, turn: Turn) -> Self::Loaded {
        let cell = loaded.cells.as_array()[usize::from(turn.cell & 15)];
        let through = tabulate!(BANKS, self.zero(), |bank| self.list(&THROUGH[bank][usize::from(cell & 15)]));
        Loaded {
            shared: tabulate!(BANKS, self.zero(), |bank| loaded.shared[bank] & (loaded.hand | !through[bank])),
            gaps: tabulate!(BANKS, self.zero(), |bank| loaded.gaps[bank] + through[bank]),
            cells: pick(loaded.cells, self.list(&WITHOUT[usize::from(turn.cell & 15)])),
            pool: pick(loaded.pool, self.list(&WITHOUT[usize::from(turn.gift & 15)])),
            hand: pick(loaded.pool, u8x32::splat(self.0, turn.gift)),
        }
    }

    #[inline(always)]
    fn replies(self, loaded: &Self::Loaded, empties: usize, part: usize, counting: Counting) -> u8x32<S> {
        let layout = &LAYOUTS[empties][part];
        let Loaded { cells, pool, hand, .. } = *loaded;
        let zero = self.zero();
        let one_gap = self.lines_with(loaded, 1);
        let two_gaps = self.lines_with(loaded, 2);
        let three_gaps = self.lines_with(loaded, 3);

        // A lane is a cell, and holds the traits that complete a line there. All the parts of a node share this.
        let mut winning_now = zero;
        for &Family { bank, directions } in families(Self::RULES) {
            for direction in directions {
                winning_now |= pick(one_gap[bank], self.list(direction));
            }
        }

        // A lane is a pair (cell, other). With the piece in hand on `cell`, the traits in `winning` complete a line on
        // `other`, and those in `ripening` would be left one piece short by a piece on `other`.
        let cell = pick(cells, self.lanes(&layout.cell));
        let other = pick(cells, self.lanes(&layout.other));
        let mut winning = pick(winning_now, other);
        let mut ripening = zero;
        for &Family { bank, directions } in families(Self::RULES) {
            let mut common_line = zero;
            for direction in directions {
                let line = pick(self.list(direction), other);
                let common = line & equal(line, pick(self.list(direction), cell));
                ripening |= pick(two_gaps[bank], line ^ common);
                common_line |= common;
            }
            winning |= pick(two_gaps[bank] & hand, common_line);
            ripening |= pick(three_gaps[bank] & hand, common_line);
        }

        // What still wins somewhere else once the opponent has filled `other`.
        let next = self.lanes(&layout.next);
        let mut elsewhere = zero;
        let mut turned = winning;
        for _ in 2..empties {
            turned = pick(turned, next);
            elsewhere |= turned;
        }

        // A lane is now a pair (cell, gift). Turning the groups shows it each reply's cell, and each reply's gift.
        let gift = pick(pool, self.lanes(&layout.gift));
        let unsafe_turns = !equal((winning | elsewhere) & gift, zero) | self.lanes(&layout.unused);
        let mut replies = zero;
        let mut least_deadly = !zero;
        for _ in 1..empties {
            let deadly = elsewhere | ripening & gift;
            let mut reply_gift = gift;
            for _ in 2..empties {
                reply_gift = pick(reply_gift, next);
                replies -= equal(deadly & reply_gift, zero);
                least_deadly = least_deadly.min(deadly & reply_gift);
            }
            elsewhere = pick(elsewhere, next);
            ripening = pick(ripening, next);
        }
        const { assert!(UNSAFE == u8::MAX) };
        // The compiler keeps only the sum or the minimum.
        match counting {
            Counting::All => replies | unsafe_turns,
            Counting::UpToOne => (zero - equal(least_deadly, zero)) | unsafe_turns,
        }
    }

    #[inline(always)]
    fn lanes_with(self, counts: u8x32<S>, count: u8) -> u64 {
        counts.simd_eq(count).to_bitmask()
    }

    #[inline(always)]
    fn least(self, counts: u8x32<S>, floor: u8) -> u8 {
        (counts - floor).reduce_min().saturating_add(floor)
    }
}
