//! What pieces and cells have in common: there are sixteen, so one is a hex digit and a set is 16 bits.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Not};

use super::{Cell, Piece};

/// One of sixteen things, numbered 0 to 15.
pub trait Digit: Copy {
    /// The one that the low four bits of `bits` number.
    #[must_use]
    fn from_low_bits(bits: u8) -> Self;

    /// Its number, below 16.
    #[must_use]
    fn number(self) -> u8;

    /// The one with this number, if it is below 16.
    #[must_use]
    fn new(number: u8) -> Option<Self> {
        (number < 16).then(|| Self::from_low_bits(number))
    }

    /// All sixteen, in increasing order.
    fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..16).map(Self::from_low_bits)
    }

    /// Its number, to index a table of 16.
    #[must_use]
    fn index(self) -> usize {
        usize::from(self.number() & 15)
    }

    /// Its number as a lower-case hex digit.
    #[must_use]
    fn hex(self) -> char {
        char::from(b"0123456789abcdef"[self.index()])
    }
}

/// A set of pieces or cells. It iterates in increasing order.
///
/// ```
/// use quarto_lab::game::{Cell, CellSet, Line};
///
/// let corners: CellSet = [(0, 0), (0, 3), (3, 0), (3, 3)].into_iter().map(|(i, j)| Cell::at(i, j)).collect();
/// assert_eq!((corners & Line::BOTTOM_ROW.cells()).len(), 2);
/// ```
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
    #[must_use]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits, PhantomData)
    }

    /// Bit k is 1 where the set holds number k.
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many members it has.
    #[must_use]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether it has no member.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `member` belongs to it.
    #[must_use]
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    /// The same set and `member`.
    #[must_use]
    pub fn with(self, member: T) -> Self {
        Self::from_bits(self.0 | 1 << member.index())
    }

    /// The same set less `member`.
    #[must_use]
    pub fn without(self, member: T) -> Self {
        Self::from_bits(self.0 & !(1 << member.index()))
    }

    /// The member with the highest number.
    #[must_use]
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
