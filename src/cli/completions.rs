//! `completions`: a script for a shell.

use std::io::Write;

use super::console::Console;
use super::failure::Result;
use super::help::Help;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-completions"))
        .argument("shell", text!("help-completions-shell"))
        .example("completions bash > ~/.local/share/bash-completion/completions/quarto-lab")
}

pub(super) fn run(Args { shell }: Args, mut program: clap::Command, console: &mut Console) -> Result {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    Ok(console.write_all(&script)?)
}
