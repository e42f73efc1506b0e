//! Sheets as text, JSON, CSV, LaTeX, HTML or a workbook. A key for many u0 is written as it is computed.

mod csv;
mod handout;
pub(crate) mod html;
mod latex;
mod print;
mod workbook;

use std::io::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Paper, Sheet};
use crate::files::table::{Cell, Table};
use crate::files::{FileKind, Sealing};
use crate::language::{Language, Text, text};
use crate::notation::SeedRange;
use crate::progress::Progress;
use crate::solver::Solver;

pub(crate) use handout::Candidate;
pub use handout::Handout;

/// How sheets are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// `u0 = 75`, then `part⇥answer` a line.
    #[default]
    Text,
    /// One object a line.
    Json,
    /// One row a u0, one number a column.
    Csv,
    /// A document for pdflatex, one page a u0.
    Latex,
    /// A page that needs no other file and prints one A4 sheet a u0.
    Html,
    /// An .xlsx with one row a u0, and each answer as text.
    Workbook,
}

/// A name that is not a format's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct UnknownFormat;

impl From<&UnknownFormat> for Text {
    fn from(_: &UnknownFormat) -> Self {
        text!("export-unknown-format")
    }
}

impl Format {
    /// All six.
    pub const ALL: [Self; 6] = [Self::Text, Self::Json, Self::Csv, Self::Latex, Self::Html, Self::Workbook];

    /// Its name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["Text", "JSON", "CSV", "LaTeX", "HTML", "XLSX"][self as usize]
    }

    /// The usual ending of its files.
    #[must_use]
    pub const fn extension(self) -> &'static str {
        ["txt", "json", "csv", "tex", "html", "xlsx"][self as usize]
    }

    /// Writes the sheet of each u0 in `ranges`, in order. Text and JSON do not depend on `language`.
    /// Unless `paper` is the official one, each sheet bears its label. A cancel is an error of kind `Other`.
    pub fn write_key(
        self,
        paper: &Paper,
        ranges: &[SeedRange],
        language: Language,
        solver: &Solver,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let sheets: u64 = ranges.iter().map(|range| range.count()).sum();
        progress.plan(sheets.saturating_mul(paper.steps()));
        let mut sealing = Sealing::new(out);
        let out = &mut sealing;
        match self {
            Self::Text | Self::Json => {}
            Self::Csv => csv::header(paper, language, out)?,
            Self::Workbook => workbook::check_size(sheets)?,
            Self::Latex => latex::header(!paper.is_official(), out)?,
            Self::Html => html::header(&text!("printed-sheet-title"), "", language, out)?,
        }
        let mut held_back = Vec::new();
        for seed in ranges.iter().flat_map(|range| range.seeds()) {
            self.write_sheet(Sheet::compute(paper, seed, solver, progress)?, language, &mut held_back, out)?;
            out.flush()?;
        }
        match self {
            Self::Text | Self::Json | Self::Csv => Ok(()),
            Self::Workbook => workbook::write(paper, &held_back, language, out),
            Self::Latex => sealing.finish(latex::FOOTER.as_bytes()),
            Self::Html => sealing.finish(html::FOOTER.as_bytes()),
        }
    }

    /// A workbook can only be written whole, so its sheets are `held_back`.
    fn write_sheet(
        self,
        sheet: Sheet,
        language: Language,
        held_back: &mut Vec<Sheet>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self {
            Self::Text => {
                writeln!(out, "{}u0 = {}", label_line(sheet.paper()), sheet.seed())?;
                sheet.answers().try_for_each(|(part, answer)| writeln!(out, "{part}\t{answer}"))
            }
            Self::Json => {
                let answers: Map<_, _> =
                    sheet.answers().map(|(part, answer)| (part.to_string(), json!(answer))).collect();
                writeln!(out, "{}", labelled_json(json!({ "u0": sheet.seed(), "answers": answers }), sheet.paper()))
            }
            Self::Csv => csv::row(&sheet, language, out),
            Self::Latex => latex::page(None, &sheet, language, out),
            Self::Html => html::page(None, &sheet, language, out),
            Self::Workbook => {
                held_back.push(sheet);
                Ok(())
            }
        }
    }
}

/// Whether `text` is a document that we wrote to be printed.
pub(crate) fn is_our_document(text: &str) -> bool {
    text.contains(latex::SIGNATURE) || text.starts_with("<!DOCTYPE html>") && text.contains(html::PAGE_STYLE)
}

/// `table`, with the label of `paper` at the end of each row, so that it stays with rows that are copied elsewhere.
pub(crate) fn labelled(mut table: Table, paper: &Paper) -> Table {
    if let Some(label) = paper.label() {
        table.headings.push(text!("paper-heading"));
        table.rows.iter_mut().for_each(|row| row.push(Cell::Text(label.clone())));
    }
    table
}

fn labelled_json(mut object: Value, paper: &Paper) -> Value {
    if let Some(label) = paper.label() {
        object["paper"] = label.into();
    }
    object
}

fn label_line(paper: &Paper) -> String {
    paper.label().map(|label| format!("# paper {label}\n")).unwrap_or_default()
}

impl FromStr for Format {
    type Err = UnknownFormat;

    /// By name or by extension, in any case.
    fn from_str(text: &str) -> Result<Self, UnknownFormat> {
        let named =
            |format: &Self| [format.name(), format.extension()].iter().any(|name| name.eq_ignore_ascii_case(text));
        Self::ALL.into_iter().find(named).ok_or(UnknownFormat)
    }
}

impl From<Format> for FileKind {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::Csv => Self::Csv,
            Format::Latex => Self::Latex,
            Format::Html => Self::Html,
            Format::Workbook => Self::Workbook,
        }
    }
}
