//! Opening a real window on the user's desktop.

mod error;
mod inbox;

use std::panic;
use std::path::{self, Path, PathBuf};

use eframe::egui::{Vec2, ViewportBuilder};

use super::app::App;
use super::launch::Launch;
use super::store::Store;
use super::theme::size;
use super::{job, speech};
use crate::files;
use crate::game::Game;
use crate::language::Text;
pub use error::WindowError;
use inbox::Inbox;

const ICON_SIDE: u32 = 128;
const LARGEST_WINDOW: Vec2 = Vec2::splat(8192.0);

/// Opens the window, with the saved `game` if one is given, and returns when it is closed.
pub fn run(launch: Launch, game: Option<&Path>) -> Result<(), WindowError> {
    let store = Store::open(Store::default_folder());
    let preferences = &store.latest().preferences;
    speech::speak(launch.language.or(preferences.language).unwrap_or_else(speech::system_language));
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
    let png = crate::drawing::png(include_str!("../../../assets/quarto-lab.svg"), ICON_SIDE).ok();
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
