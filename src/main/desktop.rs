//! The `quarto-lab-window` program, for a double click: the window, with the saved game that it is given.
//!
//! On Windows a program either has a console, which a double click opens, or has none, and a prompt does not wait for
//! it. So there are two programs.

#![windows_subsystem = "windows"]

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use quarto_lab::files::SignalWatch;
use quarto_lab::window::{self, Launch};

fn main() -> ExitCode {
    let _watch = SignalWatch::start(|| {});
    // macOS may add a process serial number.
    let is_a_name = |word: &OsString| !word.to_string_lossy().starts_with("-psn_");
    let game = std::env::args_os().skip(1).find(is_a_name);
    match window::run(Launch::default(), game.as_ref().map(Path::new)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.show();
            ExitCode::from(2)
        }
    }
}
