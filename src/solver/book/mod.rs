//! The opening books: under each rule, the outcome of every class with few pieces and none in hand.
//!
//! Most are draws, so a book lists only those that are neither drawn nor already won, by normal form, and is searched
//! where it lies, with nothing to load. All numbers are big-endian:
//!
//! ```text
//! 1 byte          its rules: 0 is classic, 1 has squares
//! 2 bytes         the number of patterns
//! 6 bytes each    a pattern, in increasing order: its occupied cells (2), the number of entries before its own (4)
//! 3 bytes each    an entry, in increasing order within its pattern: the pieces from the highest cell down (20 bits,
//!                 enough since the first is P(0)), and the distance (4 bits: odd is a loss, even is a win)
//! ```

mod build;

pub use build::{BuildError, build};

use crate::game::{Board, Digit, Outcome, PieceCount, Position, Rules, Value};
use crate::symmetry::normal_form;

/// The most pieces that a position in the book of `rules` has.
#[must_use]
pub const fn max_pieces(rules: Rules) -> PieceCount {
    PieceCount::clamped(match rules {
        Rules::Classic => 6,
        Rules::Squares => 5,
    })
}

type Pattern = [u8; 6];
type BookEntry = [u8; 3];

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    rules: Rules,
    patterns: &'a [Pattern],
    entries: &'a [BookEntry],
}

impl<'a> Book<'a> {
    pub const fn built_in(rules: Rules) -> Book<'static> {
        static CLASSIC: Book = Book::new(include_bytes!("../../../assets/book.bin"), Rules::Classic);
        static SQUARES: Book = Book::new(include_bytes!("../../../assets/book-squares.bin"), Rules::Squares);
        match rules {
            Rules::Classic => CLASSIC,
            Rules::Squares => SQUARES,
        }
    }

    const fn new(bytes: &'a [u8], rules: Rules) -> Self {
        assert!(bytes[0] == rules as u8, "this book is for the other rules");
        let count = u16::from_be_bytes([bytes[1], bytes[2]]) as usize;
        let (_, body) = bytes.split_at(3);
        let (patterns, entries) = body.split_at(count * size_of::<Pattern>());
        Self { rules, patterns: patterns.as_chunks().0, entries: entries.as_chunks().0 }
    }

    /// The outcome of `position`, if it has few enough pieces, the one in hand included.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        debug_assert_eq!(position.rules(), self.rules);
        let placed = position.board().count();
        match position.hand() {
            Some(_) if placed < max_pieces(self.rules) => self.best_move(position),
            None if placed <= max_pieces(self.rules) => Some(self.choosing(position)),
            _ => None,
        }
    }

    /// A value that `position` has at least. Whoever receives a gift does no worse than with the giver's best one.
    pub fn floor(self, position: Position) -> Value {
        let before_gift = position.hand().and_then(|_| self.outcome(position.board().into()));
        before_gift.map_or(Value::Loss, |outcome| -outcome.value)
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
fn encode(decided: &[(Board, u8)], rules: Rules) -> Vec<u8> {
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
    [[rules as u8].as_slice(), &pattern_count.to_be_bytes(), &patterns, &entries].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symmetry::classes;

    #[test]
    fn a_book_reads_back_what_was_encoded() {
        let boards = classes(PieceCount::clamped(4), Rules::Classic);
        let distance = |rank: usize| rank.is_multiple_of(3).then_some((rank % 16) as u8);
        let listed = boards.iter().enumerate().filter_map(|(rank, &board)| Some((board, distance(rank)?)));
        let bytes = encode(&listed.collect::<Vec<_>>(), Rules::Classic);
        for (rank, &board) in boards.iter().enumerate() {
            assert_eq!(Book::new(&bytes, Rules::Classic).distance(board), distance(rank), "{board}");
        }
    }
}
