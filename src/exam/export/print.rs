//! What a printed sheet says, whatever its markup.

use crate::exam::{Paper, Part, Question, Sheet};
use crate::language::{Language, Text, text};

pub(super) fn title(language: Language) -> String {
    text!("printed-sheet-title").in_language(language)
}

pub(super) fn parameters(paper: &Paper, part: Part, language: Language) -> String {
    paper.task(part).parameters().in_language(language)
}

pub(super) fn answer(sheet: &Sheet, part: Part, language: Language) -> String {
    with_numbers_set(&sheet.answer(part).to_string(), language)
}

pub(super) fn form_heading(question: Question, language: Language) -> String {
    text!("class-form-question", number = question.number()).in_language(language)
}

/// A key in three rows, each a letter and then that part of every question.
pub(super) fn rows(sheet: &Sheet, language: Language) -> [Vec<String>; 3] {
    ['a', 'b', 'c'].map(|letter| {
        let answers = Part::all().filter(|part| part.letter() == letter).map(|part| answer(sheet, part, language));
        [letter.to_string()].into_iter().chain(answers).collect()
    })
}

/// French sets thousands apart. English does not here, since its commas already separate the numbers.
fn with_numbers_set(formula: &str, language: Language) -> String {
    if language == Language::English {
        return formula.to_owned();
    }
    let set = |piece: &str| {
        let digits = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        match digits.parse::<u64>() {
            Ok(number) => Text::from(number).in_language(language) + &piece[digits.len()..],
            Err(_) => piece.to_owned(),
        }
    };
    formula.split_inclusive(|c: char| !c.is_ascii_digit()).map(set).collect()
}
