//! `solve`: the value of each position.

use std::io::Write;

use super::arguments::{Engine, Output};
use super::bar::progress;
use super::batch::Input;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::game::Outcome;
use crate::generator::Seed;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long)]
    distance: bool,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-solve"))
        .argument("distance", text!("help-solve-distance"))
        .example("solve --distance a7../f.d./.3../.0..")
        .example("solve 'gamma(42,3):9' --u0 2027")
        .example("solve --rules squares a7../f.d./.3../.0..")
        .example("positions --d 9 --n 0..100 --unwon | quarto-lab solve")
}

pub(super) fn run(Args { input, distance, engine, rules, output }: Args, seed: Seed, console: &mut Console) -> Result {
    let solver = engine.solver();
    input.answer_each(seed, rules, console, |position, out| {
        let printed = rules.printed(position);
        if output.is_json() {
            let Outcome { value, distance } = solver.try_outcome(position, progress())?;
            return writeln!(out, r#"{{"position":"{printed}","value":{value},"distance":{distance}}}"#);
        }
        out.extend_from_slice(&printed.ascii());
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
