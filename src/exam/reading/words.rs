//! The words that mean something around an answer, in lower case and without accents. Any other word is unknown.

use crate::notation::lexer::{Token, fraction};

/// They come before a question's number.
pub const QUESTION: &str = "q qu question questions ex exo exercice exercise";
/// They announce a result.
pub const RESULT: &str =
    "reponse reponses rep answer answers ans resultat resultats result results res solution total valeur value";
pub const COUNT: &str = "nombre nb count compte compteur cpt number total position positions";
pub const LEAST: &str = "min mini minimum minimal least smallest first premier premiere petit petite indice";
pub const LOSS: &str = "loss losses lost lose losing defaite defaites perdu perdus perdue perdues perdant perdante \
    perdantes perte pertes";
pub const DRAW: &str = "draw draws drawn tie ties nul nuls nulle nulles egalite egalites";
pub const WIN: &str = "win wins winning victoire victoires gain gains";
/// They describe a value of 1, or a position that is already won.
pub const WON: &str = "won gagne gagnes gagnee gagnees gagnant gagnants gagnante gagnantes";
/// A program's ways to give no value.
pub const NOTHING: &str = "none null nil nan na nothing aucun aucune";
pub const TRUE: &str = "true vrai yes oui";
pub const FALSE: &str = "false faux no non";
pub const AND: &str = "et and puis then";
pub const OR: &str = "ou or sinon";
/// They make a number something other than the answer, wherever they stand.
pub const DOUBT: &str = "about around approx environ presque maybe perhaps peut mille thousand million millions \
    moins error erreur exception todo";
/// They announce that a number replaces an earlier one.
pub const CORRECTION: &str = "edit erratum correction corrige corrigee rectification rectificatif plutot faux oups \
    corrected actually rather wrong oops";
/// They stand in a type, or wrap a value that a program prints.
pub const TYPES: &str = "val int bool list array option some np";

/// They change nothing.
const FILLERS: &str = "avec with soit donc pour for de du des of le la les the un une en on il y est is are sont ai \
    vaut egal equals obtient obtenu donne gives trouve found at au ce it we je mon ma my there dont seul seule only \
    plus dernier derniere last piece pieces coup coups move moves tour pose posee posees placed partie parties ligne \
    lignes case coin alignement alignements out output";
const TIME: &str = "time timing temps duree duration elapsed took cpu chrono runtime";
const TIME_UNITS: &str = "s sec secs seconde secondes second seconds ms us μs ns m min minute minutes h";

/// Whether `token` is a word that could change the meaning of a number after it. A lone letter is a variable.
pub fn is_unknown(token: &Token<'_>) -> bool {
    let known = [FILLERS, RESULT, COUNT, LEAST, LOSS, DRAW, WIN, WON, AND, TYPES, QUESTION];
    let is_letter = token.text.chars().filter(|sign| sign.is_alphabetic()).count() == 1;
    token.is_word() && !is_letter && !known.iter().any(|words| token.is_among(words))
}

/// The word with which `tokens` take something back and give another number: `edit : 28`, `en fait 28`, `non, 27`.
pub fn correction<'a, 'b>(tokens: &'b [Token<'a>]) -> Option<&'b Token<'a>> {
    let corrects = |pair: &&[Token<'_>]| {
        pair[0].is_among(CORRECTION)
            || pair[0].is_among("en") && pair[1].is_among("fait")
            || pair[0].is_among("non no") && pair[1].is_sign(",")
    };
    let last_number = tokens.iter().rposition(Token::is_digits)?;
    tokens[..=last_number].windows(2).find(corrects).map(|pair| &pair[0])
}

pub fn is_time(token: &Token<'_>) -> bool {
    token.is_among(TIME)
}

/// For each token, whether it is part of a timing: `0.01 s`, `en 1 min 32`, `temps : 12`.
pub fn timings(tokens: &[Token<'_>]) -> Vec<bool> {
    let mut is_timing = Vec::with_capacity(tokens.len());
    while is_timing.len() < tokens.len() {
        match timing_length(&tokens[is_timing.len()..]) {
            Some(length) => is_timing.extend(std::iter::repeat_n(true, length)),
            None => is_timing.push(false),
        }
    }
    is_timing
}

fn timing_length(tokens: &[Token<'_>]) -> Option<usize> {
    let (first, rest) = tokens.split_first()?;
    if first.is_digits() {
        return with_unit(tokens);
    }
    if first.is_among("en in") {
        let mut length = amount_length(rest)?;
        rest.get(length).filter(|unit| unit.is_among(TIME_UNITS))?;
        length += 1;
        return Some(1 + length + with_unit(&rest[length..]).or(amount_length(&rest[length..])).unwrap_or(0));
    }
    let signs = rest.iter().take_while(|sign| sign.is_assignment() || sign.is_sign("\"")).count();
    let amount = &rest[signs..];
    is_time(first).then(|| with_unit(amount).or(amount_length(amount))).flatten().map(|length| 1 + signs + length)
}

/// An amount and its unit. In `5 min 26` and `30 s = 7968`, the word is a name.
fn with_unit(tokens: &[Token<'_>]) -> Option<usize> {
    let length = amount_length(tokens)?;
    let [unit, after @ ..] = &tokens[length..] else { return None };
    let names = |next: &Token<'_>| next.is_assignment() || next.is_digits() || next.is_sign("(_") && next.is_attached();
    let is_name = unit.is_among("s m min h") && after.first().is_some_and(names);
    (unit.is_among(TIME_UNITS) && !is_name).then_some(length + 1)
}

/// `12`, `0,5` or `1.2e-05`.
fn amount_length(tokens: &[Token<'_>]) -> Option<usize> {
    tokens.first().filter(|first| first.is_digits())?;
    let length = if fraction(tokens, ".,").is_some() { 3 } else { 1 };
    let has_exponent =
        matches!(&tokens[length..], [e, minus, power, ..] if e.text == "e" && minus.is_sign("-") && power.is_digits());
    Some(if has_exponent { length + 3 } else { length })
}
