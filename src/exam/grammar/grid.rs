//! Tables, whose header names the cells below it: a, b and c; or the questions; or the parts.

use std::ops::RangeInclusive;

use super::aside::ends_with_seed_name;
use super::cells::{Delimiter, cells};
use super::label::{self, Name, labels, labels_alone};
use super::phrase::Phrase;
use super::token::{tokens, whole_number};
use super::vocabulary::Meaning;
use crate::exam::{Paper, Part, Question};

/// Headings of columns that hold numbers and no answers.
const ASIDES: [&str; 9] = ["n", "d", "paramètre", "paramètres", "parameter", "parameters", "points", "note", "barème"];
/// Headings of a column of answers.
const RESULTS: [&str; 10] =
    ["réponse", "réponses", "reponse", "résultat", "resultat", "valeur", "answer", "answers", "result", "value"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Answers(Name),
    /// Headed "Question": it names the rows.
    Names,
    /// Headed "Answer": the rows name its parts.
    Results,
    Seed,
    /// Timings or parameters.
    Aside,
    Blank,
    Other,
}

pub struct Grid {
    delimiter: Delimiter,
    columns: Vec<Column>,
    /// The indices of the columns, in the order of each answer's numbers.
    order: Vec<usize>,
}

/// What a line under a header holds.
pub struct Row {
    pub u0: Option<u64>,
    pub answers: Vec<(Part, String)>,
    /// Its cells without u0 and the asides, where the header names no answers and the row must do so.
    pub rest: Option<String>,
}

impl Grid {
    /// The grid that `line` is the header of. Its letters may stand under the questions of the header `above`.
    pub fn with_header(line: &str, above: Option<&Self>, paper: &Paper) -> Option<Self> {
        let sign = ['\t', ';', '|', ','].into_iter().find(|&sign| line.contains(sign));
        let spaces = if line.trim().contains("  ") { Delimiter::Gap } else { Delimiter::Space };
        let delimiter = sign.map_or(spaces, Delimiter::Sign);
        let cells = cells(line, delimiter)?;
        let numbers: Vec<u64> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        let counts_questions =
            numbers.len() > 4 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        let mut columns: Vec<Column> = Vec::new();
        for (at, cell) in cells.iter().enumerate() {
            let column = match cell.parse().ok().filter(|_| counts_questions) {
                Some(number) => Column::Answers(Name::Question(label::question(number)?)),
                None => heading(cell, paper)?,
            };
            columns.push(match (column, above.and_then(|above| above.columns.get(at)), columns.last()) {
                (Column::Answers(Name::Letter(letter)), Some(Column::Answers(Name::Question(question))), _) => {
                    Column::Answers(Name::Part(question.part(letter)?))
                }
                // A heading that spans several columns is saved in the first.
                (Column::Blank, _, Some(&spanning @ Column::Answers(_))) => spanning,
                _ => column,
            });
        }
        let mut order: Vec<usize> = (0..columns.len()).collect();
        order.sort_by_key(|&at| place_in_export(cells[at]));
        let grid = Self { delimiter, columns, order };
        let has = |column| grid.columns.contains(&column);
        let is_reversed = delimiter != Delimiter::Space && grid.early_results().is_some();
        let needs_header = is_reversed || has(Column::Seed) || (has(Column::Names) && has(Column::Aside));
        (grid.names_answers() || needs_header).then_some(grid)
    }

    /// The columns from that of the answers to that of their names, if they come in that order.
    fn early_results(&self) -> Option<RangeInclusive<usize>> {
        let results = self.columns.iter().position(|&column| column == Column::Results)?;
        let names = self.columns.iter().rposition(|&column| column == Column::Names)?;
        (results < names).then_some(results..=names)
    }

    /// Whether it is more than the heading "Nom, Prénom, u0" over one row.
    pub fn has_many_rows(&self) -> bool {
        self.names_answers() || self.columns.contains(&Column::Names)
    }

    /// Whether its header names parts in full, and so says nothing more.
    pub fn names_parts(&self) -> bool {
        let is_partial = |column: &Column| matches!(column, Column::Answers(Name::Question(_) | Name::Letter(_)));
        self.names_answers() && !self.columns.iter().any(is_partial)
    }

    fn names_answers(&self) -> bool {
        let mut names = self.columns.iter().filter(|column| matches!(column, Column::Answers(_)));
        names.next().is_some_and(|first| names.any(|other| other != first))
    }

