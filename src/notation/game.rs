//! A game as text.
//!
//! ```text
//! quarto-lab game 1
//! start ..../..../..../....
//! give 3
//! place c
//! (
//!   place 5 here
//! )
//! end
//! ```
//!
//! A variation, in brackets, replaces the move before it. `here` marks the place being looked at, and `end` tells a
//! whole file from a cut one. Version 2 has a line `rules squares` before `start`. Version 3 may also have a `title`
//! line there, and a `comment` line after any move. Version 4 has an `engine` line after the rules. A game is written
//! in the oldest version that can hold it.

use std::fmt;
use std::str::FromStr;

use super::game_builder::{Builder, remark};
use super::position::parse_digit;
use super::{PositionError, at_line, excerpt, numbered_lines, quoted};
use crate::game::{EnginePlayer, Entry, Game, IllegalMove, Level, Move, Player, Position, Remark, Rules, StepId};
use crate::language::{Text, text};

const HEADER: &str = "quarto-lab game";
const TITLE: &str = "title";
const COMMENT: &str = "comment";
const NEWEST_VERSION: u32 = 4;

/// Why a text is not a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct GameError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: GameFault,
}

/// What can be wrong with a game's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum GameFault {
    /// No header.
    NotAGame,
    /// A version that this release does not know.
    Version(String),
    /// From version 2 on, no `rules` line that names some.
    NoRules,
    /// In version 4, no `engine` line that names a side and a level.
    NoEngine,
    /// No `start` line after the header.
    NoStart,
    /// A bad starting position.
    Position(#[from] PositionError),
    /// A word that the format does not have.
    Word(String),
    /// `give` or `place` without its digit.
    Digit,
    /// A move against the rules.
    Illegal(Move, IllegalMove),
    /// A bracket without its partner, or before any move.
    Bracket,
    /// A title or a comment past [`Remark::MAX_CHARACTERS`].
    LongRemark,
    /// No `end`.
    CutShort,
    /// Text after `end`.
    AfterEnd,
}

impl From<&GameError> for Text {
    fn from(error: &GameError) -> Self {
        at_line(error.line, Self::from(&error.fault))
    }
}

impl From<&GameFault> for Text {
    fn from(fault: &GameFault) -> Self {
        match fault {
            GameFault::NotAGame => text!("saved-game-not-a-game", header = quoted(&format!("{HEADER} 1"))),
            GameFault::Version(found) => text!("saved-game-version", found = quoted(found), version = NEWEST_VERSION),
            GameFault::NoRules => text!("saved-game-no-rules"),
            GameFault::NoEngine => text!("saved-game-no-engine"),
            GameFault::NoStart => text!("saved-game-no-start"),
            GameFault::Position(error) => error.into(),
            GameFault::Word(found) => text!("saved-game-word", found = quoted(found)),
            GameFault::Digit => text!("saved-game-digit"),
            GameFault::Illegal(Move::Give(piece), why) => text!("saved-game-cannot-give", piece = *piece, why = why),
            GameFault::Illegal(Move::Place(cell), why) => text!("saved-game-cannot-place", cell = *cell, why = why),
            GameFault::Bracket => text!("saved-game-bracket"),
            GameFault::LongRemark => text!("saved-game-long-remark", most = Remark::MAX_CHARACTERS),
            GameFault::CutShort => text!("saved-game-cut-short"),
            GameFault::AfterEnd => text!("saved-game-after-end"),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let here = |step: StepId| if step == self.current() { " here" } else { "" };
        match self.rules() {
            rules if let Some(EnginePlayer { side, level }) = self.engine() => {
                writeln!(f, "{HEADER} 4\nrules {rules}\nengine {side} {}", level.keyword())?;
            }
            rules if self.remarks().next().is_some() => writeln!(f, "{HEADER} 3\nrules {rules}")?,
            Rules::Classic => writeln!(f, "{HEADER} 1")?,
            rules => writeln!(f, "{HEADER} 2\nrules {rules}")?,
        }
        write_remark(f, 0, TITLE, self.title())?;
        writeln!(f, "start {}", self.start().as_classic())?;
        write_remark(f, 0, COMMENT, self.comment(StepId::START))?;
        if self.current() == StepId::START && !self.is_empty() {
            writeln!(f, "here")?;
        }
        let mut indent = 0;
        for entry in self.outline() {
            if entry == Entry::Close {
                indent -= 2;
            }
            write!(f, "{:indent$}", "")?;
            match entry {
                Entry::Move(step, play @ Move::Give(_)) => writeln!(f, "give {}{}", play.hex(), here(step))?,
                Entry::Move(step, play @ Move::Place(_)) => writeln!(f, "place {}{}", play.hex(), here(step))?,
                Entry::Open => writeln!(f, "(")?,
                Entry::Close => writeln!(f, ")")?,
            }
            match entry {
                Entry::Move(step, _) => write_remark(f, indent, COMMENT, self.comment(step))?,
                Entry::Open => indent += 2,
                Entry::Close => {}
            }
        }
        writeln!(f, "end")
    }
}

fn write_remark(f: &mut fmt::Formatter<'_>, indent: usize, keyword: &str, remark: &Remark) -> fmt::Result {
    if remark.is_empty() { Ok(()) } else { writeln!(f, "{:indent$}{keyword} {remark}", "") }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let at = |line: usize| move |fault: GameFault| GameError { line, fault };
        let mut lines = numbered_lines(text).filter(|(_, line)| !tidy(line).is_empty()).peekable();
        let version_on = |line: &str| Some(tidy(line).strip_prefix(HEADER)?.trim().to_owned());
        let version = lines.find_map(|(number, line)| Some((number, version_on(line)?)));
        let (header, version) = version.ok_or(GameFault::NotAGame).map_err(at(1))?;
        let mut last = header;
        let rules = match version.as_str() {
            "1" => Rules::Classic,
            "2" | "3" | "4" => {
                let (number, line) = lines.next().unwrap_or((last, ""));
                last = number;
                parse_rules(&tidy(line)).map_err(at(number))?
            }
            _ => return Err(at(header)(GameFault::Version(excerpt(&version)))),
        };
        let mut engine = None;
        if version == "4" {
            let (number, line) = lines.next().unwrap_or((last, ""));
            last = number;
            engine = Some(parse_engine(&tidy(line)).map_err(at(number))?);
        }
        let title = match lines.next_if(|(_, line)| after_keyword(TITLE, line).is_some()) {
            Some((number, line)) => remark(after_keyword(TITLE, line).unwrap_or_default()).map_err(at(number))?,
            None => Remark::default(),
        };
        let (mut last, start) = lines.next().unwrap_or((last, ""));
        let start = parse_start(&tidy(start), rules).map_err(at(last))?;
        let mut reader = Reader::Reading(Builder::new(start, title));
        for (number, line) in lines {
            reader = reader.read(line).map_err(at(number))?;
            last = number;
        }
        match reader {
            Reader::Ended(mut game) => {
                game.set_engine(engine);
                Ok(game)
            }
            Reader::Reading(_) => Err(at(last)(GameFault::CutShort)),
        }
    }
}

