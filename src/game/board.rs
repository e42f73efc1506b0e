//! Pieces on cells: the exam's γ.

use std::fmt;

use super::wins::some_set_shares_a_one;
use super::{Cell, CellSet, Completion, Digit, IllegalPosition, Line, Piece, PieceCount, PieceSet, Rules, Traits};
use crate::language::verbatim;

/// Distinct pieces on some of the cells, and the rules that say which of them win. Boards are classic unless made
/// otherwise by [`Board::under`]. They compare as their codes s(γ) do, and then by their rules.
///
/// ```
/// use quarto_lab::game::{Board, Cell, Digit, Piece};
///
/// let board = Board::EMPTY.edited(Cell::at(0, 1), Piece::from_low_bits(9));
/// assert_eq!(board.to_string(), "..../..../..../..9.");
/// assert_eq!(board.code().0, (1 << 65) + 9 * 16);
/// assert!(!board.is_won());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    occupied: CellSet,
    /// The piece on C(c) in bits 4c to 4c + 3, zero where the cell is empty.
    nibbles: u64,
    rules: Rules,
}

/// The exam's s(γ), an 80-bit number. It displays in decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub u128);

impl Board {
    /// The board with no piece.
    pub const EMPTY: Self = Self { occupied: CellSet::EMPTY, nibbles: 0, rules: Rules::Classic };

    /// The same pieces under `rules`.
    #[must_use]
    pub const fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The rules that it is played under.
    #[must_use]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// Other pieces under the same rules. The caller vouches that they are distinct and that empty cells hold zero.
    pub(crate) fn holding(self, occupied: CellSet, nibbles: u64) -> Self {
        debug_assert_eq!(nibbles & !nibble_mask(occupied), 0);
        Self { occupied, nibbles, ..self }
    }

    /// The caller vouches that the cell is empty and the piece unplaced.
    pub(crate) fn with(self, cell: Cell, piece: Piece) -> Self {
        debug_assert!(!self.occupied.contains(cell) && self.cell_of(piece).is_none());
        self.holding(self.occupied.with(cell), self.nibbles | u64::from(piece.number()) << (4 * cell.index()))
    }

    pub(crate) const fn nibbles(self) -> u64 {
        self.nibbles
    }

    /// The classic board whose code this is, ignoring digits under empty cells.
    pub fn from_code(code: Code) -> Result<Self, IllegalPosition> {
        let occupied = CellSet::from_bits((code.0 >> 64) as u16);
        let board = Self::EMPTY.holding(occupied, code.0 as u64 & nibble_mask(occupied));
        if board.placed().len() == occupied.len() {
            return Ok(board);
        }
        for (cell, piece) in board.pieces() {
            if let Some(first) = board.cell_of(piece).filter(|&first| first != cell) {
                return Err(IllegalPosition::PieceTwice(piece, cell, first));
            }
        }
        Ok(board)
    }

    /// s(γ): the sum over occupied cells C(c), holding P(k), of 2⁶⁴⁺ᶜ + k · 2⁴ᶜ.
    #[must_use]
    pub fn code(self) -> Code {
        Code(u128::from(self.occupied.bits()) << 64 | u128::from(self.nibbles))
    }

    /// The piece on `cell`.
    #[must_use]
    pub fn piece_on(self, cell: Cell) -> Option<Piece> {
        self.occupied.contains(cell).then(|| self.nibble(cell))
    }

    /// Where `piece` stands.
    #[must_use]
    pub fn cell_of(self, piece: Piece) -> Option<Cell> {
        const LOW_BITS: u64 = u64::MAX / 15;
        let agreeing = !(self.nibbles ^ (u64::from(piece.number()) * LOW_BITS)) & self.occupied_nibbles();
        let in_all_four = agreeing & agreeing >> 1 & agreeing >> 2 & agreeing >> 3 & LOW_BITS;
        (in_all_four != 0).then(|| Cell::from_low_bits(in_all_four.trailing_zeros() as u8 / 4))
    }

