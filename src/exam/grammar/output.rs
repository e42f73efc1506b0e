//! The stretches of a file that list something for each n. Their numbers are neither labels nor answers.

use std::ops::Range;

use super::MAX_LINE_BYTES;
use super::aside::{Formulas, without_asides};
use super::bare_number::is_ordinal;
use super::label::{Name, labels_alone};
use super::markup::Plain;
use super::token::{Sort, Token, tokens};
use super::vocabulary::Meaning;

/// More rows than a table has with one for each question.
const MANY_ROWS: usize = 12;
/// More values than the answers to two questions have digits.
const MANY_VALUES: usize = 40;
/// More numbers in increasing order than answers have by chance.
const MANY_MATCHES: usize = 7;
/// A greater number is no question's.
const LAST_QUESTION: u64 = 11;

/// The lines that are a program's output, by their rank among those of `plain`.
pub fn outputs(plain: &Plain) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut run: Option<Run> = None;
    for (at, line) in plain.lines().enumerate().filter(|(_, line)| !line.is_remark) {
        let text = &line.text[..line.text.floor_char_boundary(MAX_LINE_BYTES)];
        let row = Row::new(text);
        // A program may print words between its rows.
        if row.is_none() && is_prose(text) {
            continue;
        }
        let ended = run.take_if(|run| !row.as_ref().is_some_and(|row| run.goes_on_with(row)));
        found.extend(ended.and_then(Run::output));
        if let Some(row) = row {
            run.get_or_insert_with(|| Run::new(at)).add(at, row);
        }
    }
    found.extend(run.and_then(Run::output));
    found
}

/// `text` without any board, whose digits are no numbers.
pub fn without_positions(text: &str) -> String {
    let is_cell = |c: char| c.is_ascii_hexdigit() || "./".contains(c);
    let without = |piece| {
        let run = str::trim_end_matches(piece, |c| !is_cell(c));
        let is_board = run.len() == 16 || (run.len() == 19 && run.matches('/').count() == 3);
        if is_board { &piece[run.len()..] } else { piece }
    };
    text.split_inclusive(|c| !is_cell(c)).map(without).collect()
}

/// A line with numbers or values, and at most one label.
#[derive(Default)]
struct Row {
    label: Option<Name>,
    /// In order. A word for a value counts as 0.
    numbers: Vec<u64>,
    /// Whether it ends in −1, 0, 1 or a word for them, and is no item of a numbered list.
    ends_in_value: bool,
    /// Whether it gives the n that have one value, as `g = 1 : [0, 28]` does.
    is_group: bool,
    /// Whether it has what no answer has: a board, or a list named by anything but a question's number.
    is_telling: bool,
}

impl Row {
    fn new(line: &str) -> Option<Self> {
        let text = without_positions(line);
        let (label, start) = match &labels_alone(&text)[..] {
            [] => (None, 0),
            [label] => (Some(label.name), label.place.end),
            _ => return None,
        };
        let rest = &text[start..];
        let tokens = without_asides(rest, &[], Formulas::Kept);
        let numbers: Vec<u64> = tokens.iter().filter_map(datum).collect();
        let has_board = label.is_none() && text.len() < line.len() && line.contains(['/', '.']);
        let first = tokens.iter().position(|token| datum(token).is_some());
        let Some((opening, [key, after @ ..])) = first.map(|first| tokens.split_at(first)) else {
            return has_board.then_some(Self {
                label,
                numbers,
                ends_in_value: true,
                is_group: false,
                is_telling: true,
            });
        };
        let opens_list = matches!(after, [sign, open, ..] if sign.is_assignment() && open.is_sign("["));
        let is_group = label.is_none() && opens_list && numbers[0] <= 1;
        let names_question = key.text == "1" && !opening.iter().any(|sign| sign.is_sign("=-"));
        let is_item = key.is_number() && is_ordinal(&rest[key.end()..]) && opening.is_empty();
        let ends_in_value = !is_item && numbers.last().is_some_and(|&last| last <= 1);
        Some(Self { label, numbers, ends_in_value, is_group, is_telling: has_board || (is_group && !names_question) })
    }

    fn first(&self) -> u64 {
        self.numbers.first().copied().unwrap_or(0)
    }
}

fn is_prose(line: &str) -> bool {
    let tokens = tokens(line);
    tokens.iter().any(Token::is_word) && !tokens.iter().any(Token::is_number) && labels_alone(line).is_empty()
}

fn datum(token: &Token<'_>) -> Option<u64> {
    match token.sort {
        Sort::Number => Some(token.number().unwrap_or(u64::MAX)),
        Sort::Word(Meaning::Nothing | Meaning::Truth(_) | Meaning::Outcome(_) | Meaning::Won) => Some(0),
        Sort::Word(_) | Sort::Sign(_) => None,
    }
}

/// Rows that follow one another as those of a loop over n do.
struct Run {
    lines: Range<usize>,
    last: Row,
    rows: usize,
    /// How many rows, from the first, are those of n = 0, 1, 2…
    rows_from_zero: usize,
    /// How many rows start with an n that is no question's number.
    rows_past_questions: usize,
    /// How many numbers and values there are.
    values: usize,
    /// How many numbers are no question's, and the last of them, as long as all but 0 and 1 increase.
    matches: Option<(usize, u64)>,
    is_output: bool,
}

impl Run {
    fn new(at: usize) -> Self {
        Self {
            lines: at..at,
            last: Row::default(),
            rows: 0,
            rows_from_zero: 0,
            rows_past_questions: 0,
            values: 0,
            matches: Some((0, 1)),
            is_output: false,
        }
    }

    fn goes_on_with(&self, row: &Row) -> bool {
        let counts_down = self.last.first().checked_sub(1) == Some(row.first());
        let is_alike = (row.ends_in_value && self.last.ends_in_value) || (row.is_group && self.last.is_group);
        row.label == self.last.label && (is_alike || row.first() > self.last.first() || counts_down)
    }

    fn add(&mut self, at: usize, row: Row) {
        let is_plain = row.ends_in_value || row.numbers.len() == 1;
        if is_plain && self.rows == self.rows_from_zero && row.first() == self.rows as u64 {
            self.rows_from_zero += 1;
        }
        if row.first() > LAST_QUESTION {
            self.rows_past_questions += 1;
        }
        self.lines.end = at + 1;
        self.rows += 1;
        self.values += row.numbers.len();
        for &n in row.numbers.iter().filter(|&&n| n > 1) {
            let counted = |(count, _)| (if n > LAST_QUESTION { count + 1 } else { count }, n);
            self.matches = self.matches.filter(|&(_, last)| last < n).map(counted);
        }
        self.is_output |= row.is_telling || self.is_table() || self.is_list();
        self.last = row;
    }

    const fn is_table(&self) -> bool {
        self.rows >= MANY_ROWS || self.rows_from_zero >= 3 || self.rows_past_questions >= MANY_MATCHES
    }

    fn is_list(&self) -> bool {
        self.matches.is_some_and(|(count, _)| count >= MANY_MATCHES || self.values >= MANY_VALUES)
    }

    fn output(self) -> Option<Range<usize>> {
        self.is_output.then_some(self.lines)
    }
}
