//! What pieces can have in common.

use std::ops::{BitAnd, BitOr};

use crate::language::{Text, text};

/// A set of the eight traits ("tall", "short", "dark", …). Pieces agree when their traits intersect.
// bit   7     6     5     4     3    2      1    0
//       short round light solid tall square dark hollow
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits(u8);

/// One value of one attribute, numbered by its bit in [`Traits`].
#[derive(Clone, Copy)]
enum Trait {
    Tall = 3,
    Short = 7,
    Square = 2,
    Round = 6,
    Dark = 1,
    Light = 5,
    Hollow = 0,
    Solid = 4,
}

impl Traits {
    /// All eight: what the pieces of an empty line share.
    pub const ALL: Self = Self(u8::MAX);

    /// The empty set.
    pub const NONE: Self = Self(0);

    pub(super) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The set in the layout above.
    #[doc(hidden)]
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether it holds no trait.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many traits it holds.
    #[must_use]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |&subset| subset & self == subset)
    }

    /// "dark or solid".
    #[must_use]
    pub fn either(self) -> Text {
        Text::alternatives(self.words())
    }

    /// Its traits as they are said of one piece, from size to top.
    #[must_use]
    pub fn words(self) -> Vec<Text> {
        self.members().map(Trait::of_one_piece).collect()
    }

    /// The same, said of several pieces.
    pub(super) fn plural_words(self) -> impl Iterator<Item = Text> {
        self.members().map(Trait::of_several_pieces)
    }

    fn members(self) -> impl Iterator<Item = Trait> {
        Trait::ALL.into_iter().filter(move |&member| self.0 >> member as u8 & 1 == 1)
    }
}

impl BitAnd for Traits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Traits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Trait {
    /// From size to top.
    const ALL: [Self; 8] =
        [Self::Tall, Self::Short, Self::Square, Self::Round, Self::Dark, Self::Light, Self::Hollow, Self::Solid];

    fn of_one_piece(self) -> Text {
        match self {
            Self::Tall => text!("trait-tall"),
            Self::Short => text!("trait-short"),
            Self::Square => text!("trait-square"),
            Self::Round => text!("trait-round"),
            Self::Dark => text!("trait-dark"),
            Self::Light => text!("trait-light"),
            Self::Hollow => text!("trait-hollow"),
            Self::Solid => text!("trait-solid"),
        }
    }

    fn of_several_pieces(self) -> Text {
        match self {
            Self::Tall => text!("trait-tall-plural"),
            Self::Short => text!("trait-short-plural"),
            Self::Square => text!("trait-square-plural"),
            Self::Round => text!("trait-round-plural"),
            Self::Dark => text!("trait-dark-plural"),
            Self::Light => text!("trait-light-plural"),
            Self::Hollow => text!("trait-hollow-plural"),
            Self::Solid => text!("trait-solid-plural"),
        }
    }
}
