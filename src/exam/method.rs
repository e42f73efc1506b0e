//! The right way to answer and the classic wrong ones, each put together from the library's parts.

use crate::game::{Board, Digit, Line, Piece, Position};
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

    /// Words to follow "consistent with".
    pub const fn description(self) -> &'static str {
        match self {
            Self::LastLeftOut => "a range that leaves out its last n",
            Self::WonIncluded => "won positions not excluded",
            Self::OtherPlayer => "g seen from the other player",
            Self::NoDiagonals => "the diagonals forgotten",
            Self::OnlyOnes => "only shared 1s counted",
            Self::DigitsReversed => "a piece's digits reversed",
            Self::CodeCut => "s cut to 64 bits",
            Self::OnlySquare => "only the square's 8 symmetries",
            Self::RelabelledOnce => "the pieces relabelled only once, as oral question 8 suggests",
        }
    }

    /// The ways in which it can change an answer of this kind.
    pub(super) fn methods(self, kind: Kind) -> Vec<Method> {
        let uses_normal_form = matches!(kind, Kind::NormalCodes | Kind::Equivalents);
        let ways = match self {
            Self::LastLeftOut => usize::from(kind.counts()),
            Self::WonIncluded | Self::OtherPlayer => usize::from(kind.solves()),
            Self::NoDiagonals | Self::OnlyOnes => {
                usize::from(matches!(kind, Kind::BottomRows | Kind::WonBoards | Kind::Stop))
            }
            Self::DigitsReversed => usize::from(matches!(kind, Kind::Corners | Kind::Stop)),
            Self::CodeCut if kind == Kind::Code => 1,
            Self::OnlySquare => usize::from(uses_normal_form),
            Self::CodeCut | Self::RelabelledOnce => 2 * usize::from(uses_normal_form),
        };
        [When::BeforeChoosing, When::AfterChoosing]
            .into_iter()
            .take(ways)
            .map(|when| Method::Slipping(self, when))
            .collect()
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
        let shares_a_one = || board.shared(line).bits() & 15 != 0;
        board.wins_on(line)
            && !(self.makes(Slip::NoDiagonals) && line.is_diagonal())
            && (!self.makes(Slip::OnlyOnes) || shares_a_one())
    }

    pub fn is_won(self, board: Board) -> bool {
        board.is_won() && (self == Self::Right || Line::ALL.into_iter().any(|line| self.wins_on(board, line)))
    }

    pub fn written(self, piece: Piece) -> Piece {
        if self.makes(Slip::DigitsReversed) { Piece::from_low_bits(piece.number().reverse_bits() >> 4) } else { piece }
    }

    /// s(γ).
    pub fn code(self, board: Board) -> u128 {
        board.code().0 & if self.makes(Slip::CodeCut) { u64::MAX.into() } else { u128::MAX }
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
