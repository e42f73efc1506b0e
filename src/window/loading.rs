//! What a file or a paste holds. A saved game, a paper or a class table is recognised whatever was expected.

use std::path::Path;

use crate::class::{Contents, Document};
use crate::exam::{Listing, Note, Paper, Reading, Task};
use crate::game::Game;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{
    GameError, GameFault, Origin, PositionError, Printout, PrintoutError, looks_like_a_line, numbered_lines,
    position_field,
};
use crate::window::preferences::FileTopic;

/// Fewer labels than this, where no answers were expected, are more likely a mistyped position.
const CLEARLY_ANSWERS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// A game or a single position.
    Game,
    Answers,
    /// A program's output for a counting question.
    Listing(Task),
    /// Names, a class table, or what students have handed in.
    Class,
    Paper,
}

#[derive(Clone)]
pub enum Loaded {
    Game(Game),
    Position(Origin),
    Printout(Printout),
    /// With the u0 that they are for: the file's own, if it names one.
    Answers(Seed, Reading),
    Listing(Listing),
    /// With the paper that was dropped beside them, if one was.
    Class(Vec<Document>, Option<Paper>),
    Paper(Paper),
}

impl Loaded {
    pub const fn topic(&self) -> FileTopic {
        match self {
            Self::Game(_) | Self::Position(_) | Self::Printout(_) => FileTopic::Game,
            Self::Answers(..) => FileTopic::Answers,
            Self::Listing(_) => FileTopic::Listing,
            Self::Class(..) => FileTopic::Class,
            Self::Paper(_) => FileTopic::Paper,
        }
    }
}

impl Wanted {
    pub const fn topic(self) -> FileTopic {
        match self {
            Self::Game => FileTopic::Game,
            Self::Answers => FileTopic::Answers,
            Self::Listing(_) => FileTopic::Listing,
            Self::Class => FileTopic::Class,
            Self::Paper => FileTopic::Paper,
        }
    }

    /// Reads what is called `name`. What was pasted has none.
    pub fn read(self, name: &str, bytes: &[u8], paper: &Paper, seed: Seed) -> Result<Loaded, Text> {
        let as_class = || Ok(Loaded::Class(vec![Document::read(name, bytes)], None));
        let contents = Contents::read(name, bytes);
        let usual_name = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        if let Some(paper) = contents.as_ref().ok().and_then(|contents| contents.paper(&usual_name)) {
            return paper.map(Loaded::Paper).map_err(as_cause);
        }
        let (contents, text) =
            match contents.as_ref().map_err(Text::clone).and_then(|contents| Ok((contents, contents.text()?))) {
                Ok(readable) => readable,
                Err(_) if self == Self::Class => return as_class(),
                Err(cause) => return Err(as_cause(cause)),
            };
        match text.parse() {
            Ok(game) => return Ok(Loaded::Game(game)),
            Err(GameError { fault: GameFault::NotAGame, .. }) => {}
            Err(damaged) => return Err(text!("file-cause", cause = &damaged)),
        }
        let wanted = if contents.is_class_table() { Self::Class } else { self };
        let refusal = match (wanted, position(text)) {
            (Self::Paper, _) => return Paper::read(text, &usual_name).map(Loaded::Paper).map_err(as_cause),
            (Self::Listing(task), position) => match (Listing::read(text, task), position) {
                (Ok(listing), _) => return Ok(Loaded::Listing(listing)),
                (Err(_), Ok(origin)) => return Ok(Loaded::Position(origin)),
                (Err(why), Err(_)) => Some(text!("file-cause", cause = &why)),
            },
            (Self::Game, _) => match board(text) {
                Ok(loaded) => return Ok(loaded),
                Err(why) => Some(text!("neither-game-nor-position", cause = why)),
            },
            (_, Ok(origin)) => return Ok(Loaded::Position(origin)),
            (Self::Answers, Err(_)) => None,
            (Self::Class, Err(_)) => return as_class(),
        };
        let (seed, reading) = answers(contents, paper, seed).map_err(as_cause)?;
        match refusal {
            Some(refusal) if reading.submission.answered() < CLEARLY_ANSWERS => Err(refusal),
            None if reading.submission.is_empty() => Err(first_and_last(&reading.notes)),
            _ => Ok(Loaded::Answers(seed, reading)),
        }
    }
}

/// A game on one line, a position, or the numbers that a program prints for one. The error is a clause.
pub fn board(text: &str) -> Result<Loaded, Text> {
    let line = looks_like_a_line(text).then(|| Game::from_line(text));
    match (line, position(text)) {
        (Some(Ok(game)), _) if text.contains('@') => Ok(Loaded::Game(game)),
        (_, Ok(origin)) => Ok(Loaded::Position(origin)),
        (Some(line), Err(_)) => line.map(Loaded::Game).map_err(|why| Text::from(&why)),
        (None, Err(why)) => match text.parse() {
            Ok(printout) => Ok(Loaded::Printout(printout)),
            Err(PrintoutError::NotAPrintout) => Err(Text::from(&why)),
            Err(why) => Err(Text::from(&why)),
        },
    }
}

/// The rows of one position may stand on separate lines.
pub fn position(text: &str) -> Result<Origin, PositionError> {
    let rows: Vec<&str> = numbered_lines(text).filter_map(|(_, line)| position_field(line)).collect();
    rows.join(" ").parse()
}

/// Enough of `notes` for one line: the first that says why, and the last that shows an example.
fn first_and_last(notes: &[Note]) -> Text {
    let last = notes.iter().skip(1).next_back();
    Text::paragraph(notes.first().into_iter().chain(last).map(Text::from))
}

fn answers(contents: &Contents, paper: &Paper, seed: Seed) -> Result<(Seed, Reading), Text> {
    let reading = contents.reading(paper, seed)?;
    Ok(match reading.other_seed {
        Some(named) => (named, contents.reading(paper, named)?),
        None => (seed, reading),
    })
}

pub fn as_cause(cause: Text) -> Text {
    text!("file-cause", cause = cause)
}
