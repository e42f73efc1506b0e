//! `paper`: the exam as a file to edit, and the `--paper` option that reads one.

use std::path::Path;

use super::arguments::Destination;
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::exam::Paper;
use crate::language::{Text, text};
use crate::solver::Solver;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-paper"))
        .argument("output", text!("help-paper-output"))
        .argument("force", text!("help-force"))
        .note(text!("help-paper-note"))
        .example("paper --output mock.toml")
        .example("sheet 75 --paper mock.toml")
}

pub(super) fn run(Args { destination }: Args, paper: &Paper, console: &mut Console) -> Result {
    let output = destination.output.clone().unwrap_or(FileName::Standard);
    output.promise(&Paper::KINDS)?;
    let is_taken = |path: &Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    destination.guard(&output, |path| if is_taken(path) { Err(text!("paper-output-exists")) } else { Ok(()) })?;
    let file = paper.file(console.language());
    output.save(console, |out| out.write_all(file.as_bytes()))?;
    warn_of_same_answers(paper, console)
}

/// Reads the file that `--paper` names. Its slow parts are told at once, before anything waits for them.
pub(super) fn open(path: &Path, console: &mut Console) -> Result<Paper> {
    let paper = Paper::open(path).map_err(|cause| text!("command-cannot-read", path = path, cause = cause))?;
    paper.slow_parts().for_each(|warning| console.note(&Text::from(&warning)));
    Ok(paper)
}

pub(super) fn warn_of_same_answers(paper: &Paper, console: &mut Console) -> Result {
    paper.same_answers(&Solver::new(), progress())?.iter().for_each(|warning| console.note(&Text::from(warning)));
    Ok(())
}
