//! A position as text: `.3c7/0.../..../.4.d`, with `:9` for a piece in hand, or `gamma(0,6)`. Any of them ends
//! in `+squares` if it is played under that rule.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::board::{parse_board, parse_printed};
use super::{NumberError, parse_number};
use crate::game::{Board, Digit, IllegalPosition, Piece, PieceCount, Position, Rules};
use crate::generator::Seed;
use crate::language::{Text, text, verbatim};
use crate::lookup::tabulate;

/// The text of two neighbouring cells, by which are occupied and by their two digits.
static PAIRS: [[[u8; 2]; 256]; 4] = tabulate!(4, [[0; 2]; 256], |cells| tabulate!(256, [0; 2], |pieces| {
    [symbol(cells & 2 != 0, pieces / 16), symbol(cells & 1 != 0, pieces % 16)]
}));

const fn symbol(is_occupied: bool, piece: usize) -> u8 {
    if is_occupied { b"0123456789abcdef"[piece] } else { b'.' }
}

const SQUARES_MARK: &str = "+squares";

/// Why a text is not a position. All but the last two mean that it could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum PositionError {
    /// Neither a piece, an empty cell nor a separator.
    Stray(char),
    /// Not 16 cells.
    CellCount(usize),
    /// Sixteen cells, badly divided.
    RowLength {
        /// Counted from 1, in reading order.
        row: usize,
        /// How many it has.
        cells: usize,
    },
    /// A word processor's dashes, which hide how many cells are empty where.
    Dashes,
    /// Something other than one hex digit after the colon.
    Hand,
    /// Something other than `squares` after a plus sign.
    Rules,
    /// A malformed `gamma(n,ℓ)`.
    Gamma,
    /// A bad number in `gamma(n,ℓ)`.
    Number(#[from] NumberError),
    /// Readable, but marked `+squares` where the rules are classic.
    NotClassic,
    /// Readable, but against the rules.
    Illegal(#[from] IllegalPosition),
}

impl From<&PositionError> for Text {
    fn from(error: &PositionError) -> Self {
        match error {
            PositionError::Stray(found) => text!("notation-stray", found = format!("{found:?}")),
            PositionError::CellCount(cells) => text!("notation-cell-count", cells = *cells),
            PositionError::RowLength { row, cells } => text!("notation-row-length", row = *row, cells = *cells),
            PositionError::Dashes => text!("notation-dashes"),
            PositionError::Hand => text!("notation-hand"),
            PositionError::Rules => text!("notation-rules"),
            PositionError::NotClassic => text!("notation-not-classic"),
            PositionError::Gamma => text!("notation-gamma"),
            PositionError::Number(error) => error.into(),
            PositionError::Illegal(error) => error.into(),
        }
    }
}

verbatim!(Origin, Position, Board);

/// A position as it was asked for: spelled out, or generated and so depending on u0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The same for every u0.
    Fixed(Position),
    /// γ(n, ℓ).
    Gamma {
        /// The game's number.
        n: u64,
        /// How many of its pieces are placed.
        length: PieceCount,
        /// A piece to be placed next.
        hand: Option<Piece>,
        /// The rules that it is played under.
        rules: Rules,
    },
}

impl Origin {
    /// The classic γ(n, ℓ), with no piece in hand.
    #[must_use]
    pub const fn gamma(n: u64, length: PieceCount) -> Self {
        Self::gamma_under(n, length, Rules::Classic)
    }

    /// As [`Origin::gamma`], under `rules`.
    #[must_use]
    pub const fn gamma_under(n: u64, length: PieceCount, rules: Rules) -> Self {
        Self::Gamma { n, length, hand: None, rules }
    }

    /// The rules of its position.
    #[must_use]
    pub const fn rules(self) -> Rules {
        match self {
            Self::Fixed(position) => position.rules(),
            Self::Gamma { rules, .. } => rules,
        }
    }

    /// The same under `rules`. A fixed position can fail as in [`Position::under`], and a generated one only once it
    /// has a u0.
    #[inline]
    pub fn under(self, rules: Rules) -> Result<Self, IllegalPosition> {
        match self {
            Self::Fixed(position) => position.under(rules).map(Self::Fixed),
            Self::Gamma { n, length, hand, .. } => Ok(Self::Gamma { n, length, hand, rules }),
        }
    }

    /// Its n, if it is generated.
    #[must_use]
    pub const fn n(self) -> Option<u64> {
        if let Self::Gamma { n, .. } = self { Some(n) } else { None }
    }

