//! `window`: opening the window.

use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::generator::Seed;
use crate::language::{Language, text};

#[derive(Default, clap::Args)]
pub(super) struct Args {
    position: Option<String>,
    #[arg(long, value_parser = ["board", "symmetry", "search", "sheet"])]
    tab: Option<String>,
    #[command(flatten)]
    rules: RulesOption,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-window"))
        .argument("position", text!("help-window-position"))
        .argument("tab", text!("help-window-tab"))
        .example("window --tab sheet --u0 2027")
        .example("window 'gamma(42,3)' --tab symmetry")
}

#[cfg(feature = "window")]
pub(super) fn run(Args { position, tab, rules }: Args, seed: Option<Seed>, language: Option<Language>) -> Result {
    use super::arguments::bad_position;
    use crate::game::Position;
    use crate::language::Text;
    use crate::notation::Origin;
    use crate::window::{self, Launch, Tab};

    // Only the window knows which u0 it will use, so it checks the position against that.
    let parse = |word: String| rules.origin(&word).map_err(|error| bad_position(&word, &error));
    let origin = position.map(parse).transpose()?;
    let origin = origin.or(rules.rules.map(|rules| Origin::Fixed(Position::start(rules))));
    let tab = Tab::ALL.into_iter().find(|known| Some(known.name()) == tab.as_deref());
    window::run(Launch { seed, origin, tab, language }).map_err(|error| Text::from(&error).into())
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Args, _: Option<Seed>, _: Option<Language>) -> Result {
    Err(text!("command-no-window").into())
}
