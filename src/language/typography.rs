//! How each language sets its numbers and its punctuation.

use std::borrow::Cow;

use super::Language;

/// The French catalogue is typed with plain spaces and apostrophes, which become these.
const FRENCH_SIGNS: [(&str, &str); 8] = [
    (" :", "\u{a0}:"),
    (" ;", "\u{202f};"),
    (" ?", "\u{202f}?"),
    (" !", "\u{202f}!"),
    (" %", "\u{202f}%"),
    ("« ", "«\u{a0}"),
    (" »", "\u{a0}»"),
    ("'", "’"),
];

pub(super) fn grouped(count: u128, language: Language) -> String {
    let separator = match language {
        Language::English => ",",
        Language::French => "\u{202f}",
    };
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(separator)
}

pub(super) fn decimal(amount: f64, places: usize, language: Language) -> String {
    let digits = format!("{amount:.places$}");
    match language {
        Language::English => digits,
        Language::French => digits.replace('.', ","),
    }
}

pub(super) fn french(typed: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(typed);
    for (plain, set) in FRENCH_SIGNS {
        if text.contains(plain) {
            text = text.replace(plain, set).into();
        }
    }
    text
}
