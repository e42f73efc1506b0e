//! One of the generator's games.

use super::{MODULUS, POWERS, shuffle};
use crate::game::{Board, Cell, CellSet, Digit, Piece, PieceCount, Rules};

/// Game number n: the order in which γ(n, 0), γ(n, 1), … take pieces and cells.
///
/// ```
/// use quarto_lab::{game::PieceCount, generator::Seed};
///
/// let deal = Seed::EXAMPLE.deal(42);
/// assert_eq!(deal.board(PieceCount::clamped(1)).piece_on(deal.cells()[0]), Some(deal.pieces()[0]));
/// assert_eq!(deal.board(PieceCount::clamped(3)).to_string(), ".70./..../f.../....");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// u(32n): π(2n) reads sixteen terms from here, and π(2n + 1) the next sixteen.
    first_term: u64,
}

impl Deal {
    pub(super) const fn starting_at(first_term: u64) -> Self {
        Self { first_term }
    }

    /// Game number n + 1.
    pub(super) const fn next(self) -> Self {
        Self::starting_at(self.first_term * POWERS[32] % MODULUS)
    }

    /// π(2n), as pieces.
    #[must_use]
    pub fn pieces(self) -> [Piece; 16] {
        shuffle(self.first_term, |_| ()).map(Piece::from_low_bits)
    }

    /// π(2n + 1), as cells.
    #[must_use]
    pub fn cells(self) -> [Cell; 16] {
        shuffle(self.first_term * POWERS[16] % MODULUS, |_| ()).map(Cell::from_low_bits)
    }

    /// γ(n, ℓ).
    #[must_use]
    pub fn board(self, length: PieceCount) -> Board {
        self.board_if(length, |_| true).unwrap_or_default()
    }

    /// γ(n, ℓ) if `wanted` accepts its occupied cells. Otherwise its pieces are never dealt.
    pub(crate) fn board_if(self, length: PieceCount, wanted: impl FnOnce(CellSet) -> bool) -> Option<Board> {
        let cells = &self.cells()[..length.index()];
        if !wanted(cells.iter().copied().collect()) {
            return None;
        }
        let placements = cells.iter().zip(self.pieces());
        Some(placements.fold(Board::EMPTY, |board, (&cell, piece)| board.with(cell, piece)))
    }

    /// How many pieces are on the board when this game stops: at its first winning line, or at 16.
    #[must_use]
    pub fn stop(self) -> PieceCount {
        self.stop_under(Rules::Classic)
    }

    /// As [`Deal::stop`], under `rules`.
    #[must_use]
    pub fn stop_under(self, rules: Rules) -> PieceCount {
        PieceCount::all().find(|&length| self.board(length).under(rules).is_won()).unwrap_or(PieceCount::FULL)
    }
}
