//! `deal`: a u0 for each name.

use std::io::Write;

use serde_json::json;

use super::arguments::Output;
use super::console::Console;
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::Class;
use crate::exam::Paper;
use crate::files::FileKind;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "NAMES", default_value = "-")]
    names: FileName,
    #[arg(long, value_name = "FILE")]
    output: Option<FileName>,
    #[command(flatten)]
    layout: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-deal"))
        .argument("names", text!("help-deal-names"))
        .argument("output", text!("help-deal-output"))
        .note(text!("help-deal-note"))
        .example("deal names.txt --output class.xlsx")
}

pub(super) fn run(Args { names, output, layout }: Args, paper: &Paper, console: &mut Console) -> Result {
    let kind = output.as_ref().map(|output| output.promise(&Class::TABLE_KINDS)).transpose()?.flatten();
    if names.is_keyboard() {
        console.note(&text!("deal-type-names"));
    }
    let mut listed = Class::to_deal(names.open()?, paper).map_err(|error| names.cannot_read(&error))?;
    if let Some(output @ FileName::Path(path)) = &output {
        listed.inherit(&Class::dealt_in(path, paper).map_err(|loss| output.cannot_write(loss))?);
    }
    let class = listed.clone().dealt();
    for (before, after) in listed.students.iter().zip(&class.students) {
        if !before.u0.is_empty() && before.u0 != after.u0 {
            console.note(&text!("deal-replaced", name = after.name.as_str(), old = before.u0.as_str()));
        }
    }
    if let Some(output) = &output {
        let language = console.language();
        output.save(console, |out| class.write_table(kind.unwrap_or(FileKind::Csv), language, out))?;
    }
    if matches!(output, Some(FileName::Standard)) {
        return Ok(());
    }
    for student in &class.students {
        if layout.is_json() {
            writeln!(console, "{}", json!({ "name": student.name, "u0": student.seed() }))?;
        } else {
            writeln!(console, "{}\t{}", student.name, student.seed().unwrap_or_default())?;
        }
    }
    Ok(())
}
