//! What several words mean together: a denial, a bound, a placeholder, second thoughts.

use super::token::{Sort, Token};
use super::vocabulary::Meaning;

/// Each makes a bound of the number beside it.
const BOUNDS: [[&str; 2]; 7] = [
    ["at", "least"],
    ["at", "most"],
    ["au", "plus"],
    ["au", "minimum"],
    ["plus", "de"],
    ["ou", "plus"],
    ["or", "more"],
];
const PLACEHOLDERS: [&str; 12] =
    ["todo", "tbd", "fixme", "xx", "xxx", "faire", "fait", "traité", "traitée", "compléter", "cours", "sais"];
const AMENDMENTS: [&str; 9] =
    ["erratum", "errata", "correction", "rectificatif", "plutôt", "finalement", "oups", "actually", "instead"];

/// Makes 0 of « il n'y en a pas » and "there is no such n", but not of « pas de réponse » or « je ne sais pas ».
pub fn read_denial(tokens: &mut [Token<'_>]) {
    let denies = |word: &Token<'_>| word.is_among(&["pas", "no"]);
    let is_of_existence = |word: &Token<'_>| {
        let unelided = word.text.rsplit(['\'', '’']).next().unwrap_or_default();
        ["y", "existe", "there", "such", "position", "positions", "n"].contains(&unelided.to_lowercase().as_str())
    };
    let is_plain = |token: &Token<'_>| {
        matches!(token.sort, Sort::Sign(_) | Sort::Word(Meaning::Filler | Meaning::Won | Meaning::Outcome(_)))
            || token.is_among(&["pas", "such", "tel"])
    };
    if tokens.iter().all(is_plain) && tokens.iter().any(denies) && tokens.iter().any(is_of_existence) {
        for word in tokens.iter_mut().filter(|token| token.is_word()) {
            word.sort = Sort::Word(if denies(word) { Meaning::Zero } else { Meaning::Filler });
        }
    }
}

/// The two words of « plus de » or "at least", if `text` has them among its `tokens`.
pub fn bound<'a>(text: &'a str, tokens: &[Token<'_>]) -> Option<&'a str> {
    let is_bound =
        |pair: &&[Token<'_>]| BOUNDS.iter().any(|&[one, other]| pair[0].is_among(&[one]) && pair[1].is_among(&[other]));
    tokens.windows(2).find(is_bound).map(|pair| &text[pair[0].start..pair[1].end()])
}

/// Whether `tokens` only keep the place of an answer, as `?` and `TODO` do.
pub fn is_placeholder(tokens: &[Token<'_>]) -> bool {
    let has_words = tokens.iter().any(|token| token.text.starts_with(char::is_alphanumeric));
    !tokens.iter().any(Token::is_number) && (!has_words || tokens.iter().any(|word| word.is_among(&PLACEHOLDERS)))
}

/// Whether `tokens` go back on something written before.
pub fn is_amendment(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|word| word.is_among(&AMENDMENTS))
        || tokens.windows(2).any(|pair| pair[0].is_among(&["en"]) && pair[1].is_among(&["fait"]))
}
