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
type BookEntry = [u8; 3];

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    patterns: &'a [Pattern],
    entries: &'a [BookEntry],
}

impl<'a> Book<'a> {
    pub const BUILT_IN: Book<'static> = Book::new(include_bytes!("../../../assets/book.bin"));

    const fn new(bytes: &'a [u8]) -> Self {
        let count = u16::from_be_bytes([bytes[0], bytes[1]]) as usize;
        let (_, body) = bytes.split_at(2);
        let (patterns, entries) = body.split_at(count * size_of::<Pattern>());
        Self { patterns: patterns.as_chunks().0, entries: entries.as_chunks().0 }
    }

    /// The outcome of `position`, if it has few enough pieces, the one in hand included.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        let placed = position.board().count();
        match position.hand() {
            Some(_) if placed < MAX_PIECES => self.best_move(position),
            None if placed <= MAX_PIECES => Some(self.choosing(position)),
            _ => None,
        }
    }

    fn choosing(self, position: Position) -> Outcome {
        if let Some(finished) = Outcome::of_finished(position) {
            return finished;
        }
        match self.distance(normal_form(position).position.board()) {
            Some(distance) => decided(distance),
            None => Outcome::draw(position),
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
        let pieces_of = |&[high, middle, low]: &BookEntry| u32::from_be_bytes([0, high, middle, low]) >> 4;
        let found = entries.binary_search_by_key(&pieces(normal), pieces_of).ok()?;
        let [.., low] = entries[found];
        Some(low & 15)
    }
}

/// The outcome for the player who chooses, whose opponent places the odd pieces from now.
fn decided(distance: u8) -> Outcome {
    let value = if distance % 2 == 1 { Value::Loss } else { Value::Win };
    Outcome { value, distance }
}

fn pieces(normal: Board) -> u32 {
    normal.pieces().enumerate().fold(0, |all, (k, (_, piece))| all | u32::from(piece.number()) << (4 * k))
}

/// The book of these normal forms and their distances, given in increasing order.
fn encode(decided: &[(Board, u8)]) -> Vec<u8> {
    let mut patterns = Vec::new();
    let mut entries = Vec::new();
    for group in decided.chunk_by(|(a, _), (b, _)| a.occupied() == b.occupied()) {
        let (first, _) = group[0];
        let entries_before = (entries.len() / size_of::<BookEntry>()) as u32;
        patterns.extend(first.occupied().bits().to_be_bytes());
        patterns.extend(entries_before.to_be_bytes());
        for &(board, distance) in group {
            let [_, entry @ ..] = (pieces(board) << 4 | u32::from(distance)).to_be_bytes();
            entries.extend(entry);
        }
    }
    let pattern_count = (patterns.len() / size_of::<Pattern>()) as u16;
    [pattern_count.to_be_bytes().as_slice(), &patterns, &entries].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symmetry::classes;

    #[test]
    fn a_book_reads_back_what_was_encoded() {
        let boards = classes(PieceCount::clamped(4));
        let distance = |rank: usize| rank.is_multiple_of(3).then_some((rank % 16) as u8);
        let listed = boards.iter().enumerate().filter_map(|(rank, &board)| Some((board, distance(rank)?)));
        let bytes = encode(&listed.collect::<Vec<_>>());
        for (rank, &board) in boards.iter().enumerate() {
            assert_eq!(Book::new(&bytes).distance(board), distance(rank), "{board}");
        }
    }
}
