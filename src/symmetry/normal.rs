//! The normal form: the member of a class with the least s, and then the least piece in hand.
//!
//! The occupied cells are the top bits of s, so only the board symmetries that make them least can win. Under each
//! of those, one inversion and one sort give the best relabelling.

use super::piece::LOW_BITS;
use super::{BoardSymmetry, PieceSymmetry, Symmetry};
use crate::game::{Attribute, Board, Cell, Code, Digit, Piece, Position};

/// A position's normal form and how to get there.
///
/// ```
/// use quarto_lab::symmetry::normal_form;
///
/// let normal = normal_form(".70./..../f.../....".parse()?);
/// assert_eq!(normal.class_size(), 2048);
/// assert_eq!(normal_form(normal.position).position, normal.position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NormalForm {
    /// The least member of the class.
    pub position: Position,
    /// Takes the original position to it.
    pub symmetry: Symmetry,
    /// How many board symmetries lead to it.
    ways: u32,
}

/// The three conditions of oral question 8. They are necessary for a normal form, and not sufficient.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaperConditions {
    /// (i) The highest occupied cell holds P(0).
    pub first_piece_is_zero: bool,
    /// (ii) w0 ≥ w1 ≥ w2 ≥ w3.
    pub words_are_sorted: bool,
    /// (iii) No board symmetry alone lowers s.
    pub no_board_symmetry_lowers: bool,
}

/// The normal form of `position`, by the symmetries of its rules.
#[must_use]
pub fn normal_form(position: Position) -> NormalForm {
    let mut best = NormalForm { position, symmetry: Symmetry::default(), ways: 0 };
    let (_, contenders) = BoardSymmetry::least_image(position.board().occupied(), position.rules());
    for rho in contenders {
        let moved = rho.apply(position);
        let pi = best_relabelling(moved);
        let image = pi.apply(moved);
        if image < best.position {
            best = NormalForm { position: image, symmetry: Symmetry { rho, pi }, ways: 0 };
        }
        // Counted without a branch, which would be mispredicted.
        best.ways += u32::from(image == best.position);
    }
    best
}

/// The relabelling that makes `position` least, its cells staying as they are.
#[inline]
#[must_use]
pub fn best_relabelling(position: Position) -> PieceSymmetry {
    let Some(first) = first_piece(position) else { return PieceSymmetry::IDENTITY };
    let zeroed = PieceSymmetry::zeroing(first).apply(position);
    // The attribute's number rides in the two spare bits, inverted so that equal words keep their order.
    let mut keys = Attribute::ALL.map(|attribute| sort_key(zeroed, attribute) | (3 - attribute as u64));
    // A sorting network, which needs no branch.
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (keys[a], keys[b]) = (keys[a].max(keys[b]), keys[a].min(keys[b]));
    }
    PieceSymmetry::from_parts(first, keys.map(|key| Attribute::ALL[3 - (key & 3) as usize]))
}

/// `position` after its [`best_relabelling`].
#[inline]
#[must_use]
pub fn relabelled(position: Position) -> Position {
    best_relabelling(position).apply(position)
}

/// The words w0 … w3: each attribute read from the highest occupied cell to the lowest, as 0s and 1s.
#[must_use]
pub fn words(position: Position) -> [String; 4] {
    let pieces: Vec<Piece> = position.board().pieces().map(|(_, piece)| piece).collect();
    let letter = |piece: &Piece, attribute| if piece.has(attribute) { '1' } else { '0' };
    Attribute::ALL.map(|attribute| pieces.iter().rev().map(|piece| letter(piece, attribute)).collect())
}

/// The piece on the highest occupied cell, or the one in hand if the board is empty.
fn first_piece(position: Position) -> Option<Piece> {
    let board = position.board();
    board.occupied().highest().and_then(|cell| board.piece_on(cell)).or(position.hand())
}

/// An attribute's word as a number, with the piece in hand as its last letter and the two low bits clear.
fn sort_key(position: Position, attribute: Attribute) -> u64 {
    let hand = position.hand().map_or(0, |piece| u64::from(piece.has(attribute)));
    (position.board().nibbles() >> attribute.index() & LOW_BITS) << 3 | hand << 2
}

impl NormalForm {
    /// h(γ).
    #[must_use]
    pub fn code(&self) -> Code {
        self.position.board().code()
    }

    /// How many of the symmetries of its rules leave the position as it is.
    #[must_use]
    pub fn stabiliser(&self) -> u32 {
        // With P(0) present nothing can be inverted, and only equal words can change places.
        let keys = Attribute::ALL.map(|attribute| sort_key(self.position, attribute));
        let equals_from = |k: usize| keys[k..].iter().filter(|&&key| key == keys[k]).count();
        let reorderings: usize = (0..4).map(equals_from).product();
        let inversions = if first_piece(self.position).is_some() { 1 } else { 16 };
        self.ways * reorderings as u32 * inversions
    }

    /// How many positions are equivalent to it, itself included.
    #[must_use]
    pub fn class_size(&self) -> u32 {
        Symmetry::count_under(self.position.rules()) / self.stabiliser()
    }
}

impl PaperConditions {
    /// Which of them the board of `position` meets.
    #[must_use]
    pub fn of(position: Position) -> Self {
        let position = Position::from(position.board());
        let symmetries = position.rules().board_symmetries();
        Self {
            first_piece_is_zero: first_piece(position).is_none_or(|piece| piece.number() == 0),
            words_are_sorted: words(position).is_sorted_by(|earlier, later| earlier >= later),
            no_board_symmetry_lowers: symmetries.iter().all(|rho| rho.apply(position) >= position),
        }
    }

    /// `..../...0/1.../..3.`, which meets all three and is not a normal form.
    #[must_use]
    pub fn counter_example() -> Position {
        let place = |board: Board, (cell, piece)| board.with(Cell::from_low_bits(cell), Piece::from_low_bits(piece));
        [(8, 0), (7, 1), (1, 3)].into_iter().fold(Board::EMPTY, place).into()
    }

    /// Whether it meets all three.
    #[must_use]
    pub const fn all_met(self) -> bool {
        self.first_piece_is_zero && self.words_are_sorted && self.no_board_symmetry_lowers
    }
}
