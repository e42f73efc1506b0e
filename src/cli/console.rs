//! The terminal: results, messages and the exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::bar;
use super::failure::{Failure, Result};
use crate::language::{Language, Text, text};

/// The exit status, as with `diff`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    No = 1,
    Failed = 2,
}

impl Status {
    pub fn yes_if(yes: bool) -> Self {
        if yes { Self::Done } else { Self::No }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Standard output, buffered, and kept apart from the bar on standard error.
pub(super) struct Console {
    out: BufWriter<BesideBar>,
    language: Language,
    status: Status,
}

struct BesideBar;

impl Console {
    pub fn open(language: Language) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, BesideBar), language, status: Status::Done }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Makes the exit status at least this. A command does so before it prints, in case the pipe is closed.
    pub fn conclude(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes a message to standard error, after the results so far.
    pub fn note(&mut self, message: &Text) {
        // What cannot be flushed stays in the buffer, so the next flush reports it.
        self.flush().ok();
        say(&message.in_language(self.language));
    }

    /// Ends the command, whose `result` this is.
    pub fn close(mut self, result: Result) -> Status {
        let flushed = self.flush();
        bar::remove();
        if let Err(Failure::Because(cause)) = result.and(flushed.map_err(Failure::from)) {
            say(&text!("command-failure", cause = cause).in_language(self.language));
            self.conclude(Status::Failed);
        }
        self.status
    }
}

pub(super) fn say_interrupted(language: Language) {
    bar::remove();
    say(&text!("command-failure", cause = text!("command-interrupted")).in_language(language));
}

fn say(message: &str) {
    bar::clear_of(|| writeln!(io::stderr(), "{message}").ok());
}

impl Write for BesideBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        bar::clear_of(|| io::stdout().write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
