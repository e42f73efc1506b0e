//! `book`: rebuilding the opening book.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::console::{Console, Status, progress};
use crate::files;
use crate::solver::book;

/// Rebuild the opening book, which takes minutes and resumes if it is interrupted
#[derive(clap::Args)]
#[command(after_help = "The work so far is kept beside the output, in FILE.journal, until the book is written.

Example:
  quarto-lab book assets/book.bin")]
pub(super) struct Args {
    /// Where to write the book
    file: PathBuf,
}

pub(super) fn run(Args { file }: Args, console: &mut Console) -> Result<Status> {
    let path = file.with_added_extension("journal");
    let cannot_use = || format!("cannot use {}", path.display());
    let mut journal =
        File::options().read(true).write(true).create(true).truncate(false).open(&path).with_context(cannot_use)?;
    journal.try_lock().context("another build is using the journal")?;
    let bytes = book::build(&mut journal, progress()).with_context(cannot_use)?;
    files::save(&file, |out| out.write_all(&bytes)).with_context(|| format!("cannot write {}", file.display()))?;
    drop(journal);
    fs::remove_file(&path).with_context(cannot_use)?;
    console.note(format_args!("wrote {} bytes to {}", bytes.len(), file.display()))?;
    Ok(Status::Done)
}
