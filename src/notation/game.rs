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
//! whole file from a cut one. Version 2 has a line `rules squares` before `start`, and is written only for such a game,
//! so that a classic one still opens in every release.

use std::fmt;
use std::str::FromStr;

use super::position::parse_digit;
use super::{PositionError, at_line, excerpt, numbered_lines, quoted};
use crate::game::{Entry, Game, IllegalMove, Move, Position, Rules, StepId};
use crate::language::{Text, text};

const HEADER: &str = "quarto-lab game";
const NEWEST_VERSION: u32 = 2;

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
    /// In version 2, no `rules` line that names some.
    NoRules,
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
            GameFault::NoStart => text!("saved-game-no-start"),
            GameFault::Position(error) => error.into(),
            GameFault::Word(found) => text!("saved-game-word", found = quoted(found)),
            GameFault::Digit => text!("saved-game-digit"),
            GameFault::Illegal(Move::Give(piece), why) => text!("saved-game-cannot-give", piece = *piece, why = why),
            GameFault::Illegal(Move::Place(cell), why) => text!("saved-game-cannot-place", cell = *cell, why = why),
            GameFault::Bracket => text!("saved-game-bracket"),
            GameFault::CutShort => text!("saved-game-cut-short"),
            GameFault::AfterEnd => text!("saved-game-after-end"),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let here = |step: StepId| if step == self.current() { " here" } else { "" };
        match self.rules() {
            Rules::Classic => writeln!(f, "{HEADER} 1")?,
            rules => writeln!(f, "{HEADER} 2\nrules {rules}")?,
        }
        writeln!(f, "start {}", self.position_at(StepId::START).as_classic())?;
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
            if entry == Entry::Open {
                indent += 2;
            }
        }
        writeln!(f, "end")
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let at = |line: usize| move |fault: GameFault| GameError { line, fault };
        let lines = numbered_lines(text).map(|(number, line)| (number, tidy(line)));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let version = lines.find_map(|(number, line)| Some((number, line.strip_prefix(HEADER)?.trim().to_owned())));
        let (header, version) = version.ok_or(GameFault::NotAGame).map_err(at(1))?;
        let mut last = header;
        let mut next_line = || {
            let (number, line) = lines.next().unwrap_or((last, String::new()));
            last = number;
            (number, line)
        };
        let rules = match version.as_str() {
            "1" => Rules::Classic,
            "2" => {
                let (number, line) = next_line();
                parse_rules(&line).map_err(at(number))?
            }
            _ => return Err(at(header)(GameFault::Version(excerpt(&version)))),
        };
        let (number, start) = next_line();
        let mut reader = Reader::starting(&start, rules).map_err(at(number))?;
        for (number, line) in lines {
            reader.read(&line).map_err(at(number))?;
            last = number;
        }
        reader.finish().map_err(at(last))
    }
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

struct Reader {
    game: Game,
    /// Where to go back to when each open variation closes.
    open: Vec<StepId>,
    here: Option<StepId>,
    has_ended: bool,
}

impl Reader {
    fn starting(line: &str, rules: Rules) -> Result<Self, GameFault> {
        // A game does not depend on u0, so its start is never a gamma(n,ℓ), whose comma `tidy` has removed.
        let start: Position = line.strip_prefix("start").ok_or(GameFault::NoStart)?.parse()?;
        if start.rules() == Rules::Squares && rules == Rules::Classic {
            return Err(PositionError::NotClassic.into());
        }
        let start = start.under(rules).map_err(PositionError::from)?;
        Ok(Self { game: Game::new(start), open: Vec::new(), here: None, has_ended: false })
    }

    fn read(&mut self, line: &str) -> Result<(), GameFault> {
        let mut words = line.split(' ');
        while let Some(word) = words.next() {
            match word {
                _ if self.has_ended => return Err(GameFault::AfterEnd),
                "give" => self.play(words.next().and_then(parse_digit).map(Move::Give))?,
                "place" => self.play(words.next().and_then(parse_digit).map(Move::Place))?,
                "(" => {
                    self.open.push(self.game.current());
                    self.game.go_to(self.game.arrival(self.game.current()).ok_or(GameFault::Bracket)?.0);
                }
                ")" => self.game.go_to(self.open.pop().ok_or(GameFault::Bracket)?),
                "here" => self.here = Some(self.game.current()),
                "end" if self.open.is_empty() => self.has_ended = true,
                "end" => return Err(GameFault::Bracket),
                _ => return Err(GameFault::Word(excerpt(word))),
            }
        }
        Ok(())
    }

    fn play(&mut self, play: Option<Move>) -> Result<(), GameFault> {
        let play = play.ok_or(GameFault::Digit)?;
        self.game.play(play).map_err(|why| GameFault::Illegal(play, why))
    }

    fn finish(mut self) -> Result<Game, GameFault> {
        self.game.go_to(self.here.unwrap_or(self.game.current()));
        if self.has_ended { Ok(self.game) } else { Err(GameFault::CutShort) }
    }
}
