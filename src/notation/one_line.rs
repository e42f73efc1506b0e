//! A game on one line, to type or to send: `"A title" 1@11 {a comment} (@5 9) 7@13 6`.
//!
//! A hex digit gives that piece, and `@11` places it on C(11). Brackets hold a variation, which replaces the move
//! before it. A starting position may come before the moves.

use std::fmt::Write;

use super::game_builder::{Builder, remark};
use super::position::parse_digit;
use super::{GameFault, excerpt, quoted};
use crate::game::{Cell, Digit, Entry, Game, Move, Position, Remark, StepId};
use crate::language::{Text, text};

/// The pairs of signs that a title may stand between, since messengers change plain quotes.
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('«', '»')];

/// Why a line is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum LineError {
    /// Neither a move, a bracket nor a comment.
    Word(String),
    /// A title or a comment that lacks this closing sign.
    Unclosed(char),
    /// What a saved game could have wrong too.
    Game(#[from] GameFault),
}

impl From<&LineError> for Text {
    fn from(error: &LineError) -> Self {
        match error {
            LineError::Word(found) => text!("one-line-word", found = quoted(found)),
            LineError::Unclosed(sign) => text!("one-line-unclosed", sign = *sign),
            LineError::Game(fault) => fault.into(),
        }
    }
}

impl Game {
    /// All of it but the place being looked at, on one line.
    ///
    /// ```
    /// use quarto_lab::game::Game;
    ///
    /// let game = Game::from_line("1 @ C(11) {Why not?} 7@13,6")?;
    /// assert_eq!(game.to_line(), "1@11 {Why not?} 7@13 6");
    /// # Ok::<(), quarto_lab::notation::LineError>(())
    /// ```
    #[must_use]
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        push_remark(&mut line, '"', self.title(), '"');
        // Without a placement, only a position tells that this is a game.
        if self.start() != Position::START || self.positions().all(|position| position.board().count().get() == 0) {
            push_word(&mut line, self.start());
        }
        push_remark(&mut line, '{', self.comment(StepId::START), '}');
        let mut follows_gift = false;
        for entry in self.outline() {
            match entry {
                Entry::Move(_, Move::Give(piece)) => push_word(&mut line, piece),
                Entry::Move(_, Move::Place(cell)) if follows_gift => line.push_str(&format!("@{}", cell.number())),
                Entry::Move(_, Move::Place(cell)) => push_word(&mut line, format_args!("@{}", cell.number())),
                Entry::Open => push_word(&mut line, '('),
                Entry::Close => line.push(')'),
            }
            if let Entry::Move(step, _) = entry {
                push_remark(&mut line, '{', self.comment(step), '}');
            }
            follows_gift = matches!(entry, Entry::Move(step, Move::Give(_)) if self.comment(step).is_empty());
        }
        line
    }

    /// Reads what [`Game::to_line`] writes, and looks at the end of its main line.
    pub fn from_line(line: &str) -> Result<Self, LineError> {
        let (title, rest) = split_title(line.trim())?;
        let (start, mut rest) = split_start(rest)?;
        let mut builder = Builder::new(start, title);
        while let Some(sign) = rest.chars().next() {
            let after = &rest[sign.len_utf8()..];
            rest = match sign {
                '(' => builder.open().map(|()| after)?,
                ')' => builder.close().map(|()| after)?,
                '{' => {
                    let (comment, after) = split_remark(after, '}')?;
                    builder.comment(comment.as_str())?;
                    after
                }
                _ if sign.is_whitespace() || matches!(sign, ',' | ';') => after,
                _ => {
                    let (play, after) = split_move(rest).ok_or_else(|| LineError::Word(excerpt(rest)))?;
                    builder.play(play)?;
                    after
                }
            };
        }
        Ok(builder.finish()?)
    }
}

/// Whether `text` was meant as a game on one line: it has a placement, or a position and more.
#[must_use]
pub fn looks_like_a_line(text: &str) -> bool {
    let has_start = |rest: &str| rest.split_whitespace().next().is_some_and(|word| word.parse::<Position>().is_ok());
    let is_more_than_a_position =
        |(title, rest): (Remark, &str)| has_start(rest) && (!title.is_empty() || rest.contains(char::is_whitespace));
    text.contains('@') || split_title(text.trim()).is_ok_and(is_more_than_a_position)
}

fn push_word(line: &mut String, word: impl std::fmt::Display) {
    let gap = if line.is_empty() || line.ends_with('(') { "" } else { " " };
    write!(line, "{gap}{word}").expect("a string takes any text");
}

/// A closing sign inside it is written twice.
fn push_remark(line: &mut String, opening: char, remark: &Remark, closing: char) {
    if !remark.is_empty() {
        let escaped = remark.as_str().replace(closing, &format!("{closing}{closing}"));
        push_word(line, format_args!("{opening}{escaped}{closing}"));
    }
}

/// The remark that `text` starts with, and what follows its closing sign.
fn split_remark(mut text: &str, closing: char) -> Result<(Remark, &str), LineError> {
    let mut words = String::new();
    loop {
        let (before, after) = text.split_once(closing).ok_or(LineError::Unclosed(closing))?;
        words.push_str(before);
        let Some(after_pair) = after.strip_prefix(closing) else { return Ok((remark(&words)?, after.trim_start())) };
        words.push(closing);
        text = after_pair;
    }
}

fn split_title(line: &str) -> Result<(Remark, &str), LineError> {
    match QUOTES.iter().find_map(|&(opening, closing)| Some((line.strip_prefix(opening)?, closing))) {
        Some((inside, closing)) => split_remark(inside, closing),
        None => Ok((Remark::default(), line)),
    }
}

fn split_start(line: &str) -> Result<(Position, &str), GameFault> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if word.contains('/') && !word.contains('{') { Ok((word.parse()?, rest)) } else { Ok((Position::START, line)) }
}

fn split_move(text: &str) -> Option<(Move, &str)> {
    let Some(cell) = text.strip_prefix('@').map(str::trim_start) else {
        let (digit, rest) = split_word(text);
        return Some((Move::Give(parse_digit(digit)?), rest));
    };
    let spelled_out = cell.strip_prefix(['C', 'c']).and_then(|rest| rest.strip_prefix('(')?.split_once(')'));
    let (number, rest) = spelled_out.unwrap_or_else(|| split_word(cell));
    Some((Move::Place(Cell::new(number.trim().parse().ok()?)?), rest))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()))
}
