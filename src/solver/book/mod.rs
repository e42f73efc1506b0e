//! The opening book: the outcome of every class with up to 6 pieces and none in hand.
//!
//! Most are draws, so it lists only those that are neither drawn nor already won, by normal form, and is searched where
//! it lies, with nothing to load. All numbers are big-endian:
//!
//! ```text
//! 2 bytes         the number of patterns
//! 6 bytes each    a pattern, in increasing order: its occupied cells (2), the number of entries before its own (4)
//! 3 bytes each    an entry, in increasing order within its pattern: the pieces from the highest cell down (20 bits,
//!                 enough since the first is P(0)), and the distance (4 bits: odd is a loss, even is a win)
//! ```

mod build;

pub use build::{BuildError, build};

use crate::game::{Board, Digit, Outcome, PieceCount, Position, Value};
use crate::symmetry::normal_form;

/// The most pieces that a position in the book has.
pub const MAX_PIECES: PieceCount = PieceCount::clamped(6);

type Pattern = [u8; 6];
type Entry = [u8; 3];

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    patterns: &'a [Pattern],
    entries: &'a [Entry],
}

impl<'a> Book<'a> {
    pub const BUILT_IN: Book<'static> = Book::new(include_bytes!("../../../assets/book.bin"));

    const fn new(bytes: &'a [u8]) -> Self {
        let count = u16::from_be_bytes([bytes[0], bytes[1]]) as usize;
        let (patterns, entries) = bytes.split_at(2).1.split_at(count * size_of::<Pattern>());
        Self { patterns: patterns.as_chunks().0, entries: entries.as_chunks().0 }
    }

    /// The outcome of `position`, if it has few enough pieces, the one in hand included.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        if position.board().count().get() + u8::from(position.hand().is_some()) > MAX_PIECES.get() {
            None
        } else if position.hand().is_some() {
            self.best_move(position)
        } else {
            let listed = || self.distance(normal_form(position).position.board()).map(decided);
            Outcome::of_finished(position).or_else(listed).or(Some(Outcome::draw(position)))
        }
    }

    fn best_move(self, position: Position) -> Option<Outcome> {
        position.children().filter_map(|(play, next)| Some(self.outcome(next)?.before(play))).max()
    }

    fn distance(self, normal: Board) -> Option<u8> {
        let cells = normal.occupied().bits().to_be_bytes();
        let found = self.patterns.binary_search_by_key(&cells, |&[high, low, ..]| [high, low]).ok()?;
        let start = |pattern: usize| match self.patterns.get(pattern) {
            Some(&[_, _, start @ ..]) => u32::from_be_bytes(start) as usize,
            None => self.entries.len(),
        };
        let entries = &self.entries[start(found)..start(found + 1)];
        let found = entries.binary_search_by_key(&pieces(normal), |&[a, b, c]| u32::from_be_bytes([0, a, b, c]) >> 4);
        Some(entries[found.ok()?][2] & 15)
    }
}

/// The outcome for the player who chooses, whose opponent places the odd pieces from now.
fn decided(distance: u8) -> Outcome {
    Outcome { value: if distance % 2 == 1 { Value::Loss } else { Value::Win }, distance }
}

fn pieces(normal: Board) -> u32 {
    normal.pieces().enumerate().fold(0, |all, (k, (_, piece))| all | u32::from(piece.number()) << (4 * k))
}

/// The book of these normal forms and their distances, given in increasing order.
fn encode(decided: &[(Board, u8)]) -> Vec<u8> {
    let (mut patterns, mut entries) = (Vec::new(), Vec::new());
    for group in decided.chunk_by(|(a, _), (b, _)| a.occupied() == b.occupied()) {
        patterns.extend(group[0].0.occupied().bits().to_be_bytes());
        patterns.extend(((entries.len() / size_of::<Entry>()) as u32).to_be_bytes());
        for &(board, distance) in group {
            entries.extend(&(pieces(board) << 4 | u32::from(distance)).to_be_bytes()[1..]);
        }
    }
    [&((patterns.len() / size_of::<Pattern>()) as u16).to_be_bytes()[..], &patterns, &entries].concat()
}
