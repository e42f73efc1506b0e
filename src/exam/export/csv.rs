//! A row for each u0 and a column for each number, so that no spreadsheet takes an answer for a date or a decimal.

use std::io::{self, Write};

use crate::exam::{Item, Paper, Part, Sheet};
use crate::files::table::csv_separator;
use crate::language::Language;

pub(super) fn header(paper: &Paper, language: Language, out: &mut dyn Write) -> io::Result<()> {
    // The q keeps "9a" from being read as nine in the morning.
    let headings = |part: Part| part.question().kind().columns().iter().map(move |suffix| format!("q{part}{suffix}"));
    let last = paper.label().map(|_| "paper".to_owned());
    record(["u0".to_owned()].into_iter().chain(Part::all().flat_map(headings)).chain(last), language, out)
}

pub(super) fn row(sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut cells = vec![sheet.seed().to_string()];
    for (part, answer) in sheet.answers() {
        let end = cells.len() + part.question().kind().columns().len();
        for item in answer.items() {
            match item {
                Item::Number(number) => cells.push(number.to_string()),
                Item::Piece(piece) => cells.extend(piece.digits().map(|digit| digit.to_string())),
            }
        }
        cells.resize(end, String::new());
    }
    cells.extend(sheet.paper().label());
    record(cells, language, out)
}

fn record(cells: impl IntoIterator<Item = String>, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new().delimiter(csv_separator(language)).from_writer(Vec::new());
    csv.write_record(cells)?;
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
