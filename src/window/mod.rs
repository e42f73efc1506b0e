//! The desktop window: a shell, background jobs, shared widgets and a folder for each tab.

mod app;
mod board;
mod document;
mod file_dialog;
mod help;
mod job;
mod lab;
mod search;
mod sheet;
mod store;
mod symmetry;
mod theme;
mod top_bar;
mod widgets;

use std::panic;

use eframe::egui;
use serde::{Deserialize, Serialize};

use crate::generator::Seed;
use crate::notation::Origin;
pub use app::App;
pub use store::Store;

const SMALLEST_WINDOW: [f32; 2] = [1024.0, 700.0];

/// One of the window's four tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    /// Analyse and play.
    #[default]
    Board,
    /// Symmetries, normal forms and equivalence.
    Symmetry,
    /// The search tree inspector.
    Search,
    /// The exam's answer sheet.
    Sheet,
}

/// What to show at the start. What is not given is as the user left it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    /// The u0.
    pub seed: Option<Seed>,
    /// The position.
    pub origin: Option<Origin>,
    /// The tab.
    pub tab: Option<Tab>,
}

/// Why the window did not open, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// Neither X11 nor Wayland is there.
    #[error("there is no display to open a window on. The commands work without one: see quarto-lab --help")]
    NoDisplay,
    /// The display refused, or a system library is missing.
    #[error(
        "cannot open the window: {0}\nIt needs a working display, OpenGL (software rendering will do) and a few \
         libraries. On Debian or Ubuntu:\n  sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libgl1 \
         libegl1 libgl1-mesa-dri\nThe commands work without them: see quarto-lab --help"
    )]
    Platform(String),
}

impl Tab {
    /// From left to right.
    pub const ALL: [Self; 4] = [Self::Board, Self::Symmetry, Self::Search, Self::Sheet];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        ["board", "symmetry", "search", "sheet"][self as usize]
    }

    /// Its name in the window.
    pub const fn title(self) -> &'static str {
        ["Board", "Symmetry", "Search", "Answer sheet"][self as usize]
    }
}

/// Opens the window and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }
    let store = Store::open(Store::default_folder());
    let icon = crate::drawing::png(include_str!("../../assets/quarto-lab.svg"), 128).ok();
    let viewport = egui::ViewportBuilder::default()
        .with_title("Quarto Lab")
        .with_app_id("quarto-lab")
        .with_inner_size(store.window_size())
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_icon(icon.and_then(|png| eframe::icon_data::from_png_bytes(&png).ok()).unwrap_or_default());
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The windowing library panics when a system library is missing. Until the window exists, that is an error.
    let (usual_hook, mut opened) = (panic::take_hook(), false);
    panic::set_hook(Box::new(|_| {}));
    let create = |context: &eframe::CreationContext<'_>| {
        panic::set_hook(usual_hook);
        opened = true;
        Ok(Box::new(App::new(&context.egui_ctx, store, launch)) as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| eframe::run_native("Quarto Lab", options, Box::new(create)))) {
        Ok(result) => result.map_err(|error| WindowError::Platform(gist(&error))),
        Err(cause) if opened => panic::resume_unwind(cause),
        Err(cause) => Err(WindowError::Platform(job::panic_message(&*cause))),
    }
}

/// The part of the error that a user can act on, without the library's source locations and data structures.
fn gist(error: &eframe::Error) -> String {
    let text = error.to_string();
    match error {
        eframe::Error::NoGlutinConfigs(..) => "OpenGL is not available".to_owned(),
        _ => text
            .split_once(".rs:")
            .and_then(|(_, rest)| rest.split_once(": "))
            .map_or(&*text, |(_, cause)| cause)
            .to_owned(),
    }
}
