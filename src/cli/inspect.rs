//! `inspect`: the statistics of the exam's search.

use std::io::Write;

use serde_json::{Map, Value as Json, json};

use super::arguments::{Output, number, number_in, parsed};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::trace::{self, Audit, Foresight, Settings, TableSize, Techniques};

#[derive(clap::Args)]
pub(super) struct Args {
    position: String,
    #[arg(long, value_name = "LIST", default_value_t = Techniques::ALL, value_parser = parsed::<Techniques>)]
    with: Techniques,
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_nodes, value_parser = number)]
    max_nodes: u64,
    #[arg(long, value_name = "S", default_value_t = Settings::default().table_size)]
    #[arg(value_parser = parsed::<TableSize>)]
    table_size: TableSize,
    #[arg(long, value_name = "CELLS", default_value_t = Settings::default().store_from)]
    #[arg(value_parser = number_in::<u8, 0, 16>)]
    store_from: u8,
    #[arg(long, value_name = "ORDER", value_parser = parsed::<Foresight>)]
    order: Option<Foresight>,
    #[arg(long)]
    bounds_as_values: bool,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-inspect"))
        .argument("with", text!("help-inspect-with"))
        .argument("max_nodes", text!("help-inspect-max-nodes"))
        .argument("table_size", text!("help-inspect-table-size"))
        .argument("store_from", text!("help-inspect-store-from"))
        .argument("order", text!("help-inspect-order"))
        .argument("bounds_as_values", text!("help-inspect-bounds-as-values"))
        .note(text!("help-inspect-note"))
        .example("inspect 'gamma(1,11)' --with none")
        .example("inspect 'gamma(1,9)' --with pruning,memo --table-size 101")
        .example("inspect 29b4/.7a./.6c0/5e.d --with pruning,memo --store-from 2 --bounds-as-values")
}

pub(super) fn run(args: Args, seed: Seed, console: &mut Console) -> Result {
    let Args { position, with: techniques, max_nodes, table_size, store_from, order, bounds_as_values, rules, output } =
        args;
    let position = rules.argument(&position, seed)?;
    let settings = Settings { techniques, table_size, store_from, max_nodes, foresight: order, bounds_as_values };
    let report = trace::search(position, settings, &mut (), progress())?;
    console.conclude(Status::yes_if(report.value.is_some()));
    let mut figures = Map::new();
    figures.insert("position".to_owned(), json!(rules.printed(position).to_string()));
    figures.insert("with".to_owned(), json!(techniques.to_string()));
    figures.extend(order.map(|order| ("order".to_owned(), json!(order.keyword()))));
    figures.extend(report.figures());
    if let Some(Audit { false_hits, first_false_hit, mistake }) = report.audit {
        let first = first_false_hit
            .map(|hit| json!({ "position": rules.printed(hit.position).to_string(), "value": hit.value }));
        figures.insert("right_value".to_owned(), json!(mistake.map(|mistake| mistake.right_value).or(report.value)));
        figures.insert("false_hits".to_owned(), json!(false_hits));
        figures.insert("first_false_hit".to_owned(), json!(first));
    }
    if output.is_json() {
        writeln!(console, "{}", Json::Object(figures))?;
    } else {
        for (name, figure) in figures.iter().filter(|(name, figure)| !figure.is_null() || *name != "estimated_nodes") {
            writeln!(console, "{name}\t{}", plain(figure))?;
        }
    }
    if let Some(estimate) = report.estimate {
        console.note(&text!("inspect-stopped", nodes = max_nodes, estimate = scientific(estimate)));
    } else if report.value.is_none() {
        console.note(&text!("inspect-order-stopped"));
    }
    Ok(())
}

fn plain(figure: &Json) -> String {
    match figure {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        Json::Object(fields) => fields.values().map(plain).collect::<Vec<_>>().join(" "),
        _ => figure.to_string(),
    }
}

/// To two figures, as in 1.2e9.
fn scientific(amount: f64) -> Text {
    let written = format!("{amount:.1e}");
    let parts: Vec<&str> = written.split(['.', 'e']).collect();
    match parts[..] {
        [units, tenths, exponent] => text!("inspect-estimate", units = units, tenths = tenths, exponent = exponent),
        _ => written.as_str().into(),
    }
}
