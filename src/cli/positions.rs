//! `positions`: the exam's γ(n, d).

use std::io::{self, Write};

use anyhow::Result;

use super::arguments::Output;
use super::console::{Console, Status, progress};
use crate::game::{Board, PieceCount, Position};
use crate::generator::{Seed, Span};

/// Print the exam's position gamma(n,D) for each n
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  quarto-lab positions --d 6 --n 0
  quarto-lab positions --d 10 --n 0..100000 --unwon --u0 2027"
)]
pub(super) struct Args {
    /// The number of pieces, from 0 to 16
    #[arg(long)]
    d: PieceCount,
    /// One n, or FIRST..LAST with both ends included
    #[arg(long, value_name = "RANGE")]
    n: Span,
    /// Leave out the positions that hold a winning line
    #[arg(long)]
    unwon: bool,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { d, n: span, unwon, output }: Args, seed: Seed, console: &mut Console) -> Result<Status> {
    progress().plan(span.count());
    for part in span.chunks(4096) {
        for (n, board) in
            seed.deals(part).map(|(n, deal)| (n, deal.board(d))).filter(|(_, board)| !(unwon && board.is_won()))
        {
            if output.is_json() {
                write_json(n, board, console)?;
            } else {
                console.write_all(&Position::from(board).ascii())?;
                console.write_all(b"\n")?;
            }
        }
        progress().advance(part.count())?;
    }
    Ok(Status::Done)
}

pub(super) fn write_json(n: u64, board: Board, console: &mut Console) -> io::Result<()> {
    writeln!(console, r#"{{"n":{n},"position":"{board}"}}"#)
}
