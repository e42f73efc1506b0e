//! The terminal: results, messages, a progress bar, Ctrl+C and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::notation::grouped;
use crate::progress::Progress;

/// Work that ends sooner than this shows no bar, and interrupted work gets this long to tidy up.
const PATIENCE: Duration = Duration::from_millis(300);
const INTERRUPTED: u8 = 130;

static PROGRESS: OnceLock<Progress> = OnceLock::new();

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

/// Standard output, buffered, and kept apart from the bar on standard error.
pub(super) struct Console {
    out: BufWriter<BesideBar>,
}

struct BesideBar {
    stdout: Stdout,
    bar: Arc<OnceLock<ProgressBar>>,
}

/// The progress of the command.
pub(super) fn progress() -> &'static Progress {
    PROGRESS.get_or_init(Progress::default)
}

impl Console {
    pub fn open() -> Result<Self> {
        ctrlc::set_handler(|| {
            progress().cancel();
            // A command that is waiting for input never sees the cancel.
            thread::sleep(3 * PATIENCE);
            say("interrupted");
            std::process::exit(INTERRUPTED.into());
        })?;
        let bar = Arc::default();
        if io::stderr().is_terminal() {
            let watched = Arc::downgrade(&bar);
            thread::spawn(move || draw_bar(&watched));
        }
        Ok(Self { out: BufWriter::with_capacity(1 << 16, BesideBar { stdout: io::stdout(), bar }) })
    }

    /// Writes a message to standard error, after the results so far.
    pub fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        self.out.get_ref().clear_of_bar(|| writeln!(io::stderr(), "{message}").ok());
        Ok(())
    }
}

impl BesideBar {
    fn clear_of_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn draw_bar(slot: &Weak<OnceLock<ProgressBar>>) {
    let style = |template| ProgressStyle::with_template(template).expect("the templates are fixed");
    let mut last = (0, 0);
    thread::sleep(PATIENCE);
    while let Some(slot) = slot.upgrade() {
        let now = (progress().done(), progress().searched());
        // Nothing is drawn while the command waits for someone to type.
        if now != last && (now.1 > 0 || progress().fraction().is_some() || !io::stdin().is_terminal()) {
            let bar = slot.get_or_init(|| ProgressBar::new(1000));
            if let Some(fraction) = progress().fraction() {
                bar.set_style(style("{wide_bar} {percent:>3}%  {eta} left"));
                bar.set_position((1000.0 * fraction) as u64);
            } else {
                bar.set_style(style("{spinner} {elapsed}  {msg}"));
                bar.set_message(format!("{} answered, {} nodes", grouped(now.0), grouped(now.1)));
                bar.tick();
            }
        }
        last = now;
        drop(slot);
        thread::sleep(PATIENCE / 3);
    }
}

impl Write for BesideBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.clear_of_bar(|| self.stdout.lock().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Drop for BesideBar {
    fn drop(&mut self) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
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

fn say(message: impl Display) {
    writeln!(io::stderr(), "quarto-lab: {message}").ok();
}

pub(super) fn exit_code(result: Result<Status>) -> ExitCode {
    let is_closed_pipe =
        |error: &anyhow::Error| error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe);
    ExitCode::from(match result {
        Ok(status) => status as u8,
        Err(error) if is_closed_pipe(&error) => Status::Done as u8,
        Err(_) if progress().is_cancelled() => {
            say("interrupted");
            INTERRUPTED
        }
        Err(error) => {
            say(format_args!("{error:#}"));
            Status::Failed as u8
        }
    })
}
