//! `sheet`: the exam's answers.

use std::io::{self, IsTerminal};

use super::arguments::{Destination, parsed};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::{Class, Remark};
use crate::exam::Paper;
use crate::exam::export::{Format, Handout};
use crate::files::{Date, FileKind};
use crate::generator::{BadSeed, Seed};
use crate::language::{Text, text};
use crate::notation::{SeedRange, parse_seed_words};
use crate::solver::Solver;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(value_name = "U0")]
    seeds: Vec<String>,
    #[arg(long, value_parser = parsed::<Format>)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
    #[arg(long, value_name = "TABLE", conflicts_with = "seeds")]
    class: Option<FileName>,
    #[arg(long, requires = "class", conflicts_with = "seeds")]
    blank: bool,
    #[arg(long, requires = "class", conflicts_with_all = ["seeds", "blank"])]
    overview: bool,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-sheet"))
        .argument("seeds", text!("help-sheet-seeds"))
        .argument("format", text!("help-sheet-format"))
        .argument("output", text!("help-sheet-output"))
        .argument("force", text!("help-force"))
        .argument("class", text!("help-sheet-class"))
        .argument("blank", text!("help-sheet-blank"))
        .argument("overview", text!("help-sheet-overview"))
        .example("sheet 75")
        .example("sheet 1..200 --format csv")
        .example("sheet 75 2027 --output key.html")
        .example("sheet --class class.xlsx --blank --output forms.html")
}

pub(super) fn run(args: Args, u0: Option<Seed>, paper: &Paper, console: &mut Console) -> Result {
    let Args { seeds, format, destination, class, blank, overview } = args;
    let ranges = if seeds.is_empty() { vec![u0.unwrap_or_default().into()] } else { listed(&seeds)? };
    let output = destination.output.clone().unwrap_or(FileName::Standard);
    let format = format_for(&output, format)?.unwrap_or(if overview { Format::Html } else { Format::Text });
    if format == Format::Workbook && matches!(output, FileName::Standard) && io::stdout().is_terminal() {
        return Err(text!("table-to-terminal").into());
    }
    if class.as_ref().is_some_and(|table| table.is_same_file(&output)) {
        return Err(output.cannot_write(text!("class-output-is-table")).into());
    }
    destination.check_replacing(&output, paper)?;
    if let Some(table) = class {
        let handout = match (blank, overview) {
            (true, _) => Handout::Forms,
            (_, true) => Handout::Overview,
            _ => Handout::Keys,
        };
        return print_class(&table, paper, handout, format, &output, console);
    }
    // Typed as `--u0 2 027`, one u0 would silently become another.
    if let Some(u0) = u0.filter(|&u0| ranges != [u0.into()]) {
        console.note(&text!("sheet-u0-unused", u0 = Text::verbatim(u0)));
    }
    let language = console.language();
    output.save(console, |out| format.write_key(paper, &ranges, language, &Solver::new(), progress(), out))
}

fn print_class(
    table: &FileName,
    paper: &Paper,
    handout: Handout,
    format: Format,
    output: &FileName,
    console: &mut Console,
) -> Result {
    let contents = table.contents()?;
    let mut class = Class::under(paper);
    let admitted = contents.text().and_then(|text| paper.admit(text));
    admitted.and_then(|()| class.add_list("", Date::now(), &contents)).map_err(|cause| table.cannot_read(cause))?;
    for student in class.students.iter().filter(|student| student.seed().is_none()) {
        console.conclude(Status::Failed);
        console.note(&Text::from(&Remark::new(&student.name, text!("class-not-printed"))));
    }
    let language = console.language();
    output.save(console, |out| class.print(handout, format, language, &Solver::new(), progress(), out))
}

fn listed(words: &[String]) -> Result<Vec<SeedRange>> {
    let ranges = parse_seed_words(words).map_err(|error| Text::from(&error))?;
    if ranges.is_empty() {
        return Err(Text::from(BadSeed).into());
    }
    Ok(ranges)
}

/// The format that was `asked` for or that the name promises, unless they disagree.
fn format_for(output: &FileName, asked: Option<Format>) -> Result<Option<Format>> {
    let kind = output.promise(&Format::ALL.map(FileKind::from))?;
    let promised = Format::ALL.into_iter().find(|&format| Some(FileKind::from(format)) == kind);
    match (asked, promised) {
        // Every format is text, so a .txt may hold any.
        (Some(asked), Some(promised)) if asked != promised && promised != Format::Text => {
            let cause = text!(
                "sheet-format-contradicts-name",
                asked = asked.name().to_lowercase(),
                promised = promised.name(),
                extension = FileKind::from(asked).extension(),
            );
            Err(output.cannot_write(cause).into())
        }
        _ => Ok(asked.or(promised)),
    }
}
