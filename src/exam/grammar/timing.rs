//! How long a program took. Each rule tells how many tokens its timing takes.

use super::token::{Token, grouped_number};
use super::vocabulary::Meaning;

const TIME_UNITS: [&str; 18] = [
    "s",
    "sec",
    "secs",
    "second",
    "seconds",
    "seconde",
    "secondes",
    "ms",
    "msec",
    "millisecondes",
    "milliseconds",
    "µs",
    "μs",
    "us",
    "ns",
    "mn",
    "minute",
    "minutes",
];

/// `12`, `0.01`, `0,01` or `1.2e-05`.
fn decimal(tokens: &[Token<'_>]) -> Option<usize> {
    tokens.first().filter(|first| first.is_number())?;
    let touching = 1 + tokens.windows(2).take_while(|pair| pair[0].touches(&pair[1])).count();
    let length = match &tokens[1..touching] {
        [point, digits, ..] if point.is_sign(".,") && digits.is_number() => 3,
        _ => 1,
    };
    Some(match &tokens[length..touching] {
        [e, sign, digits, ..] if e.is_among(&["e"]) && sign.is_sign("-+") && digits.is_number() => length + 3,
        _ => length,
    })
}

/// `0.01 s`, `2 min 3 s`, `0m1.2s` or `0:00:01.25`.
pub fn duration(tokens: &[Token<'_>]) -> Option<usize> {
    let length = decimal(tokens)?;
    match &tokens[length..] {
        [colon, minutes, again, seconds, ..]
            if colon.is_sign(":") && again.is_sign(":") && minutes.text.starts_with('0') && seconds.text.len() == 2 =>
        {
            Some(length + 3 + decimal(&tokens[length + 3..])?)
        }
        [unit, next, ..] if unit.is_word() && next.is_assignment() => None,
        [unit, ..] if unit.is_among(&TIME_UNITS) => Some(length + 1),
        // "min" before a bare number is a minimum.
        [unit, rest @ ..] if unit.is_among(&["min", "m"]) => match duration(rest) {
            Some(seconds) => Some(length + 1 + seconds),
            None => rest.iter().all(|token| !token.is_number()).then_some(length + 1),
        },
        _ => None,
    }
}

/// `1 min 32`, whose seconds have no unit.
pub fn minutes_and_seconds(tokens: &[Token<'_>]) -> Option<usize> {
    let [minutes, unit, rest @ ..] = tokens else { return None };
    let is_minutes = minutes.is_number() && unit.is_among(&["min", "m", "mn", "minute", "minutes"]);
    let seconds = rest.first().filter(|seconds| is_minutes && seconds.is_number() && seconds.text.len() <= 2);
    seconds.map(|_| 2 + duration(rest).or_else(|| decimal(rest)).unwrap_or(1))
}

/// Any duration, where a word has announced one: also `1 min 32`, `2 h 05`, `1'32` and `1:32`.
fn spoken_duration(tokens: &[Token<'_>]) -> Option<usize> {
    let longer = match tokens {
        [hours, unit, rest @ ..] if hours.is_number() && unit.is_among(&["h", "heure", "heures", "hour", "hours"]) => {
            Some(2 + spoken_duration(rest).or_else(|| decimal(rest)).unwrap_or(0))
        }
        [minutes, sign, seconds, ..] if sign.is_sign("\"'’:") && minutes.touches(sign) && sign.touches(seconds) => {
            (minutes.is_number() && seconds.is_number() && seconds.text.len() == 2).then_some(3)
        }
        _ => minutes_and_seconds(tokens),
    };
    longer.max(duration(tokens))
}

/// `environ 2 min` or `~3 s`, where only the timing is in doubt.
pub fn rough_duration(tokens: &[Token<'_>]) -> Option<usize> {
    let (first, rest) = tokens.split_first()?;
    let is_rough = first.is_sign("~≈<") || first.is_among(&["environ", "about", "approx"]);
    is_rough.then(|| spoken_duration(rest)).flatten().map(|length| 1 + length)
}

/// Whether any of `tokens` starts a duration.
pub fn has_duration(tokens: &[Token<'_>]) -> bool {
    (0..tokens.len()).any(|at| duration(&tokens[at..]).is_some())
}

/// `temps de calcul : 0,01`, `t = 0.5` or `(1 250 ms)`.
pub fn announced_duration(line: &str, tokens: &[Token<'_>]) -> Option<usize> {
    let (first, rest) = tokens.split_first()?;
    if first.is_among(&["en", "in"])
        && let Some(length) = spoken_duration(rest)
    {
        return Some(1 + length);
    }
    if first.is_sign("([") || first.is_among(&["en", "in"]) {
        let (_, length) = grouped_number(line, rest).filter(|&(_, length)| length > 1)?;
        return rest.get(length)?.is_among(&TIME_UNITS).then_some(length + 2);
    }
    // t is also the usual name of a type, so only a fraction makes it a time.
    let is_fraction = matches!(rest, [equals, whole, point, ..]
        if equals.is_assignment() && (point.is_sign(".") || (whole.text == "0" && point.is_sign(","))));
    let is_short_name = first.is_among(&["t"]) && is_fraction && decimal(&rest[1..]).is_some_and(|length| length > 1);
    let is_announced = first.means(Meaning::Time) || is_short_name;
    let start = rest.iter().take(6).position(Token::is_number).filter(|_| is_announced)?;
    Some(1 + start + spoken_duration(&rest[start..]).or_else(|| decimal(&rest[start..]))?)
}
