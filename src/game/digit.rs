//! What pieces and cells have in common: there are sixteen, so one is a hex digit and a set is 16 bits.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Not};

use super::{Cell, Piece};

/// One of sixteen things, numbered 0 to 15.
pub trait Digit: Copy {
    /// The one that the low four bits of `bits` number.
    fn from_low_bits(bits: u8) -> Self;

    /// Its number, below 16.
    fn number(self) -> u8;

    /// The one with this number, if it is below 16.
    fn new(number: u8) -> Option<Self> {
        (number < 16).then(|| Self::from_low_bits(number))
    }

    /// All sixteen, in increasing order.
    fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..16).map(Self::from_low_bits)
    }

    /// Its number, to index a table of 16.
    fn index(self) -> usize {
        usize::from(self.number() & 15)
    }

    /// Its number as a lower-case hex digit.
    fn hex(self) -> char {
        char::from(b"0123456789abcdef"[self.index()])
    }
}

/// A set of pieces or cells. It iterates in increasing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<T>(u16, PhantomData<T>);

/// A set of cells.
pub type CellSet = Set<Cell>;
/// A set of pieces.
pub type PieceSet = Set<Piece>;

impl<T: Digit> Set<T> {
    /// The set with no member.
    pub const EMPTY: Self = Self::from_bits(0);

    /// The set that holds number k where bit k is 1.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits, PhantomData)
    }

    /// Bit k is 1 where the set holds number k.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many members it has.
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether it has no member.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `member` belongs to it.
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    /// The same set and `member`.
    pub fn with(self, member: T) -> Self {
        Self::from_bits(self.0 | 1 << member.index())
    }

    /// The same set less `member`.
    pub fn without(self, member: T) -> Self {
        Self::from_bits(self.0 & !(1 << member.index()))
    }

    /// The member with the highest number.
    pub fn highest(self) -> Option<T> {
        self.0.checked_ilog2().map(|bit| T::from_low_bits(bit as u8))
    }

    /// The members, in increasing order.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| T::from_low_bits(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }
}

impl<T: Digit> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Digit> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Digit> Not for Set<T> {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

impl<T: Digit> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Digit> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}
