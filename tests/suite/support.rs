//! What the tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quarto_lab::game::{Board, Cell, Digit, Piece, PieceCount, Position, Rules};
use quarto_lab::generator::Seed;
use quarto_lab::language::{Language, Text};
use quarto_lab::symmetry::Symmetry;

/// A drawn game's board, which the exam gives as γ(30, 16).
pub const DRAWN: &str = "f615/07ce/2b8d/a439";

/// So many cases, the same on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(75), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn seed(u0: u64) -> Seed {
    u0.try_into().unwrap()
}

pub fn pieces(count: u8) -> PieceCount {
    PieceCount::new(count).unwrap()
}

/// `text` in English and in French, with the plain spaces and apostrophes that a test can type.
pub fn in_both_languages(text: impl Into<Text>) -> [String; 2] {
    let text = text.into();
    Language::ALL.map(|language| text.in_language(language).replace(['\u{a0}', '\u{202f}'], " ").replace('’', "'"))
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// Any position with so many pieces, won or not, with a piece in hand half the time.
pub fn positions(counts: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let cells = Just(Cell::all().collect::<Vec<_>>());
    let pieces = Just(Piece::all().collect::<Vec<_>>());
    (cells.prop_shuffle(), pieces.prop_shuffle(), counts, any::<bool>()).prop_map(|(cells, pieces, count, in_hand)| {
        let board = (0..count).fold(Board::EMPTY, |board, k| board.edited(cells[k], pieces[k]));
        Position::new(board, pieces.get(count).copied().filter(|_| in_hand)).unwrap_or(board.into())
    })
}

/// Positions from games where nobody wins or gives a deadly piece while they can help it. These take real search.
pub fn lively_positions(counts: RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    lively_under(Rules::Classic, counts)
}

pub fn lively_under(rules: Rules, counts: RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    (any::<u64>(), counts, any::<bool>()).prop_map(move |(seed, count, in_hand)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = Position::start(rules);
        while position.board().count().get() < count || in_hand && position.hand().is_none() && !position.is_finished()
        {
            let is_quiet =
                |next: &Position| !next.board().is_won() && next.hand().is_none_or(|piece| !next.is_deadly(piece));
            let quiet: Vec<Position> = position.children().map(|(_, next)| next).filter(is_quiet).collect();
            position = rng.choice(quiet).unwrap_or(Position::start(rules));
        }
        position
    })
}

pub fn symmetries() -> impl Strategy<Value = Symmetry> {
    proptest::sample::select(Symmetry::all().collect::<Vec<_>>())
}
