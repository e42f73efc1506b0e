//! A board as a student's program prints it: a list or a matrix of 16 numbers.

use super::lexer::{Token, tokens};
use super::{excerpt, numbered_lines, quoted};
use crate::game::{Board, Cell, Digit, Piece};
use crate::language::{Text, text};

/// What programs print for an empty cell, besides −1.
const EMPTY_WORDS: &str = "none null nil nan vide empty";
const EMPTY_SIGNS: &str = "._⊥";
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
        let lines = numbered_lines(inside_brackets(text)).map(|(_, line)| without_label(line));
        let entries = entries(&tokens(&lines.collect::<Vec<_>>().join(" ")));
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

fn without_label(line: &str) -> &str {
    let uncommented = line.split('#').next().unwrap_or_default();
    uncommented.rsplit(['=', ':']).next().unwrap_or_default()
}

/// A cell's piece, if it has one.
type Entry = Result<Option<Piece>, PrintoutError>;

fn entries(tokens: &[Token<'_>]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let is_in_word = token.is_attached() && (!tokens[at - 1].is_sign("([{|,;") && !token.is_sign("(["));
        let found = if is_in_word { None } else { entry(&tokens[at..]) };
        at += found.as_ref().map_or(1, |(_, length)| *length);
        entries.extend(found.map(|(entry, _)| entry));
    }
    entries
}

/// The entry that `tokens` start with, and how many of them it takes. A word such as `Some` is none.
fn entry(tokens: &[Token<'_>]) -> Option<(Entry, usize)> {
    if let Some((piece, length)) = piece_in_bits(tokens) {
        return Some((Ok(Some(piece)), length));
    }
    let first = tokens.first()?;
    let is_inside =
        |token: &&Token<'_>| token.is_attached() && (token.is_digits() || token.is_word() || token.is_sign("-+._"));
    let length = 1 + tokens[1..].iter().take_while(is_inside).count();
    if first.is_among(EMPTY_WORDS) || first.is_sign(EMPTY_SIGNS) && length == 1 {
        return Some((Ok(None), 1));
    }
    let written: String =
        tokens[..length].iter().map(|token| if token.is_sign("-") { "-" } else { token.text }).collect();
    let number: f64 = written.parse().ok()?;
    let piece = Piece::all().find(|piece| f64::from(piece.number()) == number);
    let is_entry = piece.is_some() || number == -1.0;
    Some((if is_entry { Ok(piece) } else { Err(PrintoutError::Number(excerpt(&written))) }, length))
}

/// `1011`, or `(1, 0, 1, 1)` as the paper writes it. That is never a row, since a row repeats no piece.
fn piece_in_bits(tokens: &[Token<'_>]) -> Option<(Piece, usize)> {
    let (bits, length) = if tokens.first()?.is_sign("([") {
        let close = tokens.iter().skip(1).position(|token| !token.is_digits() && !token.is_sign(",;|"))? + 1;
        let digits: Vec<&str> = tokens[..close].iter().filter(|bit| bit.is_digits()).map(|bit| bit.text).collect();
        (digits.len() == 4 && tokens[close].is_sign(")]")).then(|| (digits.concat(), close + 1))?
    } else {
        (tokens[0].text.to_owned(), 1)
    };
    let number = u8::from_str_radix(&bits, 2).ok().filter(|_| bits.len() == 4)?;
    Some((Piece::new(number)?, length))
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
