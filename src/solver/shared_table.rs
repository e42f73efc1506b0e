//! What the threads of a search have proved, shared without locks.
//!
//! An entry is one 128-bit atomic word, so it cannot tear, and it holds the whole key, so it cannot collide:
//!
//! ```text
//! bits 127..16   15..8          7..0
//!      key       lower bound    upper bound      (zero: an empty slot, since a key has occupied cells)
//! ```
//!
//! This file holds the project's only unsafe code: viewing fresh pages as atomics.

use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapMut;
use portable_atomic::AtomicU128;

use super::key::{KEY_BITS, TableKey};
use super::score::Score;

const _: () = assert!(KEY_BITS + 16 <= u128::BITS, "the whole key and both bounds must fit an entry");

pub(super) struct SharedTable {
    /// The system zeroes each page when it is first touched, so a large table costs only what a search uses.
    pages: memmap2::MmapRaw,
}

/// What is known of a board's score for the player who chooses, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    lower: Score,
    upper: Score,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: Score(i8::MIN), upper: Score(i8::MAX) };

    /// Whether the score reaches `target`, if these bounds tell.
    pub fn reaches(self, target: Score) -> Option<bool> {
        (self.lower >= target || self.upper < target).then_some(self.lower >= target)
    }
}

impl SharedTable {
    /// A table of 2^`bits` entries, or the largest smaller one that the system grants.
    pub fn new(bits: u32) -> Self {
        let pages = (0..=bits).rev().find_map(|bits| MmapMut::map_anon(size_of::<AtomicU128>() << bits).ok());
        let pages = pages.expect("the system has no memory left");
        // Only a hint: large pages spare most of the page faults, and the table works without them.
        #[cfg(target_os = "linux")]
        pages.advise(memmap2::Advice::HugePage).ok();
        Self { pages: pages.into() }
    }

    #[inline(always)]
    pub fn bounds(&self, key: TableKey) -> Bounds {
        let entry = self.slot(key).load(Relaxed);
        let bounds = Bounds { lower: Score((entry >> 8) as i8), upper: Score(entry as i8) };
        std::hint::select_unpredictable(entry >> 16 == key.0, bounds, Bounds::UNKNOWN)
    }

    /// Records whether the board of `key` reaches `target`. A racing thread may undo this, but cannot make it false.
    #[inline(always)]
    pub fn record(&self, key: TableKey, target: Score, reached: bool) {
        let Bounds { lower, upper } = self.bounds(key);
        let (lower, upper) = if reached { (lower.max(target), upper) } else { (lower, upper.min(Score(target.0 - 1))) };
        let entry = key.0 << 16 | u128::from(lower.0 as u8) << 8 | u128::from(upper.0 as u8);
        self.slot(key).store(entry, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: TableKey) -> &AtomicU128 {
        let mixed = (key.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ (key.0 >> 64) as u64;
        let entries = self.entries();
        &entries[(mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as usize & (entries.len() - 1)]
    }

    #[inline(always)]
    #[expect(unsafe_code, reason = "no safe call turns mapped pages into atomics")]
    fn entries(&self) -> &[AtomicU128] {
        let len = self.pages.len() / size_of::<AtomicU128>();
        // SAFETY: the mapping is private, page-aligned, writable and lives as long as `self`. It starts as zeros,
        // `AtomicU128` has the representation of `u128`, and nothing reaches the pages except through this slice.
        unsafe { std::slice::from_raw_parts(self.pages.as_mut_ptr().cast(), len) }
    }
}
