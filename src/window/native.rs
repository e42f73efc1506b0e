//! Opening a real window on the user's desktop, and why that may fail.

use std::env::consts::OS;
use std::fs;
use std::io::{self, Write};
use std::panic;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use eframe::egui::mutex::Mutex;
use eframe::egui::{Context, DroppedFile, Plugin, RawInput, Vec2, ViewportBuilder};

use crate::files;
use crate::game::{Game, IllegalPosition};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::Launch;
use crate::window::app::App;
use crate::window::job;
use crate::window::locale::{self, say};
use crate::window::store::Store;
use crate::window::theme::size;

const ICON_SIDE: u32 = 128;
const LARGEST_WINDOW: Vec2 = Vec2::splat(8192.0);

/// Opens the window, with the saved `game` if one is given, and returns when it is closed.
pub fn run(launch: Launch, game: Option<&Path>) -> Result<(), WindowError> {
    let store = Store::open(Store::default_folder());
    let preferences = &store.latest().preferences;
    locale::speak(launch.language.or(preferences.language).unwrap_or_else(locale::system_language));
    if let Some(origin) = launch.origin {
        let seed = launch.seed.unwrap_or(preferences.seed);
        origin.position(seed).map_err(|why| WindowError::Position(origin, seed, why))?;
    }
    let inbox = Inbox::default();
    if let Some(file) = game {
        inbox.deliver(checked_game(file).map_err(|why| WindowError::Game(file.to_owned(), why))?);
    }
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    #[cfg(target_os = "macos")]
    let _listener = {
        let inbox = inbox.clone();
        files::finder::Listener::start(move |file| inbox.deliver(file))
    };
    let viewport = viewport(preferences.window_size.into());
    open(eframe::NativeOptions { viewport, ..Default::default() }, store, launch, inbox)
}

/// The full name of `file`, if it holds a game.
fn checked_game(file: &Path) -> Result<PathBuf, Text> {
    let text = files::read_text(file).map_err(|why| Text::from(&why))?;
    text.parse::<Game>().map_err(|why| Text::from(&why))?;
    path::absolute(file).map_err(|why| Text::from(&why))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_variable = cfg!(all(unix, not(target_os = "macos")));
    !needs_variable || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn viewport(last_size: Vec2) -> ViewportBuilder {
    let png = crate::drawing::png(include_str!("../../assets/quarto-lab.svg"), ICON_SIDE).ok();
    let icon = png.and_then(|png| eframe::icon_data::from_png_bytes(&png).ok());
    ViewportBuilder::default()
        .with_title(App::NAME)
        .with_app_id("quarto-lab")
        .with_inner_size(last_size.clamp(size::LEAST_WINDOW, LARGEST_WINDOW))
        .with_min_inner_size(size::LEAST_WINDOW)
        .with_icon(icon.unwrap_or_default())
}

/// The windowing library panics when a system library is missing. Until the window exists, that is an error.
fn open(options: eframe::NativeOptions, store: Store, launch: Launch, inbox: Inbox) -> Result<(), WindowError> {
    let usual_hook = panic::take_hook();
    let mut has_opened = false;
    panic::set_hook(Box::new(|_| {}));
    let create = |context: &eframe::CreationContext<'_>| {
        panic::set_hook(usual_hook);
        has_opened = true;
        context.egui_ctx.add_plugin(inbox);
        let mut app = App::new(&context.egui_ctx, store, launch);
        app.set_system_chooser(rfd::FileDialog::new().set_parent(context));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| eframe::run_native(App::NAME, options, Box::new(create)))) {
        Ok(result) => result.map_err(|error| WindowError::from_library(&error)),
        Err(cause) if has_opened => panic::resume_unwind(cause),
        Err(cause) => Err(WindowError::Platform(job::panic_message(&*cause).into())),
    }
}

/// Files that the system asks us to open. They reach the window as if they had been dropped on it.
///
/// It can take a file before the window exists. Its clones are the same inbox.
#[derive(Clone, Default)]
struct Inbox {
    waiting: Arc<Mutex<Option<PathBuf>>>,
    window: Arc<OnceLock<Context>>,
}

impl Inbox {
    pub fn deliver(&self, file: PathBuf) {
        *self.waiting.lock() = Some(file);
        if let Some(window) = self.window.get() {
            window.request_repaint();
        }
    }
}

impl Plugin for Inbox {
    fn debug_name(&self) -> &'static str {
        "inbox"
    }

    fn setup(&mut self, window: &Context) {
        self.window.set(window.clone()).ok();
    }

    fn input_hook(&mut self, window: &Context, input: &mut RawInput) {
        if let Some(file) = self.waiting.lock().take() {
            input.dropped_files.push(Arc::new(Delivered(file)));
            window.request_repaint();
        }
    }
}

#[derive(Debug)]
struct Delivered(PathBuf);

impl DroppedFile for Delivered {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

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
    fn from_library(error: &eframe::Error) -> Self {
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
