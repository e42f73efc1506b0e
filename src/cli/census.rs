//! `census`: positions and classes by number of pieces.

use std::io::Write;

use serde_json::{Map, Value as Json, json};

use super::arguments::{Output, parsed};
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::analysis::{CensusRow, census};
use crate::game::{PieceCount, Rules};
use crate::language::text;
use crate::solver::Solver;
use crate::solver::book::max_pieces;

const COLUMNS: [&str; 7] = ["pieces", "positions", "classes", "won", "loss", "draw", "win"];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(long, value_name = "D", value_parser = parsed::<PieceCount>)]
    solve_to: Option<PieceCount>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    let [classic, squares] = Rules::ALL.map(|rules| max_pieces(rules).get());
    Help::new(text!("help-census"))
        .argument("solve_to", text!("help-census-solve-to", classic = classic, squares = squares))
        .note(text!("help-census-note"))
        .example("census --solve-to 4")
}

pub(super) fn run(Args { solve_to, rules, output }: Args, console: &mut Console) -> Result {
    let rules = rules.or_classic();
    let most = max_pieces(rules);
    let solve_to = solve_to.unwrap_or(most);
    if solve_to > most {
        return Err(text!("census-beyond-book", most = most.get()).into());
    }
    let rows = census(&Solver::new(), solve_to, rules, progress())?;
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
