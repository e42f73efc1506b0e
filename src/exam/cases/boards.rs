//! Cases for the functions of a board: the win test, g, s and h.

use super::{Case, Datum, table};
use crate::exam::Function;
use crate::game::{Attribute, Board, Cell, Completion, Digit, Line, Piece, PieceCount, Position};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::solver::Solver;
use crate::symmetry::{BoardSymmetry, PaperConditions, PieceSymmetry, normal_form};

/// Four pieces that share nothing but p₀ = 0.
const SOLID: [u8; 4] = [0, 6, 10, 12];

/// Where a table that gives back bounds as values spoils g, for the usual orders of moves and ways of pruning. They
/// were sought among random boards, for few nodes without pruning. A test holds them to that list of searches.
const SPOILED_BY_BOUNDS: [&str; 13] = [
    "b.0./fad./c358/.72.",
    "8f0./e.../6dc1/52.9",
    ".9.0/1a../634e/d5.8",
    "1.d6/0c.8/5.../a94b",
    "b95c/..e7/a.41/.63.",
    ".58./.9f./3e.a/2c.6",
    "b4.1/.7f./.9c5/.3a.",
    // These spoil a table that gets only its lower bounds wrong, or only its upper ones.
    ".5c8/0.96/e.d./.1.b",
    ".5.6/.c../43b8/a.d9",
    "f.0./7..1/.358/2ce.",
    "..1a/46fb/.8../037.",
    "c.e0/6a../b..f/4d2.",
    "fb61/...8/.90a/2.d.",
];

fn case(function: Function, board: Board, expected: Datum, tells: Text) -> Case {
    Case { function, arguments: vec![Datum::Board(board)], expected, tells }
}

fn placed(cells: impl IntoIterator<Item = Cell>, pieces: impl IntoIterator<Item = u8>) -> Board {
    let pieces = pieces.into_iter().map(Piece::from_low_bits);
    cells.into_iter().zip(pieces).fold(Board::EMPTY, |board, (cell, piece)| board.edited(cell, piece))
}

fn written(notation: &str) -> Board {
    notation.parse::<Position>().expect("the cases are tested").board()
}

/// The example's γ(n, `length`), for n = 0, 1, ….
pub(super) fn dealt(length: u8) -> impl Iterator<Item = Board> {
    (0..).map(move |n| Seed::EXAMPLE.gamma(n, PieceCount::clamped(length)))
}

/// A full board that the piece on `cell` wins, and that is not won without it.
fn won_by_last_piece(cell: Cell) -> Option<Board> {
    dealt(16).find(|board| board.is_won() && !board.cleared(cell).is_won())
}

/// What `piece` becomes when "solid" is turned into trait number `shared`, of 8.
fn recast(piece: u8, shared: usize) -> u8 {
    let turned = (piece << (shared % 4) | piece >> (4 - shared % 4)) & 15;
    if shared < 4 { turned ^ 15 } else { turned }
}

pub(super) fn won() -> Vec<Case> {
    let won = |board: Board, tells| case(Function::Won, board, Datum::Truth(board.is_won()), tells);
    let only = |board: Board| Completion::describe_all(board.completions());
    let mut cases = vec![won(Board::EMPTY, text!("case-won-empty"))];
    for line in Line::ALL {
        let filled = |pieces: [u8; 4], shared| placed(line.cells().iter(), pieces.map(|piece| recast(piece, shared)));
        for board in (0..8).map(|shared| filled(SOLID, shared)) {
            cases.push(won(board, text!("case-won-line", line = only(board))));
        }
        for (place, cell) in line.cells().iter().enumerate() {
            let shared = (place + 4 * line.index() + line.index() / 2) % 8;
            let mut odd = SOLID;
            odd[place] ^= 1;
            cases.push(won(filled(odd, shared), text!("case-won-odd", line = line.name(), cell = cell)));
            let hole = filled(SOLID, shared).cleared(cell);
            cases.push(won(hole, text!("case-won-hole", line = line.name(), cell = cell)));
        }
    }
    for cells in [[0, 1, 4, 5], [1, 2, 3, 4], [1, 6, 11, 12], [0, 3, 12, 15]] {
        cases.push(won(placed(cells.map(Cell::from_low_bits), SOLID), text!("case-won-no-line")));
    }
    let last = won_by_last_piece(Cell::at(3, 3));
    cases.extend(last.map(|board| won(board, text!("case-won-last", line = only(board)))));
    cases.extend(dealt(16).filter(|board| !board.is_won()).take(3).map(|board| won(board, text!("case-won-draw"))));
    cases
}

