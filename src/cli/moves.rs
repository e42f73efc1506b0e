//! `moves`: every move of one position.

use std::io::Write;

use serde_json::json;

use super::arguments::{Engine, Output};
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::analysis::{Analysis, RatedMove};
use crate::game::Outcome;
use crate::generator::Seed;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    position: String,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-moves"))
        .note(text!("help-moves-note"))
        .example("moves .3c7/0.../..../.4.d")
        .example("moves .3c7/0.../..../.4.d:9")
}

pub(super) fn run(Args { position, engine, rules, output }: Args, seed: Seed, console: &mut Console) -> Result {
    let position = rules.argument(&position, seed)?;
    let analysis = Analysis::new(&engine.solver(), position, progress())?;
    for RatedMove { play, outcome: Outcome { value, distance } } in analysis.moves {
        if output.is_json() {
            writeln!(console, "{}", json!({ "move": play.hex(), "value": value, "distance": distance }))?;
        } else {
            writeln!(console, "{}\t{value}\t{distance}", play.hex())?;
        }
    }
    Ok(())
}
