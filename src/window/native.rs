//! Opening a real window on the user's desktop.

use std::panic;

use eframe::egui::{Vec2, ViewportBuilder};

use super::app::App;
use super::job;
use super::launch::Launch;
use super::store::Store;
use super::theme::size;
use crate::game::IllegalPosition;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;

const ICON_SIDE: u32 = 128;
const LARGEST_WINDOW: Vec2 = Vec2::splat(8192.0);

/// Why the window did not open.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum WindowError {
    /// The position that was asked for is not possible under the u0 that the window would use.
    Position(Origin, Seed, IllegalPosition),
    /// Neither X11 nor Wayland is there.
    NoDisplay,
    /// The display refused, or a system library is missing.
    Platform(Text),
}

impl From<&WindowError> for Text {
    fn from(error: &WindowError) -> Self {
        match error {
            WindowError::Position(origin, seed, why) => {
                text!("start-impossible-position", position = *origin, u0 = *seed, cause = why)
            }
            WindowError::NoDisplay => text!("start-no-display"),
            WindowError::Platform(cause) => text!("start-failed", cause = cause.clone()),
        }
    }
}

/// Opens the window and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let store = Store::open(Store::default_folder());
    let preferences = &store.latest().preferences;
    if let Some(origin) = launch.origin {
        let seed = launch.seed.unwrap_or(preferences.seed);
        origin.position(seed).map_err(|why| WindowError::Position(origin, seed, why))?;
    }
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let viewport = viewport(preferences.window_size.into());
    open(eframe::NativeOptions { viewport, ..Default::default() }, store, launch)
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
fn open(options: eframe::NativeOptions, store: Store, launch: Launch) -> Result<(), WindowError> {
    let usual_hook = panic::take_hook();
    let mut has_opened = false;
    panic::set_hook(Box::new(|_| {}));
    let create = |context: &eframe::CreationContext<'_>| {
        panic::set_hook(usual_hook);
        has_opened = true;
        let mut app = App::new(&context.egui_ctx, store, launch);
        app.set_system_chooser(rfd::FileDialog::new().set_parent(context));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| eframe::run_native(App::NAME, options, Box::new(create)))) {
        Ok(result) => result.map_err(|error| WindowError::Platform(gist(&error))),
        Err(cause) if has_opened => panic::resume_unwind(cause),
        Err(cause) => Err(WindowError::Platform(job::panic_message(&*cause).into())),
    }
}

/// The part of the error that a user can act on, without the library's source locations and data structures.
fn gist(error: &eframe::Error) -> Text {
    if let eframe::Error::NoGlutinConfigs(..) = error {
        return text!("start-no-opengl");
    }
    let message = error.to_string();
    let after_location = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_location.map_or(message.as_str(), |(_, cause)| cause).into()
}
