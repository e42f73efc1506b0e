//! Positions, numbers, ranges and games as text.

mod game;
mod numbers;
mod position;

pub use game::{GameError, GameFault};
pub use numbers::{NumberError, SeedRange, grouped, parse_number};
pub use position::{Origin, PositionError, position_field};

/// The lines of `text`, numbered from 1, whether they end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// Enough of a user's `text` to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;
    text.chars().take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
