//! An answer, and how the sheet writes it.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::game::Piece;
use crate::language::verbatim;

/// The answer to one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A count or a remainder.
    Number(u64),
    /// (u(n) mod 10000, v(n, 15)).
    Pair([u64; 2]),
    /// Three counts or remainders.
    Triple([u64; 3]),
    /// The pieces on two corners.
    Pieces([Piece; 2]),
    /// A number of pieces, and the last one placed.
    Stop(u64, Piece),
    /// A count, and the least n counted if there is one.
    CountAndLeast(u64, Option<u64>),
}

/// One thing in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A number.
    Number(u64),
    /// A piece, written (p3,p2,p1,p0).
    Piece(Piece),
}

impl Answer {
    /// What it holds, in the sheet's order.
    pub fn items(self) -> Vec<Item> {
        match self {
            Self::Number(number) => vec![Item::Number(number)],
            Self::Pair(numbers) => numbers.map(Item::Number).into(),
            Self::Triple(numbers) => numbers.map(Item::Number).into(),
            Self::Pieces(pieces) => pieces.map(Item::Piece).into(),
            Self::Stop(count, piece) => vec![Item::Number(count), Item::Piece(piece)],
            Self::CountAndLeast(count, least) => [count].into_iter().chain(least).map(Item::Number).collect(),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Piece(piece) => write!(f, "({})", piece.digits().map(|digit| digit.to_string()).join(",")),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = self.items().iter().map(Item::to_string).collect::<Vec<_>>().join(", ");
        if matches!(self, Self::Pair(_) | Self::Triple(_)) { write!(f, "({items})") } else { f.write_str(&items) }
    }
}

verbatim!(Answer, Item);

impl Serialize for Item {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Piece(piece) => piece.digits().serialize(serializer),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            _ => self.items().serialize(serializer),
        }
    }
}
