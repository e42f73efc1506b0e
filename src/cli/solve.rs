//! `solve`: the value of each position.

use std::io::Write;

use anyhow::Result;

use super::arguments::{Engine, Output};
use super::batch::Input;
use super::console::{Console, Status, progress};
use crate::game::Outcome;
use crate::generator::Seed;

/// Print each position's value for the player to act: 1, 0 or -1
#[derive(clap::Args)]
#[command(after_help = "Examples:
  quarto-lab solve --distance a7../f.d./.3../.0..
  quarto-lab solve 'gamma(42,3):9' --u0 2027
  quarto-lab positions --d 9 --n 0..100 --unwon | quarto-lab solve")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Also print how many more pieces are placed under best play
    #[arg(long)]
    distance: bool,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { input, distance, engine, output }: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    let solver = engine.solver();
    input.answer_each(seed, console, |position, out| {
        if output.is_json() {
            let Outcome { value, distance } = solver.try_outcome(position, progress())?;
            return writeln!(out, r#"{{"position":"{position}","value":{value},"distance":{distance}}}"#);
        }
        out.extend_from_slice(&position.ascii());
        out.push(b'\t');
        if distance {
            let Outcome { value, distance } = solver.try_outcome(position, progress())?;
            return writeln!(out, "{value}\t{distance}");
        }
        out.extend_from_slice(solver.try_value(position, progress())?.as_str().as_bytes());
        out.push(b'\n');
        Ok(())
    })
}
