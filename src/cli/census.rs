//! `census`: positions and classes by number of pieces.

use std::io::Write;

use serde_json::{Map, Value as Json, json};

use super::arguments::{Output, parsed};
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use crate::analysis::{CensusRow, census};
use crate::game::PieceCount;
use crate::language::text;
use crate::solver::Solver;
use crate::solver::book::MAX_PIECES;

const COLUMNS: [&str; 7] = ["pieces", "positions", "classes", "won", "loss", "draw", "win"];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(long, value_name = "D", default_value_t = MAX_PIECES, value_parser = parsed::<PieceCount>)]
    solve_to: PieceCount,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-census"))
        .argument("solve_to", text!("help-census-solve-to", most = MAX_PIECES.get()))
        .note(text!("help-census-note"))
        .example("census --solve-to 4")
}

pub(super) fn run(Args { solve_to, output }: Args, console: &mut Console) -> Result {
    if solve_to > MAX_PIECES {
        return Err(text!("census-beyond-book", most = MAX_PIECES.get()).into());
    }
    let rows = census(&Solver::new(), solve_to, progress())?;
    if !output.is_json() {
        writeln!(console, "{}", COLUMNS.join("\t"))?;
    }
    for numbers in rows.into_iter().map(numbers) {
        if output.is_json() {
            let entry = |(column, name): (usize, &str)| (name.to_owned(), json!(numbers.get(column)));
            let object: Map<_, _> = COLUMNS.into_iter().enumerate().map(entry).collect();
            writeln!(console, "{}", Json::Object(object))?;
        } else {
            let columns: Vec<String> = numbers.iter().map(u64::to_string).collect();
            writeln!(console, "{}", columns.join("\t"))?;
        }
    }
    Ok(())
}

/// As many of the columns as the row has.
fn numbers(CensusRow { pieces, count, outcomes }: CensusRow) -> Vec<u64> {
    let mut numbers = vec![pieces.get().into(), count.positions, count.classes];
    if let Some(outcomes) = outcomes {
        numbers.push(outcomes.won);
        numbers.extend(outcomes.by_value);
    }
    numbers
}
