//! How the window says things, the same in every tab.

use std::time::Duration;

use crate::game::{Board, Digit, Line, Outcome, Piece, Player, Position, Traits, Value};
use crate::notation::grouped;

/// "1 piece", "2 pieces".
pub fn count(number: impl Into<u128>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", grouped(number)),
    }
}

/// "Piece 9 (1001): tall, round, light, hollow".
pub fn piece(piece: Piece) -> String {
    format!("Piece {piece} ({:04b}): {}", piece.number(), piece.traits().words().join(", "))
}

/// "Gauche wins in 3 placements", for an outcome that belongs to `player`.
pub fn outcome(player: Player, outcome: Outcome) -> String {
    let winner = match outcome.value {
        Value::Win => player,
        Value::Loss => player.opponent(),
        Value::Draw => return "A draw with best play".to_owned(),
    };
    format!("{winner} wins in {}", count(outcome.distance, "placement"))
}

/// "▲3", "=" or "▼4".
pub fn badge(outcome: Outcome) -> String {
    match outcome.value {
        Value::Win => format!("▲{}", outcome.distance),
        Value::Draw => "=".to_owned(),
        Value::Loss => format!("▼{}", outcome.distance),
    }
}

/// "Gauche places" or "Gauche chooses for Droite".
pub fn task(position: Position) -> String {
    let player = position.player();
    if position.hand().is_some() {
        format!("{player} places")
    } else {
        format!("{player} chooses for {}", player.opponent())
    }
}

/// "row 2, all tall and dark; column 0, all round".
pub fn lines(lines: impl Iterator<Item = (Line, Traits)>) -> String {
    lines.map(|(line, traits)| format!("{line}, all {}", traits.words().join(" and "))).collect::<Vec<_>>().join("; ")
}

pub fn winning_lines(board: Board) -> String {
    lines(board.winning_lines().map(|line| (line, board.shared(line))))
}

/// A time to three figures or so, in a unit that suits it.
pub fn time(seconds: f64) -> String {
    const UNITS: [(f64, &str); 8] = [
        (3.156e16, "billion years"),
        (3.156e7, "years"),
        (86_400.0, "days"),
        (3600.0, "h"),
        (60.0, "min"),
        (1.0, "s"),
        (1e-3, "ms"),
        (1e-6, "µs"),
    ];
    let (size, unit) = UNITS.into_iter().find(|&(size, _)| seconds >= size).unwrap_or(UNITS[7]);
    match seconds / size {
        amount if amount < 10.0 => format!("{amount:.1} {unit}"),
        amount => format!("{} {unit}", grouped(amount.round() as u128)),
    }
}

pub fn duration(duration: Duration) -> String {
    time(duration.as_secs_f64())
}

/// An estimate, to two figures: "about 3,400,000" or "about 4.1 × 10²⁶".
pub fn roughly(amount: f64) -> String {
    let unit = 10_f64.powf((amount.max(1.0).log10().floor() - 1.0).max(0.0));
    if amount < 1e12 {
        format!("about {}", grouped(((amount / unit).round() * unit) as u64))
    } else {
        format!("about {:.1} × {}", amount / (10.0 * unit), power_of_ten(amount.log10() as u32))
    }
}

pub fn power_of_ten(exponent: u32) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    format!("10{}", exponent.to_string().bytes().filter_map(raised).collect::<String>())
}
