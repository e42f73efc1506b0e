//! The two factors of a board symmetry: a rearrangement of rows and columns, and a symmetry of the square.

use crate::language::{Text, text};

/// One of the square's 8 symmetries, named as the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareSymmetry {
    /// Nothing moves.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Left and right change places.
    MirrorSideways,
    /// Top and bottom change places.
    MirrorUpDown,
    /// The mirror on the diagonal from C(15) to C(0).
    FlipFalling,
    /// The mirror on the diagonal from C(3) to C(12).
    FlipRising,
}

/// What is done to rows and columns first. These four are coset representatives, not a subgroup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rearrangement {
    /// Nothing.
    Plain,
    /// 1 ↔ 2.
    MiddleSwap,
    /// 0 ↔ 1 and 2 ↔ 3.
    InsideOut,
    /// The middle swap, then inside out.
    Both,
}

impl SquareSymmetry {
    /// The turns, then the mirrors.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::HalfTurn,
        Self::TurnLeft,
        Self::MirrorSideways,
        Self::MirrorUpDown,
        Self::FlipFalling,
        Self::FlipRising,
    ];

    /// Its name in words.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Identity => text!("symmetry-name-identity"),
            Self::TurnRight => text!("symmetry-name-turn-right"),
            Self::HalfTurn => text!("symmetry-name-half-turn"),
            Self::TurnLeft => text!("symmetry-name-turn-left"),
            Self::MirrorSideways => text!("symmetry-name-mirror-sideways"),
            Self::MirrorUpDown => text!("symmetry-name-mirror-up-down"),
            Self::FlipFalling => text!("symmetry-name-flip-falling"),
            Self::FlipRising => text!("symmetry-name-flip-rising"),
        }
    }

    pub(super) const fn apply(self, i: u8, j: u8) -> (u8, u8) {
        match self {
            Self::Identity => (i, j),
            Self::TurnRight => (j, 3 - i),
            Self::HalfTurn => (3 - i, 3 - j),
            Self::TurnLeft => (3 - j, i),
            Self::MirrorSideways => (i, 3 - j),
            Self::MirrorUpDown => (3 - i, j),
            Self::FlipFalling => (j, i),
            Self::FlipRising => (3 - j, 3 - i),
        }
    }
}

impl Rearrangement {
    /// In the exam's order.
    pub const ALL: [Self; 4] = [Self::Plain, Self::MiddleSwap, Self::InsideOut, Self::Both];

    /// Its name in words.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Plain => text!("symmetry-name-plain"),
            Self::MiddleSwap => text!("symmetry-name-middle-swap"),
            Self::InsideOut => text!("symmetry-name-inside-out"),
            Self::Both => text!("symmetry-name-both"),
        }
    }

    /// What it does, as a sentence.
    #[must_use]
    pub fn definition(self) -> Text {
        match self {
            Self::Plain => text!("rearrangement-plain"),
            Self::MiddleSwap => text!("rearrangement-middle-swap"),
            Self::InsideOut => text!("rearrangement-inside-out"),
            Self::Both => text!("rearrangement-both"),
        }
    }

    /// Where the row or the column numbered `coordinate` goes.
    ///
    /// # Panics
    ///
    /// If `coordinate` is 4 or more.
    #[must_use]
    pub const fn apply(self, coordinate: usize) -> u8 {
        let images = match self {
            Self::Plain => [0, 1, 2, 3],
            Self::MiddleSwap => [0, 2, 1, 3],
            Self::InsideOut => [1, 0, 3, 2],
            Self::Both => [1, 3, 0, 2],
        };
        images[coordinate]
    }
}
