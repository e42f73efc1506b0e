//! The sixteen cells of a board as text.

use super::PositionError;
use crate::game::{Board, CellSet, Code};
use crate::lookup::tabulate;

/// What a word processor makes of dots and hyphens, and each run of empty cells that it may have been.
const REPLACED: [(char, &[&str]); 5] =
    [('…', &["..."]), ('—', &[".", "..", "..."]), ('–', &[".", ".."]), ('−', &["."]), ('‑', &["."])];
/// No longer text is searched for the board that it was.
const MAX_RETYPED_BYTES: usize = 128;

const NOT_A_CELL: u8 = 32;
/// What one cell adds to s(γ): 16 + k for P(k), and 0 for an empty cell. It is a table since a branch on "piece or
/// empty" would be mispredicted at every other cell.
static ASCII_SYMBOLS: [u8; 256] = tabulate!(256, 0, |byte| match ((byte as u8 as char).to_digit(16), byte as u8) {
    (Some(digit), _) => 16 + digit as u8,
    (None, b'.' | b'-' | b'_') => 0,
    _ => NOT_A_CELL,
});

/// The board of a `text` that is laid out exactly as we print one, which is nearly every line of a long file.
#[inline]
pub(super) fn parse_printed(text: &str) -> Option<Board> {
    let text: &[u8; 19] = text.as_bytes().try_into().ok()?;
    let mut occupied = 0;
    let mut nibbles = 0;
    // With a bit for each symbol, the sum has the same pieces as the union unless one comes twice.
    let mut union = 0_u64;
    let mut sum = 0_u64;
    for place in 0..16 {
        let symbol = ASCII_SYMBOLS[usize::from(text[place + place / 4])];
        occupied = occupied << 1 | u16::from(symbol >> 4);
        nibbles = nibbles << 4 | u64::from(symbol & 15);
        union |= 1 << (symbol & 63);
        sum += 1 << (symbol & 63);
    }
    let is_sound = [text[4], text[9], text[14]] == *b"///" && union >> NOT_A_CELL == 0 && sum >> 16 == union >> 16;
    is_sound.then(|| Board::EMPTY.holding(CellSet::from_bits(occupied), nibbles))
}

pub(super) fn parse_board(text: &str) -> Result<Board, PositionError> {
    match parse_cells(text) {
        Err(PositionError::Stray(sign)) if originals(sign).is_some() && text.len() <= MAX_RETYPED_BYTES => {
            parse_retyped(text)
        }
        parsed => parsed,
    }
}

fn originals(sign: char) -> Option<&'static [&'static str]> {
    REPLACED.iter().find(|&&(replacement, _)| replacement == sign).map(|&(_, originals)| originals)
}

/// The one board that `text` can have been before a word processor changed it.
fn parse_retyped(text: &str) -> Result<Board, PositionError> {
    let mut texts = vec![String::new()];
    for character in text.chars() {
        match originals(character) {
            Some(runs) => {
                texts = texts.iter().flat_map(|start| runs.iter().map(move |run| start.clone() + run)).collect()
            }
            None => texts.iter_mut().for_each(|start| start.push(character)),
        }
        // The shortest stays whatever its length, to say what is wrong.
        texts.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        texts.dedup();
        let possible = texts.partition_point(|start| could_start_board(start));
        texts.truncate(possible.max(1));
    }
    let mut boards = texts.iter().filter_map(|text| parse_cells(text).ok());
    match boards.next() {
        Some(board) if boards.all(|other| other == board) => Ok(board),
        Some(_) => Err(PositionError::Dashes),
        None => parse_cells(&texts[0]),
    }
}

fn could_start_board(text: &str) -> bool {
    text.chars().filter_map(cell_symbol).count() <= 16
}

fn cell_symbol(character: char) -> Option<u8> {
    let symbol = ASCII_SYMBOLS.get(character as usize).copied().filter(|&symbol| symbol != NOT_A_CELL);
    symbol.or((character == '⊥').then_some(0))
}

fn parse_cells(text: &str) -> Result<Board, PositionError> {
    let mut occupied = 0_u16;
    let mut nibbles = 0_u64;
    let mut cells = 0;
    let mut row_start = 0;
    let mut bad_row = None;
    let mut end_row = |cells: usize| {
        let length = cells - row_start;
        if !matches!(length, 0 | 4 | 16) {
            bad_row.get_or_insert((row_start / 4 + 1, length));
        }
        row_start = cells;
    };
    for character in text.chars() {
        if let Some(symbol) = cell_symbol(character) {
            occupied = occupied << 1 | u16::from(symbol >> 4);
            nibbles = nibbles << 4 | u64::from(symbol & 15);
            cells += 1;
        } else if character == '/' || character.is_whitespace() {
            end_row(cells);
        } else {
            return Err(PositionError::Stray(character));
        }
    }
    end_row(cells);
    match bad_row {
        _ if cells != 16 => Err(PositionError::CellCount(cells)),
        Some((row, cells)) => Err(PositionError::RowLength { row, cells }),
        None => Ok(Board::from_code(Code(u128::from(occupied) << 64 | u128::from(nibbles)))?),
    }
}
