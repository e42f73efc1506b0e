//! `compare`: a program's output for a counting question, set against the working.

use std::io::{self, IsTerminal, Write};

use serde_json::json;

use super::arguments::{Output, parsed};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::exam::{Difference, Listing, Observation, Paper, Part};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::solver::Solver;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(value_name = "U0", value_parser = parsed::<Seed>)]
    seed: Seed,
    #[arg(value_parser = counting_part)]
    part: Part,
    file: FileName,
    #[command(flatten)]
    output: Output,
}

fn counting_part(word: &str) -> std::result::Result<Part, Text> {
    word.parse().ok().filter(|part: &Part| part.question().kind().counts()).ok_or_else(|| text!("compare-bad-part"))
}

pub(super) fn help() -> Help {
    Help::new(text!("help-compare"))
        .argument("seed", text!("help-check-seed"))
        .argument("part", text!("help-compare-part"))
        .argument("file", text!("help-compare-file"))
        .example("compare 75 4b output.txt")
}

pub(super) fn run(Args { seed, part, file, output }: Args, paper: &Paper, console: &mut Console) -> Result {
    let task = paper.task(part);
    let contents = file.contents()?;
    let text = contents.text().map_err(|cause| file.cannot_read(cause))?;
    let listing = Listing::read(text, task).map_err(|error| Text::from(&error))?;
    let comparison = listing.compare(&task.working(seed, &Solver::new(), progress())?);
    console.conclude(Status::yes_if(comparison.differences.is_empty()));
    if io::stdout().is_terminal() && !output.is_json() && !comparison.differences.is_empty() {
        console.note(&text!("compare-columns"));
    }
    for &Difference { n, listed, right } in &comparison.differences {
        let position = seed.gamma(n, task.pieces).to_string();
        let listed = listed.map(Observation::as_str);
        if output.is_json() {
            writeln!(console, "{}", json!({"n": n, "position": position, "listed": listed, "right": right.as_str()}))?;
        } else {
            writeln!(console, "{n}\t{position}\t{}\t{}", listed.unwrap_or("missing"), right.as_str())?;
        }
    }
    console.note(&text!("compare-summary", count = comparison.differences.len()));
    let won_as_win = comparison.first_won_as_win.map(|n| text!("tutor-won-as-win", n = Text::verbatim(n)));
    for note in comparison.shared.iter().chain(&won_as_win).chain(&comparison.notes()) {
        console.note(note);
    }
    Ok(())
}
