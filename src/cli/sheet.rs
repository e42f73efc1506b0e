//! `sheet`: the exam's answers.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::console::{Console, Status, progress};
use crate::exam::export::Format;
use crate::files;
use crate::generator::Seed;
use crate::language::Language;
use crate::notation::SeedRange;
use crate::solver::Solver;

/// Print the exam's 33 answers for each u0
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  quarto-lab sheet 75
  quarto-lab sheet 1..200 --format csv
  quarto-lab sheet 75 2027 --output key.html"
)]
pub(super) struct Args {
    /// Values of u0, or ranges FIRST..LAST with both ends included [default: that of --u0]
    #[arg(value_name = "U0", value_delimiter = ',')]
    ranges: Vec<SeedRange>,
    /// text, json, csv, latex or html [default: as the output file's extension says, else text]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file. If that fails, an existing file stays as it was
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(Args { mut ranges, format, output }: Args, u0: Seed, console: &mut Console) -> Result<Status> {
    if ranges.is_empty() {
        ranges.push(u0.into());
    }
    let format = format.or_else(|| output.as_ref()?.extension()?.to_str()?.parse().ok()).unwrap_or_default();
    let write =
        |out: &mut dyn std::io::Write| format.write_key(&ranges, Language::English, &Solver::new(), progress(), out);
    match output {
        Some(path) => files::save(&path, write).with_context(|| format!("cannot write {}", path.display()))?,
        None => write(console)?,
    }
    Ok(Status::Done)
}
