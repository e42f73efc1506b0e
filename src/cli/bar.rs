//! The progress of the command, shown on a terminal.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::language::{Language, Text, text};
use crate::progress::Progress;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
const STEPS: u16 = 1000;

static PROGRESS: LazyLock<Progress> = LazyLock::new(Progress::default);
static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// The progress of the command.
pub(super) fn progress() -> &'static Progress {
    &PROGRESS
}

pub(super) fn show_when_slow(language: Language) {
    if io::stderr().is_terminal() {
        thread::spawn(move || keep_drawing(language));
    }
}

/// Takes the bar off the screen while `write` runs.
pub(super) fn clear_of<T>(write: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Takes the bar off the screen for good, even if it has yet to appear.
pub(super) fn remove() {
    BAR.get_or_init(ProgressBar::hidden).finish_and_clear();
}

fn keep_drawing(language: Language) {
    let start = Instant::now();
    let mut drawn = [0, 0];
    thread::sleep(PATIENCE);
    loop {
        let counts = [progress().done(), progress().searched()];
        let may_be_waiting_for_keys =
            progress().searched() == 0 && progress().fraction().is_none() && io::stdin().is_terminal();
        if counts != drawn && !may_be_waiting_for_keys {
            draw(BAR.get_or_init(|| ProgressBar::new(STEPS.into())), start.elapsed(), language);
        }
        drawn = counts;
        thread::sleep(BETWEEN_DRAWINGS);
    }
}

fn draw(bar: &ProgressBar, elapsed: Duration, language: Language) {
    let style = |template| ProgressStyle::with_template(template).expect("the templates are fixed");
    let message = if let Some(fraction) = progress().fraction() {
        bar.set_style(style("{wide_bar} {msg}"));
        bar.set_position((f32::from(STEPS) * fraction) as u64);
        let percent = format!("{:>3}", (100.0 * fraction) as u8);
        text!("bar-planned", percent = percent, left = roughly(bar.eta()))
    } else {
        bar.set_style(style("{spinner} {msg}"));
        bar.tick();
        text!("bar-open-ended", elapsed = roughly(elapsed), answered = progress().done(), nodes = progress().searched())
    };
    bar.set_message(message.in_language(language));
}

fn roughly(time: Duration) -> Text {
    match time.as_secs() {
        seconds @ ..120 => text!("bar-seconds", count = seconds),
        seconds @ ..7200 => text!("bar-minutes", count = seconds / 60),
        seconds => text!("bar-hours", count = seconds / 3600),
    }
}
