//! `moves`: every move of one position.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::arguments::{self, Engine, Output};
use super::console::{Console, Status, progress};
use crate::analysis::{Analysis, RatedMove};
use crate::game::Outcome;
use crate::generator::Seed;

/// Print each legal move with its value and distance, the best first
#[derive(clap::Args)]
#[command(after_help = "A move is a piece to give or a cell to place on, as a hex digit. Its value is for the player \
                        who makes it.

Examples:
  quarto-lab moves .3c7/0.../..../.4.d
  quarto-lab moves .3c7/0.../..../.4.d:9")]
pub(super) struct Args {
    /// The position
    position: String,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { position, engine, output }: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    let analysis = Analysis::new(&engine.solver(), arguments::position(&position, seed)?, progress())?;
    for RatedMove { play, outcome: Outcome { value, distance } } in analysis.moves {
        if output.is_json() {
            writeln!(console, "{}", json!({ "move": play.hex(), "value": value, "distance": distance }))?;
        } else {
            writeln!(console, "{}\t{value}\t{distance}", play.hex())?;
        }
    }
    Ok(Status::Done)
}
