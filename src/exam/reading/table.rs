//! A table's header, which gives names to the cells below it.

use super::label::{Label, leading_label, question, seed_name_length};
use super::value::{Content, Written};
use super::words::{CORRECTION, QUESTION, RESULT, is_time};
use crate::exam::{Part, Question};
use crate::notation::lexer::{Token, tokens};

/// The usual ones first. The last is a run of spaces.
pub const SEPARATORS: [&str; 5] = ["\t", "|", ";", ",", "  "];
/// Forms and quizzes add such a column beside that of an answer.
const ABOUT_AN_ANSWER: &str = "score points note feedback commentaire commentaires";

/// What a column holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Seed,
    /// With the rest of its heading, which names one of the answer's numbers if the part has several columns.
    Part(Part, String),
    Question(Question),
    Letter(char),
    /// The label of each row.
    Labels,
    /// The answer to the part that each row names.
    Answers,
    Other,
}

impl Column {
    pub fn headed(heading: &str) -> Self {
        let tokens = tokens(heading);
        let significant = tokens.iter().filter(|token| token.is_word() || token.is_digits());
        let plain: Vec<&Token<'_>> =
            significant.filter(|word| !word.is_among("votre vos ton tes your de du")).collect();
        let names_seed = |at: usize| seed_name_length(&tokens[at..]).is_some();
        match (leading_label(heading), &plain[..]) {
            (Some((Label::Part(part), rest)), _) => Self::Part(part, rest.trim_matches([' ', '_']).to_owned()),
            (Some((Label::Question(question), _)), _) => Self::Question(question),
            (Some((Label::Letter(letter), _)), [_]) => Self::Letter(letter),
            _ if (0..tokens.len()).any(names_seed) => Self::Seed,
            (_, []) => Self::Labels,
            (_, [word]) if word.is_among(QUESTION) || word.is_among("part partie lettre") => Self::Labels,
            (_, [word]) if word.is_among(RESULT) && !word.is_among("total") => Self::Answers,
            (_, [word] | [_, word]) if word.is_among(CORRECTION) && !word.is_among("faux wrong") => Self::Answers,
            _ => Self::Other,
        }
    }
}

/// What a row gives for each part that has columns of its own. `cell` takes the index of a column.
pub fn part_texts<'a>(columns: &[Column], cell: impl Fn(usize) -> &'a str) -> Vec<(Part, String)> {
    let text = |wanted: Part| {
        let own = columns.iter().enumerate().filter_map(|(at, column)| match column {
            Column::Part(part, name) if *part == wanted => Some((name.as_str(), cell(at))),
            _ => None,
        });
        let mut own: Vec<(&str, &str)> = own.collect();
        if own.len() > 1 {
            own.retain(|(name, _)| !tokens(name).iter().any(|word| word.is_among(ABOUT_AN_ANSWER) || is_time(word)));
        }
        let is_alone = own.len() == 1;
        let named = |(name, cell): (&str, &str)| if is_alone { cell.to_owned() } else { format!("{name} = {cell}") };
        let texts: Vec<String> = own.into_iter().filter(|(_, cell)| !cell.is_empty()).map(named).collect();
        // A line break in a cell is only layout.
        (wanted, texts.join("; ").replace(['\r', '\n'], " "))
    };
    Part::all().map(text).filter(|(_, text)| !text.is_empty()).collect()
}

