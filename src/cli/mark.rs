//! `mark`: a grade for each student of a class.

use std::io::{self, Write};

use serde_json::json;

use super::arguments::{Output, check_replacing};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::{Grades, Intake, Remark, Report};
use crate::exam::Paper;
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::solver::Solver;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<FileName>,
    #[arg(long, value_name = "FILE")]
    output: Option<FileName>,
    #[command(flatten)]
    layout: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-mark"))
        .argument("paths", text!("help-mark-paths"))
        .argument("output", text!("help-mark-output"))
        .note(text!("help-mark-note"))
        .example("mark class.xlsx --output grades.xlsx")
        .example("mark answers/ --output feedback.html")
}

pub(super) fn run(Args { paths, output, layout }: Args, paper: &Paper, console: &mut Console) -> Result {
    let kind = output.as_ref().map(|output| output.promise(&Report::KINDS)).transpose()?.flatten();
    if let Some(output) = output.as_ref().filter(|output| paths.iter().any(|path| path.is_same_file(output))) {
        return Err(output.cannot_write(text!("mark-output-is-input")).into());
    }
    output.iter().try_for_each(|output| check_replacing(output, paper))?;
    let Intake { class, remarks, refused } = read(&paths, paper);
    let grades = Grades::new(&class, &Solver::new(), progress())?;
    let is_whole = refused.is_empty() && grades.scripts().iter().all(|script| script.marks().is_some());
    let on_files = [refused, remarks].concat();
    let all_remarks: Vec<Remark> = on_files.iter().cloned().chain(grades.remarks()).collect();
    console.conclude(if is_whole { Status::yes_if(all_remarks.is_empty()) } else { Status::Failed });
    all_remarks.iter().for_each(|remark| console.note(&Text::from(remark)));
    if class.students.is_empty() {
        return Err(text!("class-no-students").into());
    }
    if let Some(output) = &output {
        let report = Report { grades: &grades, remarks: &on_files };
        let language = console.language();
        output.save(console, |out| report.write(kind.unwrap_or(FileKind::Csv), language, out))?;
    }
    if !matches!(output, Some(FileName::Standard)) {
        print(&grades, layout, console)?;
    }
    Ok(())
}

fn read(paths: &[FileName], paper: &Paper) -> Intake {
    let mut intake = Intake::under(paper);
    for path in paths {
        let (name, added) = match path {
            FileName::Standard => ("-".into(), intake.add_file("-", io::stdin())),
            FileName::Path(path) => (path.to_string_lossy(), intake.add_path(path)),
        };
        if let Err(error) = added {
            intake.refuse(&name, &error);
        }
    }
    intake
}

fn print(grades: &Grades, layout: Output, console: &mut Console) -> io::Result<()> {
    for script in grades.scripts() {
        let name = &script.student.name;
        let (Some(u0), Some(right), Some(grade)) = (script.student.seed(), script.right(), script.grade()) else {
            continue;
        };
        if layout.is_json() {
            writeln!(console, "{}", json!({ "name": name, "u0": u0, "right": right, "grade": grade }))?;
        } else {
            writeln!(console, "{name}\t{u0}\t{right}\t{grade:.2}")?;
        }
    }
    Ok(())
}