    /// The same, without its piece in hand if `seed` leaves no room for that.
    #[must_use]
    pub fn fitted_to(self, seed: Seed) -> Self {
        match self {
            Self::Gamma { n, length, rules, .. } if self.position(seed).is_err() => Self::gamma_under(n, length, rules),
            _ => self,
        }
    }

    /// The position under `seed`. It fails if γ(n, ℓ) leaves no room for the piece in hand.
    #[inline]
    pub fn position(self, seed: Seed) -> Result<Position, IllegalPosition> {
        match self {
            Self::Fixed(position) => Ok(position),
            Self::Gamma { n, length, hand, rules } => Position::new(seed.gamma(n, length).under(rules), hand),
        }
    }
}

impl FromStr for Origin {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if let Some(board) = parse_printed(text) {
            return Ok(Self::Fixed(board.into()));
        }
        let (text, rules) = split_rules(unquoted(text))?;
        let (board, hand) = match text.bytes().rposition(|byte| byte == b':') {
            Some(colon) => (&text[..colon], Some(parse_digit(&text[colon + 1..]).ok_or(PositionError::Hand)?)),
            None => (text, None),
        };
        let Some(arguments) = gamma_arguments(board) else {
            return Ok(Self::Fixed(Position::new(parse_board(board)?.under(rules), hand)?));
        };
        let inside = arguments.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let (n, length) = inside.and_then(|inside| inside.split_once([',', ';'])).ok_or(PositionError::Gamma)?;
        Ok(Self::Gamma { n: parse_number(n)?, length: length.parse()?, hand, rules })
    }
}

impl Position {
    /// Reads any form of the notation. `gamma(n,ℓ)` uses `seed`.
    ///
    /// ```
    /// use quarto_lab::{game::Position, generator::Seed};
    ///
    /// let position = Position::parse("gamma(42, 2):9", Seed::EXAMPLE)?;
    /// assert_eq!(position, Position::parse("--0- ---- F--- ----:9", Seed::EXAMPLE)?);
    /// assert_eq!(position.to_string(), "..0./..../f.../....:9");
    /// # Ok::<(), quarto_lab::notation::PositionError>(())
    /// ```
    pub fn parse(text: &str, seed: Seed) -> Result<Self, PositionError> {
        Ok(text.parse::<Origin>()?.position(seed)?)
    }

    /// Its text in ASCII, without the cost of formatting.
    #[must_use]
    pub fn ascii(self) -> ArrayVec<u8, 29> {
        let occupied = self.board().occupied().bits();
        let nibbles = self.board().nibbles();
        let mut text = *b"..../..../..../....          ";
        for pair in 0..8 {
            let cells = usize::from(occupied >> (2 * pair) & 3);
            let pieces = usize::from((nibbles >> (8 * pair)) as u8);
            let start = 17 - 2 * pair - pair / 2;
            text[start..start + 2].copy_from_slice(&PAIRS[cells][pieces]);
        }
        let mut text = ArrayVec::from(text);
        text.truncate(19);
        if let Some(piece) = self.hand() {
            text.extend([b':', piece.hex() as u8]);
        }
        if self.rules() == Rules::Squares {
            text.extend(SQUARES_MARK.bytes());
        }
        text
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// As [`Position::parse`] with the example's u0.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse(text, Seed::EXAMPLE)
    }
}

pub(crate) const fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '‹' | '›')
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_quote(c))
}

/// `text` without the mark of its rules, and those rules.
fn split_rules(text: &str) -> Result<(&str, Rules), PositionError> {
    // A plus sign before the end of `gamma(…)` belongs to a number.
    match memchr::memrchr(b'+', text.as_bytes()).filter(|&plus| !text[plus..].contains(')')) {
        None => Ok((text, Rules::Classic)),
        Some(plus) if text[plus + 1..].parse() == Ok(Rules::Squares) => Ok((&text[..plus], Rules::Squares)),
        Some(_) => Err(PositionError::Rules),
    }
}

fn gamma_arguments(text: &str) -> Option<&str> {
    let spelled = text.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("gamma"));
    spelled.map(|(_, rest)| rest).or_else(|| text.strip_prefix(['γ', 'Γ']))
}

/// A piece or a cell written as one hex digit.
pub(super) fn parse_digit<T: Digit>(text: &str) -> Option<T> {
    T::new(text.trim().parse::<char>().ok()?.to_digit(16)? as u8)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.ascii()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::from(*self).fmt(f)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(position) => position.fmt(f),
            Self::Gamma { n, length, hand, rules } => {
                write!(f, "γ({n}, {length})")?;
                if let Some(piece) = hand {
                    write!(f, ":{piece}")?;
                }
                if *rules == Rules::Squares {
                    f.write_str(SQUARES_MARK)?;
                }
                Ok(())
            }
        }
    }
}
