//! Why the window did not open, and what to do about it on this system.

use std::env::consts::OS;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::game::IllegalPosition;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::app::App;
use crate::window::speech::say;

/// Why the window did not open.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum WindowError {
    /// The position that was asked for is not possible under the u0 that the window would use.
    Position(Origin, Seed, IllegalPosition),
    /// The file that was asked for cannot be read as a game.
    Game(PathBuf, Text),
    /// Neither X11 nor Wayland is there.
    NoDisplay,
    /// The display refused, or a system library is missing.
    Platform(Text),
}

impl WindowError {
    /// Keeps what a user can act on, without the library's source locations and data structures.
    pub(super) fn from_library(error: &eframe::Error) -> Self {
        if let eframe::Error::NoGlutinConfigs(..) | eframe::Error::OpenGL(_) = error {
            return Self::Platform(text!("start-no-opengl"));
        }
        let message = error.to_string();
        let after_location = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        Self::Platform(after_location.map_or(message.as_str(), |(_, cause)| cause).into())
    }

    /// Says it in a message box, in the language that the window would have had, and on standard error.
    pub fn show(&self) {
        let message = say(text!("start-message", product = App::NAME, cause = self));
        writeln!(io::stderr(), "{message}").ok();
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(App::NAME).set_description(message).show();
    }
}

impl From<&WindowError> for Text {
    fn from(error: &WindowError) -> Self {
        match error {
            WindowError::Position(origin, seed, why) => {
                text!("start-impossible-position", position = *origin, u0 = *seed, cause = why)
            }
            WindowError::Game(file, why) => text!("start-bad-game", file = file.as_path(), cause = why.clone()),
            WindowError::NoDisplay => text!("start-no-display"),
            WindowError::Platform(cause) => with_advice(cause.clone(), OS),
        }
    }
}

fn with_advice(cause: Text, system: &str) -> Text {
    match system {
        "windows" => text!("start-failed-windows", cause = cause),
        "macos" => text!("start-failed-macos", cause = cause),
        _ => text!("start-failed", cause = cause),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn each_system_gets_its_own_advice() {
        for language in Language::ALL {
            let said = ["linux", "windows", "macos"].map(|os| with_advice("why".into(), os).in_language(language));
            let mention = |word| said.each_ref().map(|advice| advice.contains(word));
            assert_eq!(mention("why"), [true; 3]);
            assert_eq!(mention("sudo apt"), [true, false, false]);
            assert_eq!(mention("Windows"), [false, true, false]);
            assert_eq!(mention("macOS"), [false, false, true]);
        }
    }
}
