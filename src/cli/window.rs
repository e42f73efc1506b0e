//! `window`: opening the window.

use anyhow::Result;
use rayon::ThreadPoolBuilder;

use super::console::Status;
use crate::generator::Seed;

/// Open the window
#[derive(Default, clap::Args)]
#[command(after_help = "Examples:
  quarto-lab window --tab sheet --u0 2027
  quarto-lab window 'gamma(42,3)' --tab symmetry")]
pub(super) struct Args {
    /// The position to show [default: where you left off]
    position: Option<String>,
    /// The tab to show
    #[arg(long, value_parser = ["board", "symmetry", "search", "sheet"])]
    tab: Option<String>,
}

#[cfg(feature = "window")]
pub(super) fn run(Args { position, tab }: Args, seed: Option<Seed>, pool: ThreadPoolBuilder) -> Result<Status> {
    use crate::window::{self, Launch, Tab};

    if let Some(text) = &position {
        super::arguments::position(text, seed.unwrap_or_default())?;
    }
    let origin = position.as_deref().map(str::parse).transpose()?;
    let tab = Tab::ALL.into_iter().find(|known| Some(known.name()) == tab.as_deref());
    pool.build_global()?;
    window::run(Launch { seed, origin, tab })?;
    Ok(Status::Done)
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Args, _: Option<Seed>, _: ThreadPoolBuilder) -> Result<Status> {
    anyhow::bail!(
        "this build has no window: see quarto-lab --help for the commands, or install with the default features"
    )
}
