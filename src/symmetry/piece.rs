//! The 384 relabellings of the pieces: the exam's π.

use std::fmt;

use crate::game::{Attribute, Digit, Piece, Position};
use crate::language::{Text, text};

/// Bit 0 of every nibble.
pub(super) const LOW_BITS: u64 = u64::MAX / 15;

/// Inverts some attributes, then reorders the four.
///
/// ```
/// use quarto_lab::game::{Attribute, Digit, Piece};
/// use quarto_lab::symmetry::PieceSymmetry;
///
/// let pi = PieceSymmetry::IDENTITY.toggled(Attribute::Size).swapped(Attribute::Size, Attribute::Top);
/// assert_eq!(pi.to_string(), "(p3,p2,p1,p0) → (p0,p2,p1,¬p3)");
/// assert_eq!(pi.piece(Piece::from_low_bits(0)).number(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceSymmetry {
    /// Its digits that are 1 name the attributes to invert.
    inverted: u8,
    /// Digit k of the result is the old attribute `sources[k]`.
    sources: [Attribute; 4],
}

impl PieceSymmetry {
    /// Leaves every piece as it is.
    pub const IDENTITY: Self = Self { inverted: 0, sources: Attribute::ALL };

    /// The caller vouches that `sources` names each attribute once.
    pub(super) fn from_parts(inverted: Piece, sources: [Attribute; 4]) -> Self {
        debug_assert!(Attribute::ALL.iter().all(|attribute| sources.contains(attribute)));
        Self { inverted: inverted.number(), sources }
    }

    /// The inversion that turns `piece` into P(0).
    pub(super) fn zeroing(piece: Piece) -> Self {
        Self::from_parts(piece, Attribute::ALL)
    }

    /// All 384.
    pub fn all() -> impl Iterator<Item = Self> {
        let orders = (0..256_usize).map(|digits| [0, 2, 4, 6].map(|shift| Attribute::ALL[digits >> shift & 3]));
        let orders = orders.filter(|sources| Attribute::ALL.iter().all(|attribute| sources.contains(attribute)));
        orders.flat_map(|sources| Piece::all().map(move |inverted| Self::from_parts(inverted, sources)))
    }

    /// Whether it inverts `attribute`, before reordering.
    #[must_use]
    pub const fn inverts(self, attribute: Attribute) -> bool {
        self.inverted >> attribute.index() & 1 == 1
    }

    /// The attributes that it inverts, from p3 down.
    #[must_use]
    pub fn inverted_attributes(self) -> Vec<Attribute> {
        Attribute::ALL.into_iter().rev().filter(|&attribute| self.inverts(attribute)).collect()
    }

    /// Its inversions alone, without its reordering.
    #[must_use]
    pub const fn inversion(self) -> Self {
        Self { sources: Attribute::ALL, ..self }
    }

    /// The old attribute that becomes `target`.
    #[must_use]
    pub const fn source(self, target: Attribute) -> Attribute {
        self.sources[target.index()]
    }

    /// The same, with the inversion of the old `attribute` switched.
    #[must_use]
    pub const fn toggled(self, attribute: Attribute) -> Self {
        Self { inverted: self.inverted ^ 1 << attribute.index(), ..self }
    }

    /// The same, then the two attributes change places.
    #[must_use]
    pub fn swapped(mut self, a: Attribute, b: Attribute) -> Self {
        self.sources.swap(a.index(), b.index());
        self
    }

    /// "identity", or what becomes of the digits: "(p3,p2,p1,p0) → (p2,¬p3,p1,p0)".
    #[must_use]
    pub fn name(self) -> Text {
        if self == Self::IDENTITY {
            return text!("symmetry-name-identity");
        }
        let digit = |&source: &Attribute| {
            let negation = if self.inverts(source) { "¬" } else { "" };
            format!("{negation}p{}", source.index())
        };
        let digits: Vec<String> = self.sources.iter().rev().map(digit).collect();
        Text::verbatim(format_args!("(p3,p2,p1,p0) → ({})", digits.join(",")))
    }

    /// The attributes that change places, from p3 down. In a cycle, each becomes the next.
    #[must_use]
    pub fn attribute_cycles(self) -> Vec<Vec<Attribute>> {
        let back = self.inverse();
        let cycle = |start: Attribute| {
            let next = |&attribute: &Attribute| Some(back.source(attribute)).filter(|&next| next != start);
            std::iter::successors(Some(start), next).collect::<Vec<_>>()
        };
        let starts_highest = |cycle: &[Attribute]| cycle.iter().all(|other| other.index() <= cycle[0].index());
        Attribute::ALL.into_iter().rev().map(cycle).filter(|cycle| cycle.len() > 1 && starts_highest(cycle)).collect()
    }

    /// What it does, in words: "invert top, then swap size and shape".
    #[must_use]
    pub fn description(self) -> Text {
        let name = |attribute: Attribute| text!("relabelling-object", attribute = attribute.name());
        let names = |attributes: Vec<Attribute>| Text::conjunction(attributes.into_iter().map(name));
        let inverted = self.inverted_attributes();
        let inversion = (!inverted.is_empty()).then(|| text!("relabelling-invert", attributes = names(inverted)));
        let reorderings = self.attribute_cycles().into_iter().map(|cycle| match cycle.len() {
            2 => text!("relabelling-swap", attributes = names(cycle)),
            _ => {
                let round = cycle.iter().chain(cycle.first()).map(|attribute| attribute.name());
                let chain = round.reduce(|first, second| text!("relabelling-becomes", first = first, second = second));
                text!("relabelling-rotate", attributes = chain.unwrap_or_default())
            }
        });
        let then = |first, second| text!("symmetry-name-composed", first = first, second = second);
        inversion.into_iter().chain(reorderings).reduce(then).unwrap_or_else(|| text!("symmetry-name-identity"))
    }

    /// π(p).
    #[must_use]
    pub fn piece(self, piece: Piece) -> Piece {
        Piece::from_low_bits(self.relabel(piece.number().into(), 15) as u8)
    }

    /// π(p) for each p, as numbers.
    #[must_use]
    pub fn table(self) -> [u8; 16] {
        std::array::from_fn(|piece| self.piece(Piece::from_low_bits(piece as u8)).number())
    }

    /// π ∘ γ, with the piece in hand relabelled too.
    #[inline]
    #[must_use]
    pub fn apply(self, position: Position) -> Position {
        let board = position.board();
        let relabelled = board.holding(board.occupied(), self.relabel(board.nibbles(), board.occupied_nibbles()));
        Position::from_parts(relabelled, position.hand().map(|piece| self.piece(piece)))
    }

    /// This symmetry, then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let zeroed = self.inverse().piece(Piece::from_low_bits(next.inverted));
        Self::from_parts(zeroed, next.sources.map(|middle| self.source(middle)))
    }

    /// π⁻¹.
    #[must_use]
    pub fn inverse(self) -> Self {
        let mut sources = Attribute::ALL;
        for target in Attribute::ALL {
            sources[self.source(target).index()] = target;
        }
        Self::from_parts(self.piece(Piece::from_low_bits(0)), sources)
    }

    /// Relabels each nibble that `present` covers.
    fn relabel(self, nibbles: u64, present: u64) -> u64 {
        let inverted = nibbles ^ (u64::from(self.inverted) * LOW_BITS) & present;
        (0..4).fold(0, |result, k| result | (inverted >> self.sources[k].index() & LOW_BITS) << k)
    }
}

impl Default for PieceSymmetry {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl fmt::Display for PieceSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}
