//! Sheets as text, JSON, CSV, LaTeX or HTML. A key for many u0 is written as it is computed.

mod csv;
mod html;
mod latex;
mod print;

use std::io::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, json};

use super::Sheet;
use crate::files::FileKind;
use crate::language::{Language, Text, text};
use crate::notation::SeedRange;
use crate::progress::Progress;
use crate::solver::Solver;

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
    /// All five.
    pub const ALL: [Self; 5] = [Self::Text, Self::Json, Self::Csv, Self::Latex, Self::Html];

    /// Its name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["Text", "JSON", "CSV", "LaTeX", "HTML"][self as usize]
    }

    /// The usual ending of its files.
    #[must_use]
    pub const fn extension(self) -> &'static str {
        ["txt", "json", "csv", "tex", "html"][self as usize]
    }

    /// Writes the sheet of each u0 in `ranges`, in order. Only LaTeX and HTML depend on `language`.
    /// A cancel is an error of kind `Other`.
    pub fn write_key(
        self,
        ranges: &[SeedRange],
        language: Language,
        solver: &Solver,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let sheets: u64 = ranges.iter().map(|range| range.count()).sum();
        progress.plan(sheets.saturating_mul(Sheet::steps()));
        match self {
            Self::Text | Self::Json => {}
            Self::Csv => csv::header(out)?,
            Self::Latex => out.write_all(latex::HEADER.as_bytes())?,
            Self::Html => html::header(language, out)?,
        }
        for seed in ranges.iter().flat_map(|range| range.seeds()) {
            self.write_sheet(&Sheet::compute(seed, solver, progress)?, language, out)?;
            out.flush()?;
        }
        match self {
            Self::Text | Self::Json | Self::Csv => Ok(()),
            Self::Latex => out.write_all(latex::FOOTER.as_bytes()),
            Self::Html => out.write_all(html::FOOTER.as_bytes()),
        }
    }

    fn write_sheet(self, sheet: &Sheet, language: Language, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Text => {
                writeln!(out, "u0 = {}", sheet.seed())?;
                sheet.answers().try_for_each(|(part, answer)| writeln!(out, "{part}\t{answer}"))
            }
            Self::Json => {
                let answers: Map<_, _> =
                    sheet.answers().map(|(part, answer)| (part.to_string(), json!(answer))).collect();
                writeln!(out, "{}", json!({ "u0": sheet.seed(), "answers": answers }))
            }
            Self::Csv => csv::row(sheet, out),
            Self::Latex => latex::page(sheet, language, out),
            Self::Html => html::page(sheet, language, out),
        }
    }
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
        }
    }
}
