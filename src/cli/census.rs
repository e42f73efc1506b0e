//! `census`: positions and classes by number of pieces.

use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::{Map, Value as Json, json};

use super::arguments::Output;
use super::console::{Console, Status, progress};
use crate::analysis::{CensusRow, census};
use crate::game::PieceCount;
use crate::solver::Solver;
use crate::solver::book::MAX_PIECES;

const COLUMNS: [&str; 7] = ["pieces", "positions", "classes", "won", "loss", "draw", "win"];

/// Count the positions and their classes for 0 to 16 pieces, and the outcomes of the early classes
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Outcomes are for the player who chooses next.

Example:
  quarto-lab census --solve-to 4"
)]
pub(super) struct Args {
    /// Give outcomes up to this many pieces, at most 6
    #[arg(long, value_name = "D", default_value_t = MAX_PIECES)]
    solve_to: PieceCount,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { solve_to, output }: Args, console: &mut Console) -> Result<Status> {
    ensure!(solve_to <= MAX_PIECES, "--solve-to goes up to {MAX_PIECES}, as far as the opening book");
    let rows = census(&Solver::new(), solve_to, progress())?;
    if !output.is_json() {
        writeln!(console, "{}", COLUMNS.join("\t"))?;
    }
    for CensusRow { pieces, count, outcomes } in rows {
        let solved = outcomes.into_iter().flat_map(|outcomes| [outcomes.won].into_iter().chain(outcomes.by_value));
        let numbers: Vec<u64> =
            [pieces.get().into(), count.positions, count.classes].into_iter().chain(solved).collect();
        if output.is_json() {
            let row: Map<_, _> =
                COLUMNS.iter().enumerate().map(|(k, &name)| (name.to_owned(), json!(numbers.get(k)))).collect();
            writeln!(console, "{}", Json::Object(row))?;
        } else {
            writeln!(console, "{}", numbers.iter().map(u64::to_string).collect::<Vec<_>>().join("\t"))?;
        }
    }
    Ok(Status::Done)
}
