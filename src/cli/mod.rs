//! The command line: one file a command.

mod arguments;
mod batch;
mod book;
mod census;
mod check;
mod console;
mod equiv;
mod inspect;
mod moves;
mod normal;
mod positions;
mod sheet;
mod solve;
mod window;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::generator::Seed;
use console::{Console, Status};

/// Solve, explore and learn the game of Quarto. With no command, opens the window.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 110,
    after_help = "\
A position lists the cells from C(15) to C(0): a hex digit for a piece, '.' for an empty cell, '/' between rows,
and ':' with a digit for a piece in hand. gamma(n,length) is one of the exam's positions.

Examples:
  quarto-lab sheet 75
  quarto-lab solve --distance .3c7/0.../..../.4.d
  quarto-lab moves 'gamma(0,6):9'

Exit status: 0 done, 1 the answer is no, 2 bad input or a failure."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The exam's u0, from 1 to 4294967290 [default: 75]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, display_order = 100)]
    u0: Option<Seed>,
    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Window(window::Args),
    Sheet(sheet::Args),
    Check(check::Args),
    Positions(positions::Args),
    Solve(solve::Args),
    Moves(moves::Args),
    Normal(normal::Args),
    Equiv(equiv::Args),
    Inspect(inspect::Args),
    Census(census::Args),
    Book(book::Args),
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Example:\n  quarto-lab completions bash > ~/.local/share/bash-completion/completions/quarto-lab"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the program on its own arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse_from(arguments::protect_positions(std::env::args_os()));
    console::exit_code(run(cli))
}

fn run(Cli { command, u0, threads }: Cli) -> Result<Status> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    let command = match command.unwrap_or_else(|| Command::Window(window::Args::default())) {
        Command::Window(args) => return window::run(args, u0, pool),
        command => command,
    };
    pool.use_current_thread().build_global()?;
    let (seed, console) = (u0.unwrap_or_default(), &mut Console::open()?);
    let status = match command {
        Command::Window(_) => unreachable!("the window has been opened above"),
        Command::Sheet(args) => sheet::run(args, seed, console),
        Command::Check(args) => check::run(args, console),
        Command::Positions(args) => positions::run(args, seed, console),
        Command::Solve(args) => solve::run(args, seed, console),
        Command::Moves(args) => moves::run(args, seed, console),
        Command::Normal(args) => normal::run(args, seed, console),
        Command::Equiv(args) => equiv::run(args, seed, console),
        Command::Inspect(args) => inspect::run(args, seed, console),
        Command::Census(args) => census::run(args, console),
        Command::Book(args) => book::run(args, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
            io::Write::write_all(console, &script).map(|()| Status::Done).map_err(Into::into)
        }
    };
    io::Write::flush(console)?;
    status
}
