//! `puzzles`: positions with exactly one winning move.

use std::io::Write;

use serde_json::json;

use super::arguments::{Output, number_in, parsed};
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::analysis::{Puzzle, PuzzleLength};
use crate::game::Digit;
use crate::generator::Seed;
use crate::language::text;
use crate::solver::Solver;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(long, value_name = "K", default_value = "3", value_parser = parsed::<PuzzleLength>)]
    distance: PuzzleLength,
    #[arg(long, value_name = "N", default_value = "1", value_parser = number_in::<usize, 0, 100_000>)]
    count: usize,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-puzzles"))
        .argument("distance", text!("help-puzzles-distance"))
        .argument("count", text!("help-puzzles-count"))
        .note(text!("help-puzzles-note"))
        .example("puzzles --distance 5 --count 20")
        .example("puzzles --distance 9 --u0 2027")
}

pub(super) fn run(Args { distance, count, rules, output }: Args, seed: Seed, console: &mut Console) -> Result {
    let puzzles = Puzzle::find(&Solver::new(), distance, rules.or_classic(), count, seed.into(), progress())?;
    for Puzzle { position, solution, length } in puzzles {
        let position = rules.printed(position).to_string();
        let play = solution.hex();
        let distance = length.placements();
        if output.is_json() {
            writeln!(console, "{}", json!({ "position": position, "move": play, "distance": distance }))?;
        } else {
            writeln!(console, "{position}\t{play}\t{distance}")?;
        }
    }
    Ok(())
}
