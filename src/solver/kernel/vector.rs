//! The kernel on byte shuffles: AVX2 or NEON, found at run time. It has no branch that depends on the position.

use fearless_simd::prelude::*;
use fearless_simd::{Bytes as _, Level, u8x16, u8x32};

use super::{Kernel, LAYOUTS, Lanes, UNSAFE};
use crate::lookup::tabulate;
use crate::solver::reduced::{Bytes, LINES_THROUGH, Reduced, THROUGH, Turn};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Vector<S>(S);

/// The one instruction set that this architecture's search is compiled for. Each more would be another copy of it.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(in crate::solver) type Widest = Vector<fearless_simd::Avx2>;
#[cfg(target_arch = "aarch64")]
pub(in crate::solver) type Widest = Vector<fearless_simd::Neon>;
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
pub(in crate::solver) type Widest = super::Portable;

/// The vector kernel, if this processor can run it.
pub(in crate::solver) fn widest() -> Option<Widest> {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => Level::new().as_avx2().map(Vector),
        target_arch = "aarch64" => Level::new().as_neon().map(Vector),
        _ => None,
    }
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    fn lanes(self, lanes: &Lanes) -> u8x32<S> {
        u8x32::load_array_ref(self.0, lanes)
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

/// 255 where the lanes are equal, else 0.
#[inline(always)]
fn equal<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    a.simd.to_vector_mask8x32(a.simd_eq(b)).bitcast()
}

/// The lists of a [`Reduced`] position, each in both halves of a vector, and the piece in hand in every lane.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Loaded<S: Simd> {
    shared: u8x32<S>,
    gaps: u8x32<S>,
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

impl<S: Simd> Kernel for Vector<S> {
    type Loaded = Loaded<S>;
    type Counts = u8x32<S>;

    #[inline(always)]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn load(self, node: &Reduced) -> Loaded<S> {
        Loaded {
            shared: self.list(&node.shared),
            gaps: self.list(&node.gaps),
            cells: self.list(&node.cells),
            pool: self.list(&node.pool),
            hand: u8x32::splat(self.0, node.hand),
        }
    }

    #[inline(always)]
    fn unload(self, loaded: &Loaded<S>) -> Reduced {
        Reduced {
            shared: half(loaded.shared),
            gaps: half(loaded.gaps),
            cells: half(loaded.cells),
            pool: half(loaded.pool),
            hand: loaded.hand[0],
        }
    }

    #[inline(always)]
    fn after(self, loaded: &Loaded<S>, turn: Turn) -> Loaded<S> {
        let cell = loaded.cells.as_array()[usize::from(turn.cell & 15)];
        let through = self.list(&THROUGH[usize::from(cell & 15)]);
        Loaded {
            shared: loaded.shared & (loaded.hand | !through),
            gaps: loaded.gaps + through,
            cells: pick(loaded.cells, self.list(&WITHOUT[usize::from(turn.cell & 15)])),
            pool: pick(loaded.pool, self.list(&WITHOUT[usize::from(turn.gift & 15)])),
            hand: pick(loaded.pool, u8x32::splat(self.0, turn.gift)),
        }
    }

    #[inline(always)]
    fn replies(self, loaded: &Loaded<S>, empties: usize, part: usize) -> u8x32<S> {
        let layout = &LAYOUTS[empties][part];
        let Loaded { shared, gaps, cells, pool, hand } = *loaded;
        let zero = u8x32::splat(self.0, 0);
        let one_gap = shared & equal(gaps, u8x32::splat(self.0, 1));
        let two_gaps = shared & equal(gaps, u8x32::splat(self.0, 2));
        let three_gaps = shared & equal(gaps, u8x32::splat(self.0, 3));

        // A lane is a pair (cell, other). With the piece in hand on `cell`, the traits in `winning` complete a line on
        // `other`, and those in `ripening` would be left one piece short by a piece on `other`.
        let cell = pick(cells, self.lanes(&layout.cell));
        let other = pick(cells, self.lanes(&layout.other));
        let mut winning = zero;
        let mut ripening = zero;
        let mut common_line = zero;
        for direction in &LINES_THROUGH {
            let line = pick(self.list(direction), other);
            let common = line & equal(line, pick(self.list(direction), cell));
            winning |= pick(one_gap, line);
            ripening |= pick(two_gaps, line ^ common);
            common_line |= common;
        }
        winning |= pick(two_gaps & hand, common_line);
        ripening |= pick(three_gaps & hand, common_line);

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
        for _ in 1..empties {
            let deadly = elsewhere | ripening & gift;
            let mut reply_gift = gift;
            for _ in 2..empties {
                reply_gift = pick(reply_gift, next);
                replies -= equal(deadly & reply_gift, zero);
            }
            elsewhere = pick(elsewhere, next);
            ripening = pick(ripening, next);
        }
        const { assert!(UNSAFE == u8::MAX) };
        replies | unsafe_turns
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
