//! `deal`: a u0 for each name.

use std::collections::HashSet;
use std::io::Write;

use serde_json::json;

use super::arguments::{Destination, Output};
use super::console::Console;
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::Class;
use crate::exam::Paper;
use crate::files::{Date, FileKind};
use crate::generator::Seed;
use crate::language::text;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "NAMES", default_value = "-")]
    names: FileName,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    layout: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-deal"))
        .argument("names", text!("help-deal-names"))
        .argument("output", text!("help-deal-output"))
        .argument("force", text!("help-force"))
        .note(text!("help-deal-note"))
        .example("deal names.txt --output class.xlsx")
}

pub(super) fn run(Args { names, destination, layout }: Args, paper: &Paper, console: &mut Console) -> Result {
    let output = &destination.output;
    let kind = output.as_ref().map(|output| output.promise(&Class::TABLE_KINDS)).transpose()?.flatten();
    if names.is_keyboard() {
        console.note(&text!("deal-type-names"));
    }
    let contents = names.contents()?;
    let mut class = Class::under(paper);
    if let Some(output) = output {
        destination.guard(output, |path| class.add_table_to_replace(path))?;
    }
    class.add_list(&names.name(), Date::now(), &contents).map_err(|cause| names.cannot_read(cause))?;
    class.set_aside.iter().chain(&class.remarks).for_each(|remark| console.note(&remark.into()));
    // Whoever has answers sat the exam with the u0 that they have.
    let mut taken = HashSet::from([Seed::EXAMPLE]);
    taken.extend(
        class.students.iter().filter(|student| !student.answers.is_empty()).filter_map(|student| student.seed()),
    );
    for student in class.students.iter_mut().filter(|student| !student.u0.is_empty() && student.answers.is_empty()) {
        if !student.seed().is_some_and(|seed| taken.insert(seed)) {
            let old = std::mem::take(&mut student.u0);
            console.note(&text!("deal-replaced", name = student.name.as_str(), old = old));
        }
    }
    let class = class.dealt();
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
            writeln!(console, "{}\t{}", student.name, student.u0)?;
        }
    }
    Ok(())
}
