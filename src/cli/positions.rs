//! `positions`: the exam's γ(n, d).

use std::io::{self, Write};

use super::arguments::{Output, parsed};
use super::bar::progress;
use super::console::Console;
use super::failure::Result;
use super::help::Help;
use super::rules::RulesOption;
use crate::game::{Board, PieceCount, Position, Rules};
use crate::generator::{Seed, Span};
use crate::language::text;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(long, value_parser = parsed::<PieceCount>)]
    d: PieceCount,
    #[arg(long, value_name = "RANGE", value_parser = parsed::<Span>)]
    n: Span,
    #[arg(long)]
    unwon: bool,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-positions"))
        .argument("unwon", text!("help-positions-unwon"))
        .example("positions --d 6 --n 0")
        .example("positions --d 10 --n 0..100000 --unwon --u0 2027")
}

pub(super) fn run(Args { d, n: span, unwon, rules, output }: Args, seed: Seed, console: &mut Console) -> Result {
    progress().plan(span.count());
    for part in span.chunks(4096) {
        for (n, deal) in seed.deals(part) {
            let board = deal.board(d);
            if unwon && board.under(rules.or_classic()).is_won() {
                continue;
            }
            if output.is_json() {
                write_json(n, board, console)?;
            } else {
                console.write_all(&Position::from(board).ascii())?;
                console.write_all(b"\n")?;
            }
        }
        progress().advance(part.count())?;
    }
    Ok(())
}

/// Any other rules than the classic come from `--rules`, so they are not printed.
pub(super) fn write_json(n: u64, board: Board, console: &mut Console) -> io::Result<()> {
    let board = board.under(Rules::Classic);
    writeln!(console, r#"{{"n":{n},"position":"{board}"}}"#)
}
