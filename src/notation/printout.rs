//! A board as a student's program prints it: a list or a matrix of 16 numbers.

use super::{excerpt, numbered_lines, quoted};
use crate::game::{Board, Cell, Digit, Piece};
use crate::language::{Text, text};

/// What programs print for an empty cell, besides −1.
const EMPTY_WORDS: [&str; 9] = ["none", "null", "nil", "nan", "vide", "empty", ".", "_", "⊥"];
/// With fewer entries, a text was not meant as a printed board.
const LEAST_ENTRIES: usize = 8;

/// Sixteen entries in the order printed. The text does not tell which cell comes first: see [`CellOrder`].
///
/// ```
/// use quarto_lab::notation::{CellOrder, Printout};
///
/// let printout: Printout = "[[13, None, 4, None], [-1, -1, -1, -1], [-1, -1, -1, 0], [7, 12, 3, -1]]".parse()?;
/// assert_eq!(printout.board(CellOrder::ByNumber).to_string(), ".3c7/0.../..../.4.d");
/// # Ok::<(), quarto_lab::notation::PrintoutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printout([Option<Piece>; 16]);

/// The cells that a program's entries stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellOrder {
    /// C(0) to C(15): a list by number, or a matrix by (i, j).
    ByNumber,
    /// C(15) to C(0), as the paper draws them.
    AsDrawn,
    /// The top row first, each row from j = 0.
    TopRowFirst,
    /// A matrix by (j, i).
    ByColumn,
}

/// Why a text is not a printed board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum PrintoutError {
    /// It has too few entries to have been meant as one.
    NotAPrintout,
    /// It has so many entries, and not 16.
    Count(usize),
    /// A number that is neither a piece nor −1.
    Number(String),
    /// This piece comes twice.
    Twice(Piece),
}

impl CellOrder {
    /// The commonest first.
    pub const ALL: [Self; 4] = [Self::ByNumber, Self::AsDrawn, Self::TopRowFirst, Self::ByColumn];

    /// The cell of each entry, in the order printed.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().map(move |entry| match self {
            Self::ByNumber => entry,
            Self::AsDrawn => Cell::at(3 - entry.row(), 3 - entry.column()),
            Self::TopRowFirst => Cell::at(3 - entry.row(), entry.column()),
            Self::ByColumn => Cell::at(entry.column(), entry.row()),
        })
    }
}

impl Printout {
    /// In the order printed.
    #[must_use]
    pub const fn entries(self) -> [Option<Piece>; 16] {
        self.0
    }

    /// The classic board that it shows, if its entries come in `order`.
    #[must_use]
    pub fn board(self, order: CellOrder) -> Board {
        let pieces = order.cells().zip(self.0).filter_map(|(cell, entry)| Some((cell, entry?)));
        pieces.fold(Board::EMPTY, |board, (cell, piece)| board.with(cell, piece))
    }
}

impl std::str::FromStr for Printout {
    type Err = PrintoutError;

    fn from_str(text: &str) -> Result<Self, PrintoutError> {
        let text: String = inside_brackets(text).split_inclusive([')', ']']).map(with_digits_joined).collect();
        let lines = numbered_lines(&text).map(|(_, line)| without_label(line));
        let is_part_of_word = |c: char| c.is_alphanumeric() || matches!(c, '-' | '+' | '−' | '.' | '_' | '⊥');
        let words = lines.flat_map(|line| line.split(move |c| !is_part_of_word(c)));
        let entries: Vec<_> = words.filter_map(entry).collect();
        if entries.len() < LEAST_ENTRIES {
            return Err(PrintoutError::NotAPrintout);
        }
        let entries: [_; 16] = entries.try_into().map_err(|entries: Vec<_>| PrintoutError::Count(entries.len()))?;
        let mut pieces = [None; 16];
        for (place, entry) in entries.into_iter().enumerate() {
            pieces[place] = entry?;
            if let Some(piece) = pieces[place].filter(|_| pieces[..place].contains(&pieces[place])) {
                return Err(PrintoutError::Twice(piece));
            }
        }
        Ok(Self(pieces))
    }
}

/// From the first bracket to the last, if there are any: a name or a type around them may hold digits.
fn inside_brackets(text: &str) -> &str {
    let unlabelled =
        text.rfind(['=', ':']).filter(|&sign| text[sign..].matches('[').count() == text.matches('[').count());
    let start = unlabelled.unwrap_or(0);
    match (text[start..].find('['), text.rfind(']')) {
        (Some(first), Some(last)) if start + first < last => &text[start + first..last],
        _ => text,
    }
}

/// `part` with a final `(1, 0, 1, 1)`, the paper's way to write a piece, as `1011`. A row never repeats a piece.
fn with_digits_joined(part: &str) -> String {
    let Some((before, tuple)) = part.rsplit_once(['(', '[']) else { return part.to_owned() };
    let is_spacing = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | ')' | ']');
    let digits: Vec<&str> = tuple.split(is_spacing).filter(|word| !word.is_empty()).collect();
    let is_a_piece = digits.len() == 4 && digits.iter().all(|digit| ["0", "1"].contains(digit));
    if is_a_piece { format!("{before} {} ", digits.concat()) } else { part.to_owned() }
}

fn without_label(line: &str) -> &str {
    let uncommented = line.split('#').next().unwrap_or_default();
    uncommented.rsplit(['=', ':']).next().unwrap_or_default()
}

/// None for a word that is no entry, such as `Some` or `np.int64`.
fn entry(word: &str) -> Option<Result<Option<Piece>, PrintoutError>> {
    if EMPTY_WORDS.iter().any(|empty| word.eq_ignore_ascii_case(empty)) {
        return Some(Ok(None));
    }
    if let (4, Ok(bits)) = (word.len(), u8::from_str_radix(word, 2)) {
        return Some(Ok(Piece::new(bits)));
    }
    let number: f64 = word.replace('−', "-").parse().ok()?;
    let piece = Piece::all().find(|piece| f64::from(piece.number()) == number);
    Some(if piece.is_some() || number == -1.0 { Ok(piece) } else { Err(PrintoutError::Number(excerpt(word))) })
}

impl From<&PrintoutError> for Text {
    fn from(error: &PrintoutError) -> Self {
        match error {
            PrintoutError::NotAPrintout => text!("printout-not-one"),
            PrintoutError::Count(count) => text!("printout-count", count = *count),
            PrintoutError::Number(found) => text!("printout-number", found = quoted(found)),
            PrintoutError::Twice(piece) => text!("printout-twice", number = piece.number()),
        }
    }
}
