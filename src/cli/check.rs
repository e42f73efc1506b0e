//! `check`: marking a candidate's answers.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use super::arguments::Output;
use super::console::{Console, Status, progress};
use crate::exam::{Mark, Marks, Reading, Sheet};
use crate::files;
use crate::generator::Seed;
use crate::language::Text;
use crate::solver::Solver;

/// Mark a file of answers, and name the classic slips that fit the wrong ones
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "The status is 0 only if all 33 answers are there and right.

Example:
  quarto-lab check 75 answers.txt --reveal"
)]
pub(super) struct Args {
    /// The candidate's u0
    #[arg(value_name = "U0")]
    seed: Seed,
    /// A line like '7a (12, 34, 56)' for each answer
    file: PathBuf,
    /// Show the right answer where it was not given
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { seed, file, reveal, output }: Args, console: &mut Console) -> Result<Status> {
    let text = files::read_text(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let Reading { submission, notes, .. } = Reading::new(&text, seed);
    for note in &notes {
        console.note(Text::from(note))?;
    }
    let solver = Solver::new();
    let sheet = Sheet::new(seed, &solver, progress())?;
    let marks = Marks::new(&sheet, &submission, &solver, progress())?;
    for (part, answer) in sheet.answers() {
        let mark = marks.of(part);
        let remark = mark.remark().map(|remark| remark.to_string());
        if output.is_json() {
            let slips: Vec<String> = mark.slips().iter().map(|slip| slip.description().to_string()).collect();
            let (question, answer) = (part.to_string(), reveal.then_some(answer));
            let row = json!({
                "question": question,
                "mark": mark.word(),
                "remark": remark,
                "slips": slips,
                "answer": answer,
            });
            writeln!(console, "{row}")?;
        } else {
            let revealed = (reveal && *mark != Mark::Right).then(|| format!("the answer is {answer}"));
            let columns = [Some(part.to_string()), Some(mark.word().to_owned()), remark, revealed];
            writeln!(console, "{}", columns.into_iter().flatten().collect::<Vec<_>>().join("\t"))?;
        }
    }
    console.note(&marks)?;
    Ok(Status::yes_if(marks.all_right()))
}
