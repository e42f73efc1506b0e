//! How the window says turns, times and sizes, the same in every tab.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::game::{Outcome, Player, Position};
use crate::language::{Text, text};
use crate::symmetry::PieceSymmetry;
use crate::window::locale::say;

/// "Gauche places" or "Gauche chooses for Droite".
pub fn turn(position: Position) -> Text {
    let player = position.player();
    match position.hand() {
        Some(_) => text!("turn-places", player = player),
        None => text!("turn-chooses", player = player, opponent = player.opponent()),
    }
}

/// A time to two figures or more, in a unit that suits it.
pub fn time(seconds: f64) -> Text {
    const DAY: f64 = 86_400.0;
    const YEAR: f64 = 365.25 * DAY;
    let amount = |unit: f64| match seconds / unit {
        few @ ..10.0 => Text::decimal(few, 1),
        many => Text::from(many.round() as u128),
    };
    match seconds {
        ..1e-3 => text!("time-microseconds", amount = amount(1e-6)),
        ..1.0 => text!("time-milliseconds", amount = amount(1e-3)),
        ..60.0 => text!("time-seconds", amount = amount(1.0)),
        ..3600.0 => text!("time-minutes", amount = amount(60.0)),
        _ if seconds < 2.0 * DAY => text!("time-hours", amount = amount(3600.0)),
        _ if seconds < 2.0 * YEAR => text!("time-days", amount = amount(DAY)),
        _ if seconds < 2e9 * YEAR => text!("time-years", amount = amount(YEAR)),
        _ => text!("time-billions-of-years", amount = amount(1e9 * YEAR)),
    }
}

pub fn duration(duration: Duration) -> Text {
    time(duration.as_secs_f64())
}

/// An estimate, to two figures: "3,400,000" or "4.1 × 10²⁶".
pub fn two_figures(amount: f64) -> Text {
    // What rounds up to a power of ten takes its exponent.
    let exponent = (amount / 0.995).max(1.0).log10().floor();
    if amount < 1e12 {
        let unit = 10_f64.powf((exponent - 1.0).max(0.0));
        return Text::from(((amount / unit).round() * unit) as u64);
    }
    let mantissa = Text::decimal(amount / 10_f64.powf(exponent), 1);
    text!("scientific", mantissa = mantissa, exponent = superscript(exponent as u32))
}

/// The name of `pi`, with its digits set as subscripts.
pub fn relabelling(pi: PieceSymmetry) -> Text {
    let lowered = |symbol: char| symbol.to_digit(10).map_or_else(|| symbol.into(), subscript);
    say(pi.name()).chars().map(lowered).collect::<String>().into()
}

pub fn superscript(number: u32) -> String {
    in_digits(number.into(), ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

pub fn subscript(number: impl Into<u64>) -> String {
    in_digits(number.into(), ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

fn in_digits(number: u64, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

pub fn when(time: Timestamp) -> Text {
    let local = time.to_zoned_datetime(TimeZone::system());
    let field = |format: &str| Text::verbatim(local.strftime(format));
    let month = u8::try_from(local.month()).unwrap_or_default();
    text!(
        "date-and-time",
        day = field("%-d"),
        month = month,
        year = field("%Y"),
        hour = field("%H"),
        minute = field("%M")
    )
}

/// What the players are called: Gauche and Droite, or you and the engine.
#[derive(Clone, Copy)]
pub struct PlayerNames {
    pub engine: Option<Player>,
}

enum Who {
    You,
    Engine,
    Named,
}

impl PlayerNames {
    fn who(self, player: Player) -> Who {
        match self.engine {
            None => Who::Named,
            Some(engine) if engine == player => Who::Engine,
            Some(_) => Who::You,
        }
    }

    /// The side whose fortunes the graph follows.
    pub fn hero(self) -> Player {
        self.engine.map_or(Player::Gauche, Player::opponent)
    }

    pub fn name(self, player: Player) -> Text {
        match self.who(player) {
            Who::You => text!("player-you"),
            Who::Engine => text!("player-engine"),
            Who::Named => player.into(),
        }
    }

    /// The verb that follows the name.
    pub fn gives(self, player: Player) -> Text {
        match self.who(player) {
            Who::You => text!("player-you-give"),
            Who::Engine | Who::Named => text!("move-gives"),
        }
    }

    pub fn turn(self, position: Position) -> Text {
        match (self.who(position.player()), position.hand()) {
            (Who::You, Some(_)) => text!("player-you-place"),
            (Who::You, None) => text!("player-you-choose"),
            (Who::Engine, Some(_)) => text!("player-engine-places"),
            (Who::Engine, None) => text!("player-engine-chooses"),
            (Who::Named, _) => turn(position),
        }
    }

    /// Who wins and when, if `outcome` is that of `player`.
    pub fn outcome(self, outcome: Outcome, player: Player) -> Text {
        match outcome.winner(player).map(|winner| self.who(winner)) {
            Some(Who::You) => text!("player-you-win", placements = outcome.distance),
            Some(Who::Engine) => text!("player-engine-wins", placements = outcome.distance),
            Some(Who::Named) | None => outcome.sentence(player),
        }
    }

    pub fn victory(self, winner: Player, pieces: u8) -> Text {
        match self.who(winner) {
            Who::You => text!("player-you-won"),
            Who::Engine => text!("player-engine-won"),
            Who::Named => text!("heading-won-by", player = winner, count = pieces),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_that_rounds_up_keeps_two_figures() {
        let said = [0.0, 9.96, 994.0, 996.0, 9.94e14, 9.96e14].map(|amount| two_figures(amount).to_string());
        assert_eq!(
            said.map(|text| text.replace('\u{a0}', " ")),
            ["0", "10", "990", "1,000", "9.9 × 10¹⁴", "1.0 × 10¹⁵"]
        );
    }
}