/// The rest of a line that starts with `keyword`, as it was written.
fn after_keyword<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let line = line.trim_start();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    first.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// A line in lower case, without its comment, and with one space between words and brackets.
fn tidy(line: &str) -> String {
    let line = line.split('#').next().unwrap_or_default().to_lowercase().replace('(', " ( ").replace(')', " ) ");
    let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn parse_rules(line: &str) -> Result<Rules, GameFault> {
    line.strip_prefix("rules").and_then(|word| word.parse().ok()).ok_or(GameFault::NoRules)
}

fn parse_engine(line: &str) -> Result<EnginePlayer, GameFault> {
    let ["engine", side, level] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(GameFault::NoEngine) };
    let side =
        [Player::Gauche, Player::Droite].into_iter().find(|player| player.to_string().eq_ignore_ascii_case(side));
    let level = Level::ALL.into_iter().find(|known| known.keyword() == level);
    side.zip(level).map(|(side, level)| EnginePlayer { side, level }).ok_or(GameFault::NoEngine)
}

fn parse_start(line: &str, rules: Rules) -> Result<Position, GameFault> {
    // A game does not depend on u0, so its start is never a gamma(n,ℓ), whose comma `tidy` has removed.
    let start: Position = line.strip_prefix("start").ok_or(GameFault::NoStart)?.parse()?;
    if start.rules() == Rules::Squares && rules == Rules::Classic {
        return Err(PositionError::NotClassic.into());
    }
    Ok(start.under(rules).map_err(PositionError::from)?)
}

enum Reader {
    Reading(Builder),
    Ended(Game),
}

impl Reader {
    fn read(self, line: &str) -> Result<Self, GameFault> {
        let Self::Reading(mut builder) = self else { return Err(GameFault::AfterEnd) };
        if let Some(comment) = after_keyword(COMMENT, line) {
            builder.comment(comment)?;
            return Ok(Self::Reading(builder));
        }
        let line = tidy(line);
        let mut words = line.split(' ');
        while let Some(word) = words.next() {
            match word {
                "give" => builder.play(Move::Give(words.next().and_then(parse_digit).ok_or(GameFault::Digit)?))?,
                "place" => builder.play(Move::Place(words.next().and_then(parse_digit).ok_or(GameFault::Digit)?))?,
                "(" => builder.open()?,
                ")" => builder.close()?,
                "here" => builder.mark_here(),
                "end" => {
                    let game = builder.finish()?;
                    return if words.next().is_none() { Ok(Self::Ended(game)) } else { Err(GameFault::AfterEnd) };
                }
                _ => return Err(GameFault::Word(excerpt(word))),
            }
        }
        Ok(Self::Reading(builder))
    }
}
