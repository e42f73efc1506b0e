//! The sixteen pieces and their four attributes.

use std::fmt;

use super::{Digit, Traits};
use crate::language::{Text, text, verbatim};

/// A piece P(k): the vector (p3, p2, p1, p0) of k's binary digits. It displays as a hex digit.
///
/// ```
/// use quarto_lab::game::{Attribute, Digit, Piece};
///
/// let piece = Piece::new(9).unwrap();
/// assert_eq!(piece.digits(), [1, 0, 0, 1]);
/// assert!(piece.has(Attribute::Size) && !piece.has(Attribute::Shape));
/// ```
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

impl Piece {
    /// Whether its digit for `attribute` is 1.
    #[must_use]
    pub const fn has(self, attribute: Attribute) -> bool {
        self.0 >> attribute as u8 & 1 == 1
    }

    /// (p3, p2, p1, p0), as answers write it.
    #[must_use]
    pub fn digits(self) -> [u8; 4] {
        [3, 2, 1, 0].map(|k| self.0 >> k & 1)
    }

    /// Its four traits.
    #[must_use]
    pub const fn traits(self) -> Traits {
        Traits::from_bits(self.0 | !self.0 << 4)
    }

    /// "Piece 9 (1001): tall, round, light, hollow".
    #[must_use]
    pub fn description(self) -> Text {
        let digits = format!("{:04b}", self.0);
        text!("piece-description", piece = self, digits = digits, traits = Text::list(self.traits().words()))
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
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name, such as "colour".
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Top => text!("attribute-top"),
            Self::Colour => text!("attribute-colour"),
            Self::Shape => text!("attribute-shape"),
            Self::Size => text!("attribute-size"),
        }
    }
}

verbatim!(Piece);
