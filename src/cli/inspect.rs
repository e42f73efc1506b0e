//! `inspect`: the statistics of the exam's search.

use std::io::Write;

use anyhow::Result;
use serde_json::{Map, Value as Json, json};

use super::arguments::{self, Output};
use super::console::{Console, Status, progress};
use crate::generator::Seed;
use crate::notation::{grouped, parse_number};
use crate::trace::{self, Settings, TableSize, Techniques};

/// Run the exam's search with some of its techniques, and print its statistics
#[derive(clap::Args)]
#[command(after_help = "A node is one evaluation of g, the root included. Out of nodes, the value is null and the \
                        status 1.

Examples:
  quarto-lab inspect 'gamma(1,11)' --with none
  quarto-lab inspect 'gamma(1,9)' --with pruning,memo --table-size 101")]
pub(super) struct Args {
    /// The position
    position: String,
    /// none, or any of pruning,memo,symmetry,ordering
    #[arg(long, value_name = "LIST", default_value_t = Techniques::ALL)]
    with: Techniques,
    /// Give up rather than visit more nodes
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_nodes, value_parser = parse_number)]
    max_nodes: u64,
    /// The memo table's number of slots, a prime
    #[arg(long, value_name = "S", default_value_t = Settings::default().table_size)]
    table_size: TableSize,
    /// Store only the choosing nodes with at least this many empty cells
    #[arg(long, value_name = "CELLS", default_value_t = Settings::default().store_from)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=16))]
    store_from: u8,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(args: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    let Args { position, with: techniques, max_nodes, table_size, store_from, output } = args;
    let position = arguments::position(&position, seed)?;
    let report =
        trace::search(position, Settings { techniques, table_size, store_from, max_nodes }, &mut (), progress())?;
    let given = [("position", position.to_string()), ("with", techniques.to_string())];
    let figures: Map<_, _> =
        given.map(|(name, text)| (name.to_owned(), json!(text))).into_iter().chain(report.figures()).collect();
    if output.is_json() {
        writeln!(console, "{}", Json::Object(figures))?;
    } else {
        for (name, figure) in figures.iter().filter(|(name, figure)| !figure.is_null() || *name == "value") {
            writeln!(console, "{name}\t{}", plain(figure))?;
        }
    }
    if let Some(estimate) = report.estimate {
        let budget = grouped(max_nodes);
        console.note(format_args!(
            "stopped after {budget} nodes, of an estimated {estimate:.1e}: raise --max-nodes to go on"
        ))?;
    }
    Ok(Status::yes_if(report.value.is_some()))
}

fn plain(figure: &Json) -> String {
    match figure {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        _ => figure.to_string(),
    }
}
