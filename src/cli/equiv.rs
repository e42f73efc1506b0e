//! `equiv`: whether two positions are equivalent, or which γ(n, d) are.

use std::io::Write;

use anyhow::{Result, bail};
use serde_json::json;

use super::arguments::{self, Output};
use super::console::{Console, Status, progress};
use super::positions::write_json;
use crate::analysis::{Class, Match};
use crate::exam::Task;
use crate::game::{PieceCount, Position};
use crate::generator::{Seed, Span};
use crate::notation::parse_number;
use crate::symmetry::{Symmetry, equivalence};

/// Tell whether two positions are equivalent, or list the n whose gamma(n,D) is equivalent to gamma(M,D)
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "quarto-lab equiv [OPTIONS] <A> <B>\n       quarto-lab equiv [OPTIONS] --d <D> --n <RANGE> [--to \
                      <M>]",
    after_help = "In the tables, entry c is where cell c goes, and entry p is what piece p becomes.

Examples:
  quarto-lab equiv 'gamma(42,3)' 'gamma(1192,3)'
  quarto-lab equiv --d 3 --n 0..10000"
)]
pub(super) struct Args {
    /// The first position
    #[arg(requires = "b", conflicts_with_all = ["d", "n", "to"])]
    a: Option<String>,
    /// The second position
    b: Option<String>,
    /// The number of pieces, from 0 to 16
    #[arg(long, requires = "n")]
    d: Option<PieceCount>,
    /// One n, or FIRST..LAST with both ends included
    #[arg(long, value_name = "RANGE", requires = "d")]
    n: Option<Span>,
    /// The n to compare with
    #[arg(long, value_name = "M", default_value_t = Task::REFERENCE_N, value_parser = parse_number)]
    to: u64,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(args: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    match args {
        Args { a: Some(a), b: Some(b), output, .. } => {
            compare(arguments::position(&a, seed)?, arguments::position(&b, seed)?, output, console)
        }
        Args { d: Some(d), n: Some(span), to, output, .. } => {
            scan(&Class::of(seed.gamma(to, d)), seed, span, output, console)
        }
        _ => bail!("equiv takes two positions, or --d and --n"),
    }
}

fn compare(a: Position, b: Position, output: Output, console: &mut Console) -> Result<Status> {
    let verdict = equivalence(a, b);
    let spaced = |table: [u8; 16]| table.map(|entry| entry.to_string()).join(" ");
    let text = match (verdict, output.is_json()) {
        (Ok(Symmetry { rho, pi }), false) => {
            format!("equivalent\nrho\t{rho}\t{}\npi\t{pi}\t{}", spaced(rho.table()), spaced(pi.table()))
        }
        (Ok(Symmetry { rho, pi }), true) => json!({
            "equivalent": true,
            "rho": rho.table(),
            "pi": pi.table(),
            "rho_name": rho.to_string(),
            "pi_name": pi.to_string(),
        })
        .to_string(),
        (Err(reason), false) => format!("not equivalent\n{reason}"),
        (Err(reason), true) => json!({ "equivalent": false, "reason": reason.to_string() }).to_string(),
    };
    writeln!(console, "{text}")?;
    Ok(Status::yes_if(verdict.is_ok()))
}

fn scan(class: &Class, seed: Seed, span: Span, output: Output, console: &mut Console) -> Result<Status> {
    let mut count = 0_u64;
    for batch in class.scan(seed, span, progress()) {
        for Match { n, board } in batch? {
            count += 1;
            if output.is_json() { write_json(n, board, console) } else { writeln!(console, "{n}") }?;
        }
        console.flush()?;
    }
    console.note(format_args!("{count} equivalent"))?;
    Ok(Status::Done)
}
