//! `solution`: a worked solution to the exam.

use std::io::Write;

use super::console::Console;
use super::failure::Result;
use super::help::Help;
use crate::exam::Dialect;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long = "for", value_enum, value_name = "LANGUAGE", default_value = "python", ignore_case = true)]
    dialect: Dialect,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-solution"))
        .argument("dialect", text!("help-solution-for"))
        .note(text!("help-solution-note"))
        .example("solution --for c > quarto.c")
        .example("solution --for ocaml --lang fr")
}

pub(super) fn run(Args { dialect }: Args, console: &mut Console) -> Result {
    let program = dialect.solution(console.language());
    Ok(write!(console, "{program}")?)
}
