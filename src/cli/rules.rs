//! `--rules`, on each command that is about the game.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::arguments::bad_position;
use crate::game::{Position, Rules};
use crate::generator::Seed;
use crate::language::Text;
use crate::notation::{Origin, PositionError};

/// The rules of all that a command reads and writes. Without them, each position has its own.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct RulesOption {
    #[arg(long, value_name = "RULES", ignore_case = true, display_order = 80)]
    #[arg(value_parser = PossibleValuesParser::new(Rules::ALL.map(Rules::keyword)).try_map(|word| word.parse::<Rules>()))]
    pub rules: Option<Rules>,
}

impl RulesOption {
    pub fn or_classic(self) -> Rules {
        self.rules.unwrap_or_default()
    }

    #[inline]
    pub fn origin(self, text: &str) -> Result<Origin, PositionError> {
        let origin: Origin = text.parse()?;
        match (self.rules, origin.rules()) {
            (Some(Rules::Classic), Rules::Squares) => Err(PositionError::NotClassic),
            (Some(Rules::Squares), Rules::Classic) => Ok(origin.under(Rules::Squares)?),
            _ => Ok(origin),
        }
    }

    #[inline]
    pub fn parse(self, text: &str, seed: Seed) -> Result<Position, PositionError> {
        Ok(self.origin(text)?.position(seed)?)
    }

    /// The position in an argument, whose error quotes it.
    pub fn argument(self, word: &str, seed: Seed) -> Result<Position, Text> {
        self.parse(word, seed).map_err(|error| bad_position(word, &error))
    }

    /// `position` as the command prints it: without its rules where the option has said them.
    pub fn printed(self, position: Position) -> Position {
        if self.rules.is_some() { position.as_classic() } else { position }
    }
}
