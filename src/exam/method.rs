//! The right way to answer and the classic wrong ones, each put together from the library's parts.

use crate::game::{Board, Digit, Line, Piece, Position};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, normal_form, relabelled};

use super::Kind;

/// A mistake that candidates often make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// n < N in place of n ≤ N.
    LastLeftOut,
    /// Boards in Γ⁺ counted with g = 1.
    WonIncluded,
    /// −g in place of g.
    OtherPlayer,
    /// Only rows and columns win.
    NoDiagonals,
    /// A line wins only on an attribute that is all 1.
    OnlyOnes,
    /// (p0,p1,p2,p3).
    DigitsReversed,
    /// s modulo 2⁶⁴.
    CodeCut,
    /// 8 board symmetries in place of 32.
    OnlySquare,
    /// The pieces are not relabelled afresh under each board symmetry.
    RelabelledOnce,
}

impl Slip {
    /// All nine.
    pub const ALL: [Self; 9] = [
        Self::LastLeftOut,
        Self::WonIncluded,
        Self::OtherPlayer,
        Self::NoDiagonals,
        Self::OnlyOnes,
        Self::DigitsReversed,
        Self::CodeCut,
        Self::OnlySquare,
        Self::RelabelledOnce,
    ];

    /// Its name, such as "the diagonals forgotten".
    #[must_use]
    pub fn description(self) -> Text {
        match self {
            Self::LastLeftOut => text!("slip-last-left-out"),
            Self::WonIncluded => text!("slip-won-included"),
            Self::OtherPlayer => text!("slip-other-player"),
            Self::NoDiagonals => text!("slip-no-diagonals"),
            Self::OnlyOnes => text!("slip-only-ones"),
            Self::DigitsReversed => text!("slip-digits-reversed"),
            Self::CodeCut => text!("slip-code-cut"),
            Self::OnlySquare => text!("slip-only-square"),
            Self::RelabelledOnce => text!("slip-relabelled-once"),
        }
    }

    /// The ways in which it can change an answer of this kind.
    pub(super) fn methods(self, kind: Kind) -> Vec<Method> {
        if !self.affects(kind) {
            return Vec::new();
        }
        let early = Method::Slipping(self, When::BeforeChoosing);
        let late = Method::Slipping(self, When::AfterChoosing);
        match self {
            Self::CodeCut | Self::RelabelledOnce if kind.uses_normal_form() => vec![early, late],
            _ => vec![early],
        }
    }

    fn affects(self, kind: Kind) -> bool {
        match self {
            Self::LastLeftOut => kind.counts(),
            Self::WonIncluded | Self::OtherPlayer => kind.solves(),
            Self::NoDiagonals | Self::OnlyOnes => matches!(kind, Kind::BottomRows | Kind::WonBoards | Kind::Stop),
            Self::DigitsReversed => matches!(kind, Kind::Corners | Kind::Stop),
            Self::CodeCut => kind == Kind::Code || kind.uses_normal_form(),
            Self::OnlySquare | Self::RelabelledOnce => kind.uses_normal_form(),
        }
    }
}

/// Whether a slip in the normal form is made before the least image is chosen, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum When {
    BeforeChoosing,
    AfterChoosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Right,
    Slipping(Slip, When),
}

impl Method {
    pub fn makes(self, slip: Slip) -> bool {
        matches!(self, Self::Slipping(own, _) if own == slip)
    }

    pub fn wins_on(self, board: Board, line: Line) -> bool {
        let is_overlooked = match self {
            Self::Slipping(Slip::NoDiagonals, _) => line.is_diagonal(),
            Self::Slipping(Slip::OnlyOnes, _) => board.shared(line).bits() & 0b1111 == 0,
            _ => false,
        };
        board.wins_on(line) && !is_overlooked
    }

    pub fn is_won(self, board: Board) -> bool {
        board.is_won() && (self == Self::Right || Line::ALL.into_iter().any(|line| self.wins_on(board, line)))
    }

    pub fn written(self, piece: Piece) -> Piece {
        if self.makes(Slip::DigitsReversed) { Piece::from_low_bits(piece.number().reverse_bits() >> 4) } else { piece }
    }

    /// s(γ).
    pub fn code(self, board: Board) -> u128 {
        let code = board.code().0;
        if self.makes(Slip::CodeCut) { code % (1 << 64) } else { code }
    }

    /// h(γ).
    pub fn normal_code(self, board: Board) -> u128 {
        let images = |position: Position| BoardSymmetry::ALL.into_iter().map(move |rho| rho.apply(position));
        let code = |position: &Position| self.code(position.board());
        let position = Position::from(board);
        let least = match self {
            Self::Slipping(Slip::OnlySquare, _) => images(position).take(8).map(relabelled).min(),
            Self::Slipping(Slip::CodeCut, When::BeforeChoosing) => images(position).map(relabelled).min_by_key(code),
            Self::Slipping(Slip::RelabelledOnce, When::BeforeChoosing) => images(relabelled(position)).min(),
            Self::Slipping(Slip::RelabelledOnce, When::AfterChoosing) => images(position).min().map(relabelled),
            _ => None,
        };
        code(&least.unwrap_or_else(|| normal_form(position).position))
    }
}
