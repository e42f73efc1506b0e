//! A paper to read, print and warn of.

use std::path::Path;

use anyhow::{Result, ensure};
use quarto_lab::exam::{Paper, Part};
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

/// Only 6a and 11c have one answer for everyone. The second takes all the tries to show it.
pub fn text(last: u64) -> String {
    format!("9a = {{ N = {last}, weight = 2 }}\n11c = {{ d = 12, N = {last} }}\n")
}

/// Depends on the n of each part of the paper in `text`.
pub fn digest(text: &str) -> u64 {
    Paper::read(text, "").map_or(0, |paper| Part::all().map(|part| paper.task(part).n * part.index() as u64).sum())
}

/// The paper in `file` as it is printed, once its warnings have been checked.
pub fn tried(file: &Path) -> Result<String> {
    let paper = Paper::open(file)?;
    let warnings = paper.same_answers(&Solver::new(), &Progress::default())?;
    let parts: Vec<String> = warnings.iter().map(|warning| warning.part().to_string()).collect();
    ensure!(parts == ["6a", "11c"], "the warnings are for {parts:?}");
    Ok(paper.file(Language::English))
}
