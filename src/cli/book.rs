//! `book`: rebuilding the opening book.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use super::rules::RulesOption;
use crate::files::{self, FileKind};
use crate::language::{Text, text};
use crate::solver::book;

/// The journal of a book that goes to a stream, in the current folder.
const STREAM_JOURNAL: &str = "quarto-lab-book.journal";

#[derive(clap::Args)]
pub(super) struct Args {
    file: FileName,
    #[command(flatten)]
    rules: RulesOption,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-book"))
        .argument("file", text!("help-book-file"))
        .note(text!("help-book-note", journal = STREAM_JOURNAL))
        .example("book assets/book.bin")
        .example("book --rules squares assets/book-squares.bin")
}

pub(super) fn run(Args { file, rules }: Args, console: &mut Console) -> Result {
    file.promise(&[FileKind::Book])?;
    let journal_path = match &file {
        FileName::Standard if io::stdout().is_terminal() => return Err(text!("book-to-terminal").into()),
        FileName::Path(path) if !files::is_stream(path) => path.with_added_extension("journal"),
        _ => PathBuf::from(STREAM_JOURNAL),
    };
    let cannot_use = |cause: Text| text!("book-cannot-use", path = journal_path.as_path(), cause = cause);
    let mut length = 0;
    let mut locked_journal = None;
    // The build is inside the save, so that a name that cannot be written is refused before the work.
    file.save(console, |out| {
        let journal = open_journal(&journal_path).map_err(|error| cannot_use((&error).into()))?;
        let bytes = book::build(rules.or_classic(), locked_journal.insert(journal), progress())
            .map_err(|error| cannot_use((&error).into()))?;
        length = bytes.len();
        out.write_all(&bytes)
    })?;
    fs::remove_file(&journal_path).map_err(|error| cannot_use((&error).into()))?;
    if let FileName::Path(path) = file {
        console.note(&text!("book-written", bytes = Text::verbatim(length), path = path.as_path()));
    }
    Ok(())
}

fn open_journal(path: &Path) -> io::Result<File> {
    // The journal is written in place and then removed, which nothing but a plain file should suffer.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(text!("book-journal-not-plain").into());
    }
    let journal = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    match journal.try_lock() {
        Err(TryLockError::WouldBlock) => Err(text!("book-journal-in-use").into()),
        // A share may have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(journal),
    }
}
