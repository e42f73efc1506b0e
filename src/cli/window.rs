//! `window`: opening the window.

use std::path::{Path, PathBuf};

use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::exam::Paper;
use crate::files::FileKind;
use crate::generator::Seed;
use crate::language::{Language, text};

#[derive(Default, clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "POSITION|FILE")]
    position: Option<PathBuf>,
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
        .example(r#"window "gamma(42,3)" --tab symmetry"#)
        .example("window game.quarto")
}

/// Whether `word` is meant as a saved game, and not as a position.
pub(super) fn names_a_game(word: &Path) -> bool {
    word.is_file() || FileKind::for_name(word, &[FileKind::Game]) == Ok(Some(FileKind::Game))
}

#[cfg(feature = "window")]
pub(super) fn run(
    Args { position, tab, rules }: Args,
    seed: Option<Seed>,
    language: Option<Language>,
    paper: Option<Paper>,
) -> Result {
    use super::arguments::bad_position;
    use crate::game::Position;
    use crate::language::Text;
    use crate::notation::Origin;
    use crate::window::{self, Launch, Tab};

    let tab = Tab::ALL.into_iter().find(|known| Some(known.name()) == tab.as_deref());
    let game = position.as_deref().filter(|word| names_a_game(word));
    let origin = match position.as_deref().map(Path::to_string_lossy) {
        None => rules.rules.map(|rules| Origin::Fixed(Position::start(rules))),
        // Only the window knows which u0 it will use, so it checks the position against that.
        Some(word) if game.is_none() => Some(rules.origin(&word).map_err(|error| bad_position(&word, &error))?),
        Some(_) if rules.rules.is_none() && matches!(tab, None | Some(Tab::Board)) => None,
        Some(_) => return Err(text!("start-game-with-options").into()),
    };
    let tab = tab.or((paper.is_some() && position.is_none()).then_some(Tab::Sheet));
    window::run(Launch { seed, origin, tab, language, paper }, game).map_err(|error| Text::from(&error).into())
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Args, _: Option<Seed>, _: Option<Language>, _: Option<Paper>) -> Result {
    Err(text!("command-no-window").into())
}