/// `line` cut at each `separator` that is outside brackets and quotes.
pub fn cells<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let mut cells = Vec::new();
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let mut start = 0;
    for (at, sign) in line.char_indices() {
        match sign {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if separator != "\t" => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && !is_quoted && at >= start && line[at..].starts_with(separator) => {
                cells.push(&line[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
    }
    cells.push(&line[start..]);
    let is_kept = |cell: &&str| !cell.is_empty() || !separator.starts_with(' ');
    cells.into_iter().map(|cell| cell.trim().trim_matches('"').trim()).filter(is_kept).collect()
}

/// The header of a table in a text.
pub struct Header {
    separator: &'static str,
    pub columns: Vec<Column>,
}

/// What a row of such a table holds.
#[derive(Default)]
pub struct Row<'a> {
    pub seed: Option<&'a str>,
    /// The question that it names.
    pub question: Option<Question>,
    pub answers: Vec<(Part, String)>,
}

impl Header {
    /// `line`, if it names several columns and holds no answer.
    pub fn of(line: &str) -> Option<Self> {
        let split =
            |&separator: &&'static str| Some((separator, cells(line, separator))).filter(|(_, cells)| cells.len() > 1);
        let (separator, headings) = SEPARATORS.iter().find_map(split)?;
        let numbers: Vec<&&str> = headings.iter().filter(|heading| heading.parse::<u8>().is_ok()).collect();
        let counts_questions = numbers.len() > 4 && numbers.iter().zip(1..).all(|(cell, k)| cell.parse() == Ok(k));
        let column = |heading: &&str| match heading.parse().ok().and_then(Question::new) {
            Some(question) if counts_questions => Some(Column::Question(question)),
            _ => Some(Column::headed(heading)).filter(|column| !holds_value(column, heading)),
        };
        let columns: Vec<Column> = headings.iter().map(column).collect::<Option<_>>()?;
        let labelled =
            columns.iter().filter(|one| matches!(one, Column::Part(..) | Column::Question(_) | Column::Letter(_)));
        let has_answers = columns.contains(&Column::Answers) && columns.contains(&Column::Labels);
        let has_seed = columns.contains(&Column::Seed)
            && columns.iter().any(|one| matches!(one, Column::Other | Column::Part(..)));
        (labelled.count() > 1 || has_answers || has_seed).then_some(Self { separator, columns })
    }

    /// What `line` gives, if it is one of the table's rows. `current` is the question that was last named.
    pub fn row<'a>(&self, line: &'a str, current: Option<Question>) -> Option<Row<'a>> {
        let cells = cells(line, self.separator);
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let filled = || self.columns.iter().zip(&cells).filter(|(_, cell)| !cell.is_empty());
        let labels = filled().filter(|(column, _)| **column == Column::Labels).filter_map(|(_, cell)| row_label(cell));
        let (question, letter) = labels.fold((None, None), |named, label| (named.0.or(label.0), named.1.or(label.1)));
        let mut row = Row { seed: None, question, answers: part_texts(&self.columns, cell) };
        for (column, &text) in filled() {
            let (question, letter, text) = match (column, leading_label(text)) {
                (Column::Labels, _) => continue,
                (&Column::Question(question), Some((Label::Letter(letter), rest))) => {
                    (Some(question), Some(letter), rest)
                }
                // A line with labels of its own is no row.
                (_, Some((Label::Part(_) | Label::Question(_) | Label::Letter(_), rest)))
                    if rest.contains(char::is_numeric) =>
                {
                    return None;
                }
                (Column::Seed, _) => {
                    row.seed = Some(text);
                    continue;
                }
                (&Column::Question(question), _) => (Some(question), letter, text),
                (&Column::Letter(letter), _) => (question.or(current), Some(letter), text),
                (Column::Answers, _) => (question.or(current), letter, text),
                (Column::Part(..) | Column::Other, _) => continue,
            };
            row.answers.push((question?.part(letter?)?, text.to_owned()));
        }
        let is_row = row.seed.is_some() || row.question.is_some() || !row.answers.is_empty();
        (cells.len() > 1 && is_row).then_some(row)
    }
}

/// Whether a cell that could head `column` has a number that no heading has.
fn holds_value(column: &Column, heading: &str) -> bool {
    let (kind, rest) = match (column, leading_label(heading)) {
        (Column::Part(..), Some((_, rest))) if rest.starts_with('_') => return false,
        (Column::Part(part, _), Some((_, rest))) => (part.question().kind(), rest),
        (Column::Question(question), Some((_, rest))) => (question.kind(), rest),
        (Column::Seed, _) => return heading.replacen('0', "", 1).contains(|sign: char| sign.is_ascii_digit()),
        _ => return heading.contains(|sign: char| sign.is_ascii_digit()),
    };
    let written = Written::after_label(kind, rest, 0);
    written.content != Content::Blank && (written.has_digit() || written.is_readable())
}

/// The question and the letter that a cell names. A number needs no sign here.
fn row_label(cell: &str) -> Option<(Option<Question>, Option<char>)> {
    match leading_label(cell) {
        Some((Label::Part(part), _)) => Some((Some(part.question()), Some(part.letter()))),
        Some((Label::Question(question) | Label::Ordinal(question), _)) => Some((Some(question), None)),
        Some((Label::Letter(letter), _)) => Some((None, Some(letter))),
        _ => Some((Some(question(tokens(cell).iter().find(|token| !token.is_sign("*"))?)?), None)),
    }
}

/// The answers to a, b and c in `text`, which follows the name of their question.
pub fn three_answers(question: Question, text: &str, line: usize) -> Option<[Written; 3]> {
    let whole = Written::after_label(question.kind(), text, line);
    let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || ":=;,|\"".contains(sign));
    let in_brackets = whole.text.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    let split = |text: &str| {
        let separators = ["\t", "|", ";", "/", ",", "  ", " "];
        let pieces = |separator| cells(text.trim_matches(['|', ' ', ',', ';', '\t']), separator);
        let (rank, cells) = separators.into_iter().map(pieces).enumerate().find(|(_, cells)| cells.len() > 1)?;
        let cells: [&str; 3] = cells.try_into().ok()?;
        let three = cells.map(|cell| Written::after_label(question.kind(), cell, line));
        // Commas and spaces also separate the numbers of one answer, and the words of a title.
        let needed = if rank < 3 { 1 } else { 3 };
        (three.iter().filter(|one| one.is_readable()).count() >= needed).then_some(three)
    };
    split(text).or_else(|| split(in_brackets?))
}
