//! The sixteen pieces and what they can have in common.

use std::fmt;
use std::ops::BitAnd;

use super::Digit;
use crate::language::verbatim;

/// A piece P(k): the vector (p3, p2, p1, p0) of k's binary digits. It displays as a hex digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

/// One of a piece's four binary digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attribute {
    /// p0: 1 is hollow, 0 is solid.
    Top,
    /// p1: 1 is dark, 0 is light.
    Colour,
    /// p2: 1 is square, 0 is round.
    Shape,
    /// p3: 1 is tall, 0 is short.
    Size,
}

/// A set of the eight traits ("tall", "short", "dark", …). Pieces agree when their traits intersect.
///
/// ```text
/// bit   7     6     5     4     3    2      1    0
///       short round light solid tall square dark hollow
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits(u8);

impl Piece {
    /// Whether its digit for `attribute` is 1.
    pub const fn has(self, attribute: Attribute) -> bool {
        self.0 >> attribute as u8 & 1 == 1
    }

    /// (p3, p2, p1, p0), as answers write it.
    pub fn digits(self) -> [u8; 4] {
        [3, 2, 1, 0].map(|k| self.0 >> k & 1)
    }

    /// Its four traits.
    pub const fn traits(self) -> Traits {
        Traits(self.0 | !self.0 << 4)
    }
}

impl Digit for Piece {
    fn from_low_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.hex().fmt(f)
    }
}

impl Attribute {
    /// The four, from p0 to p3.
    pub const ALL: [Self; 4] = [Self::Top, Self::Colour, Self::Shape, Self::Size];

    /// The k of its digit pk.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name, such as "colour".
    pub const fn name(self) -> &'static str {
        ["top", "colour", "shape", "size"][self.index()]
    }

    /// The trait of a piece whose digit is 1 (`set`) or 0.
    pub const fn word(self, set: bool) -> &'static str {
        [["solid", "hollow"], ["light", "dark"], ["round", "square"], ["short", "tall"]][self.index()][set as usize]
    }
}

impl Traits {
    /// All eight: what the pieces of an empty line share.
    pub const ALL: Self = Self(u8::MAX);

    /// The set in the layout above.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether it holds no trait.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its traits in words, from size to top.
    pub fn words(self) -> Vec<&'static str> {
        let held = |attribute: Attribute, set: bool| self.0 >> (attribute.index() + if set { 0 } else { 4 }) & 1 == 1;
        let all = Attribute::ALL.into_iter().rev().flat_map(|attribute| [(attribute, true), (attribute, false)]);
        all.filter(|&(attribute, set)| held(attribute, set)).map(|(attribute, set)| attribute.word(set)).collect()
    }
}

impl BitAnd for Traits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

verbatim!(Piece);