    /// Each occupied cell with its piece, from C(0) up.
    pub fn pieces(self) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        self.occupied.iter().map(move |cell| (cell, self.nibble(cell)))
    }

    /// The cells that hold a piece.
    #[must_use]
    pub const fn occupied(self) -> CellSet {
        self.occupied
    }

    /// The cells that hold none.
    #[must_use]
    pub fn empty_cells(self) -> CellSet {
        !self.occupied
    }

    /// The pieces on the board.
    #[must_use]
    pub fn placed(self) -> PieceSet {
        self.pieces().map(|(_, piece)| piece).collect()
    }

    /// How many pieces are on the board.
    #[must_use]
    pub const fn count(self) -> PieceCount {
        PieceCount::of(self.occupied)
    }

    /// The same board with `cell` empty.
    #[must_use]
    pub fn cleared(self, cell: Cell) -> Self {
        self.holding(self.occupied.without(cell), self.nibbles & !(15 << (4 * cell.index())))
    }

    /// The same board with `piece` off it.
    pub(super) fn without(self, piece: Piece) -> Self {
        self.cell_of(piece).map_or(self, |cell| self.cleared(cell))
    }

    /// Free editing: `piece` leaves its cell, if it has one, and replaces whatever stands on `cell`.
    #[must_use]
    pub fn edited(self, cell: Cell, piece: Piece) -> Self {
        self.without(piece).cleared(cell).with(cell, piece)
    }

    /// The traits that all the pieces on `line` share, however few they are.
    #[must_use]
    pub fn shared(self, line: Line) -> Traits {
        let cells = line.cells() & self.occupied;
        cells.iter().fold(Traits::ALL, |shared, cell| shared & self.nibble(cell).traits())
    }

    /// Whether `line` is full of pieces that agree in some attribute.
    #[must_use]
    pub fn wins_on(self, line: Line) -> bool {
        (line.cells() & self.empty_cells()).is_empty() && !self.shared(line).is_empty()
    }

    /// The winning lines, with the squares if its rules count them.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        self.rules.lines().iter().copied().filter(move |&line| self.wins_on(line))
    }

    /// The winning lines, each with what its pieces share.
    pub fn completions(self) -> impl Iterator<Item = Completion> {
        self.winning_lines().map(move |line| Completion { line, traits: self.shared(line) })
    }

    /// The cells of the winning lines.
    #[must_use]
    pub fn winning_cells(self) -> CellSet {
        self.winning_lines().fold(CellSet::EMPTY, |cells, line| cells | line.cells())
    }

    /// Whether γ ∈ Γ⁺: some line wins.
    #[must_use]
    pub fn is_won(self) -> bool {
        let inverted = self.nibbles ^ self.occupied_nibbles();
        some_set_shares_a_one(self.nibbles, self.rules) | some_set_shares_a_one(inverted, self.rules)
    }

    /// Whether the game has stopped: it is won or the board is full.
    #[must_use]
    pub fn is_finished(self) -> bool {
        self.empty_cells().is_empty() || self.is_won()
    }

    fn nibble(self, cell: Cell) -> Piece {
        Piece::from_low_bits((self.nibbles >> (4 * cell.index())) as u8)
    }

    /// All four bits of each occupied cell.
    pub(crate) fn occupied_nibbles(self) -> u64 {
        nibble_mask(self.occupied)
    }
}

/// Each bit of `cells`, spread out to fill its nibble.
fn nibble_mask(cells: CellSet) -> u64 {
    const SPREAD: [(u32, u64); 4] =
        [(24, 0x0000_00ff_0000_00ff), (12, 0x000f_000f_000f_000f), (6, 0x0303_0303_0303_0303), (3, u64::MAX / 15)];
    15 * SPREAD.iter().fold(u64::from(cells.bits()), |bits, &(shift, keep)| (bits | bits << shift) & keep)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

verbatim!(Code);
