//! Positions, numbers, ranges and games as text.

mod board;
mod field;
mod game;
mod game_builder;
pub(crate) mod lexer;
mod numbers;
mod one_line;
mod position;
mod printout;
mod seed_list;

use crate::language::{Text, text};

pub use field::position_field;
pub use game::{GameError, GameFault};
pub use numbers::{NumberError, SeedRange, parse_number};
pub use one_line::{LineError, looks_like_a_line};
pub use position::{Origin, PositionError};
pub use printout::{CellOrder, Printout, PrintoutError};
pub use seed_list::{parse_seed_list, parse_seed_words};

/// The lines of `text`, numbered from 1, whether they end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// Enough of a user's `text` to recognise it in a message.
#[must_use]
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;
    text.chars().take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}

/// A user's `text` between the language's quotes, with its invisible characters spelled out.
pub(crate) fn quoted(text: &str) -> Text {
    let escaped = format!("{text:?}").replace("\\u{336}", "\u{336}");
    text!("notation-quoted", text = &escaped[1..escaped.len() - 1])
}

/// "line 3: " and what is wrong there.
pub(crate) fn at_line(line: usize, fault: Text) -> Text {
    text!("notation-at-line", line = Text::verbatim(line), fault = fault)
}
