//! `cases`: tests for a candidate's own functions.

use std::io::Write;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::arguments::{Output, parsed};
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use crate::exam::{Case, Dialect, Function};
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long = "for", value_enum, value_name = "LANGUAGE", default_value = "python", ignore_case = true)]
    dialect: Dialect,
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = parsed::<Function>)]
    function: Vec<Function>,
    #[command(flatten)]
    output: Output,
}

impl ValueEnum for Dialect {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name().to_lowercase()))
    }
}

pub(super) fn help() -> Help {
    Help::new(text!("help-cases"))
        .argument("dialect", text!("help-cases-for"))
        .argument("function", text!("help-cases-function"))
        .example("cases --for python >> quarto.py")
        .example("cases --for ocaml --function won,g")
}

pub(super) fn run(Args { dialect, function, output }: Args, console: &mut Console) -> Result {
    let is_asked = |one: &Function| function.is_empty() || function.contains(one);
    let functions: Vec<Function> = Function::TESTED.into_iter().filter(is_asked).collect();
    let language = console.language();
    if output.is_json() {
        for case in functions.into_iter().flat_map(Case::all) {
            writeln!(console, "{}", case.json(language))?;
        }
    } else {
        write!(console, "{}", dialect.test_file(&functions, language))?;
    }
    Ok(())
}