    /// `line` as a row, if it is one. Without a name of its own it belongs to `question`.
    pub fn row(&self, line: &str, question: Option<Question>) -> Option<Row> {
        let cells = self.aligned(line)?;
        let under = |wanted: Column| self.columns.iter().position(|&column| column == wanted).map(|at| cells[at]);
        let u0 = under(Column::Seed).and_then(whole_number);
        if !self.names_answers() {
            let mut named: Vec<_> = self.columns.iter().zip(&cells).collect();
            if let Some(span) = self.early_results().filter(|span| !is_answer_label(cells[*span.start()])) {
                named[span].rotate_left(1);
            }
            let kept = named.into_iter().filter(|(column, _)| !matches!(column, Column::Seed | Column::Aside));
            let rest = kept.map(|(_, &cell)| cell).collect::<Vec<_>>().join("\t");
            let is_row = self.has_many_rows() || (u0.is_some() && !cells.iter().any(|cell| is_answer_label(cell)));
            return is_row.then_some(Row { u0, answers: Vec::new(), rest: Some(rest) });
        }
        let head = &cells[..self.head_length()];
        let own_name = under(Column::Names).and_then(row_name).or_else(|| head.iter().find_map(|cell| row_name(cell)));
        let is_nameless = head.iter().all(|cell| cell.is_empty());
        let row_name = own_name.or(question.filter(|_| is_nameless).map(Name::Question));
        let mut answers: Vec<(Part, String)> = Vec::new();
        for &at in &self.order {
            let Column::Answers(name) = self.columns[at] else { continue };
            let cell = cells[at];
            let part = match (name, row_name) {
                _ if first_label(cell).is_some() => return None,
                (Name::Part(part), _) => part,
                (Name::Letter(letter), Some(Name::Question(question)))
                | (Name::Question(question), Some(Name::Letter(letter))) => question.part(letter)?,
                _ => return None,
            };
            match answers.last_mut() {
                _ if cell.is_empty() => {}
                Some((last, text)) if *last == part => *text += &format!("; {cell}"),
                _ => answers.push((part, cell.to_owned())),
            }
        }
        let has_value = answers.iter().any(|(_, text)| Phrase::new(text, &[]).has_value());
        has_value.then_some(Row { u0, answers, rest: None })
    }

    /// How many columns come before the answers.
    fn head_length(&self) -> usize {
        self.columns.iter().take_while(|column| !matches!(column, Column::Answers(_))).count()
    }

    /// One cell of `line` for each column, if it is certain which goes where.
    fn aligned<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let width = self.columns.len();
        if !matches!(self.delimiter, Delimiter::Sign(_)) {
            let mut ways =
                [Delimiter::Gap, Delimiter::Space].into_iter().filter_map(|delimiter| cells(line, delimiter));
            return ways.find(|cells| cells.len() == width);
        }
        let mut cells = cells(line, self.delimiter).filter(|cells| cells.len() > 1)?;
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return None;
        }
        // A row is short of its last cells, unless its answers start too early: then its name spans the head.
        let head = self.head_length();
        let is_answer = |cell: &&str| Phrase::new(cell, &[]).has_number();
        if cells.len() < width && head < width && cells.iter().take(head).filter(|cell| is_answer(cell)).count() > 1 {
            cells.splice(1..1, vec![""; width - cells.len()]);
        }
        cells.resize(width, "");
        Some(cells)
    }
}

/// What a column with this heading holds. A cell with a value in it is no heading.
fn heading(cell: &str, paper: &Paper) -> Option<Column> {
    let tokens = tokens(cell);
    let (column, rest) = match &labels(cell, &tokens, None, paper)[..] {
        [] if cell.is_empty() => return Some(Column::Blank),
        [] if ends_with_seed_name(&tokens) => return Some(Column::Seed),
        [] if tokens.iter().any(|word| word.means(Meaning::Question) || word.means(Meaning::Part)) => {
            (Column::Names, cell)
        }
        [] if tokens.iter().any(|word| word.means(Meaning::Time) || word.is_among(&ASIDES)) => (Column::Aside, cell),
        [] if tokens.iter().any(|word| word.is_among(&RESULTS)) => (Column::Results, cell),
        [] => (Column::Other, cell),
        [label] => (Column::Answers(label.name), &cell[label.place.end..]),
        _ => return None,
    };
    let tasks = if let Column::Answers(Name::Part(part)) = column { vec![paper.task(part)] } else { Vec::new() };
    (place_in_export(cell).is_some() || !Phrase::new(rest, &tasks).has_value()).then_some(column)
}

/// The part and the rank of a column of our own CSV, such as `q9a_draw`, in any case and spacing.
fn place_in_export(heading: &str) -> Option<(Part, usize)> {
    let Name::Part(part) = first_label(heading)? else { return None };
    let squeezed = |text: &str| text.replace(['_', ' '], "").to_ascii_lowercase();
    let heading = squeezed(heading);
    let is_named = |suffix: &&str| heading == format!("q{part}{}", squeezed(suffix));
    Some((part, part.question().kind().columns().iter().position(is_named)?))
}

fn first_label(cell: &str) -> Option<Name> {
    labels_alone(cell).first().map(|label| label.name)
}

fn is_answer_label(cell: &str) -> bool {
    labels_alone(cell).iter().any(|label| !label.may_be_title)
}

/// The question or the letter that a row's first cells give.
fn row_name(cell: &str) -> Option<Name> {
    let number = || tokens(cell).iter().find(|token| token.is_number() || token.is_word())?.number();
    first_label(cell).or_else(|| label::question(number()?).map(Name::Question))
}