pub(super) fn g_case(solver: &Solver, board: Board, tells: Text) -> Case {
    case(Function::G, board, Datum::Number(i8::from(solver.value(board.into())).into()), tells)
}

pub(super) fn g() -> Vec<Case> {
    let solver = Solver::new();
    let value = |board: Board| i8::from(solver.value(board.into()));
    let g = |board, tells| g_case(&solver, board, tells);
    let unwon = |length| dealt(length).filter(|board| !board.is_won());
    let mut cases = Vec::from_iter(unwon(16).next().map(|board| g(board, text!("case-g-draw"))));
    for length in [16, 14] {
        cases.extend(dealt(length).find(|board| board.is_won()).map(|board| g(board, text!("case-g-won"))));
    }
    cases.extend(unwon(15).find(|&board| value(board) == 0).map(|board| g(board, text!("case-g-last-draws"))));
    for cell in Cell::all() {
        let board = won_by_last_piece(cell).map(|board| board.cleared(cell));
        cases.extend(board.map(|board| g(board, text!("case-g-last-wins", cell = cell))));
    }
    for (length, wanted) in [14, 13, 12].into_iter().flat_map(|length| [-1, 0, 1].map(|wanted| (length, wanted))) {
        let boards = unwon(length).take(2000).filter(|&board| value(board) == wanted).take(6);
        let empty = 16 - length;
        let tells =
            if wanted == 1 { text!("case-g-win", empty = empty) } else { text!("case-g-loss-or-draw", empty = empty) };
        cases.extend(boards.map(|board| g(board, tells.clone())));
    }
    cases.extend(SPOILED_BY_BOUNDS.map(|board| g(written(board), text!("case-g-bounds"))));
    cases.extend(table::all(&solver));
    cases
}

pub(super) fn s() -> Vec<Case> {
    let s = |board: Board, tells| case(Function::S, board, Datum::Code(board.code()), tells);
    let mut cases = vec![s(Board::EMPTY, text!("case-s-empty"))];
    cases.extend(Cell::all().map(|cell| s(placed([cell], [0]), text!("case-s-cell", cell = cell))));
    cases.extend([1_u8, 2, 4, 8].map(|k| s(placed([Cell::at(0, 0)], [k]), text!("case-s-digit", k = k))));
    cases.extend(Cell::all().map(|cell| s(placed([cell], [15]), text!("case-s-piece", cell = cell))));
    cases.extend(
        [2, 6, 16].into_iter().flat_map(|length| dealt(length).take(1)).map(|board| s(board, text!("case-s-sum"))),
    );
    cases
}

pub(super) fn h() -> Vec<Case> {
    let h = |position: Position, tells| {
        case(Function::H, position.board(), Datum::Code(normal_form(position).code()), tells)
    };
    // No symmetry leaves this board as it is, so just one leads to it from each of its images.
    let normal = normal_form(written(".3c7/0.../..../.4.d").into()).position;
    let mut cases = vec![
        h(placed([Cell::at(0, 0)], [0]).into(), text!("case-h-normal")),
        h(placed([Cell::at(0, 0)], [15]).into(), text!("case-h-one")),
        h(normal, text!("case-h-normal")),
    ];
    let same = PieceSymmetry::IDENTITY;
    let [p0, p1, p2, p3] = Attribute::ALL;
    let swaps = [(p0, p1), (p1, p2), (p2, p3), (p0, p3)].map(|(one, other)| same.swapped(one, other));
    let cycles = [swaps[0].then(swaps[1]), swaps[0].then(swaps[1]).then(swaps[2])];
    let all_inverted = Attribute::ALL.into_iter().fold(same, PieceSymmetry::toggled);
    let inversions = Attribute::ALL.map(|attribute| same.toggled(attribute)).into_iter().chain([all_inverted]);
    for pi in inversions.chain(swaps).chain(cycles).chain([cycles[0].toggled(p0)]) {
        cases.push(h(pi.inverse().apply(normal), text!("case-h-pieces", symmetry = pi.name())));
    }
    for rho in &BoardSymmetry::ALL[1..] {
        cases.push(h(rho.inverse().apply(normal), text!("case-h-board", symmetry = rho.name())));
    }
    cases.push(h(PaperConditions::counter_example(), text!("case-h-afresh")));
    cases.extend(
        [15, 16]
            .into_iter()
            .flat_map(|length| dealt(length).take(1))
            .map(|board| h(board.into(), text!("case-h-both"))),
    );
    cases
}
