//! `normal`: the normal form of each position.

use std::io::Write;

use super::arguments::Output;
use super::batch::Input;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::generator::Seed;
use crate::language::text;
use crate::symmetry::normal_form;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-normal"))
        .example("normal .3c7/0.../..../.4.d")
        .example("normal --file positions.txt --format json")
}

pub(super) fn run(Args { input, rules, output }: Args, seed: Seed, console: &mut Console) -> Result {
    input.answer_each(seed, rules, console, |position, out| {
        let form = normal_form(position);
        let normal = rules.printed(form.position);
        let h = form.code();
        let size = form.class_size();
        if output.is_json() {
            let s = position.board().code();
            let position = rules.printed(position);
            writeln!(out, r#"{{"position":"{position}","s":"{s}","normal":"{normal}","h":"{h}","class_size":{size}}}"#)
        } else {
            writeln!(out, "{normal}\t{h}\t{size}")
        }
    })
}
