//! `normal`: the normal form of each position.

use std::io::Write;

use anyhow::Result;

use super::arguments::Output;
use super::batch::Input;
use super::console::{Console, Status};
use crate::generator::Seed;
use crate::symmetry::normal_form;

/// Print each position's normal form, its code h, and the size of its class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  quarto-lab normal .3c7/0.../..../.4.d
  quarto-lab normal --file positions.txt --format json")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { input, output }: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    input.answer_each(seed, console, |position, out| {
        let form = normal_form(position);
        let (normal, h, size) = (form.position, form.code(), form.class_size());
        if output.is_json() {
            let s = position.board().code();
            writeln!(out, r#"{{"position":"{position}","s":"{s}","normal":"{normal}","h":"{h}","class_size":{size}}}"#)
        } else {
            writeln!(out, "{normal}\t{h}\t{size}")
        }
    })
}
