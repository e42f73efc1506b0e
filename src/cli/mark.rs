//! `mark`: a grade for each student of a class.

use std::io::{self, Write};
use std::path::{self, Path};

use serde_json::json;

use super::arguments::{Destination, Output};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::help::Help;
use crate::class::{Class, Document, Grades};
use crate::exam::Paper;
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::solver::Solver;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<FileName>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    layout: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-mark"))
        .argument("paths", text!("help-mark-paths"))
        .argument("output", text!("help-mark-output"))
        .argument("force", text!("help-force"))
        .note(text!("help-mark-note"))
        .example("mark class.xlsx --output grades.xlsx")
        .example("mark class.xlsx answers.zip --output feedback/")
}

pub(super) fn run(Args { paths, destination, layout }: Args, paper: &Paper, console: &mut Console) -> Result {
    let folder = destination.output.as_ref().and_then(as_folder);
    let file = destination.output.as_ref().filter(|_| folder.is_none());
    let kind = file.map(|file| file.promise(&Grades::KINDS)).transpose()?.flatten();
    if let Some(file) = file {
        if paths.iter().any(|path| path.is_same_file(file)) {
            return Err(file.cannot_write(text!("mark-output-is-input")).into());
        }
        destination.check_replacing(file, paper)?;
    }
    let grades = Grades::new(&read(&paths, paper)?, &Solver::new(), progress())?;
    let to_check: Vec<Text> = grades.to_check().collect();
    console.conclude(if grades.has_failure() { Status::Failed } else { Status::yes_if(to_check.is_empty()) });
    grades.set_aside().chain(to_check).for_each(|remark| console.note(&remark));
    if grades.scripts().is_empty() {
        return Err(text!("class-no-students").into());
    }
    let language = console.language();
    if let Some(file) = file {
        file.save(console, |out| grades.write(kind.unwrap_or(FileKind::Csv), language, out))?;
    }
    if let Some(folder) = folder {
        grades.save_feedback(folder, language, |path| destination.may_replace(path, paper))?;
    }
    if !matches!(file, Some(FileName::Standard)) {
        print(&grades, layout, console)?;
    }
    Ok(())
}

fn as_folder(output: &FileName) -> Option<&Path> {
    let FileName::Path(path) = output else { return None };
    (path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)).then_some(path)
}

fn read(names: &[FileName], paper: &Paper) -> Result<Class> {
    let paths: Vec<&Path> =
        names.iter().filter_map(|name| if let FileName::Path(path) = name { Some(&**path) } else { None }).collect();
    let mut documents = Document::all_at(&paths)?;
    documents.extend((paths.len() < names.len()).then(|| Document::read("-", io::stdin())));
    let mut class = Class::under(paper);
    class.add(documents).map_err(|cause| text!("class-file-refused", cause = cause))?;
    Ok(class)
}

fn print(grades: &Grades, layout: Output, console: &mut Console) -> io::Result<()> {
    for script in grades.scripts() {
        let name = &script.student.name;
        let u0 = script.student.seed();
        if layout.is_json() {
            let row = json!({ "name": name, "u0": u0, "right": script.right(), "grade": script.grade(), "files": script.files });
            writeln!(console, "{row}")?;
            continue;
        }
        let lack = if script.is_absent() { "absent" } else { "-" };
        let u0 = u0.map_or("-".to_owned(), |u0| u0.to_string());
        match script.right().zip(script.grade()) {
            Some((right, grade)) => writeln!(console, "{name}\t{u0}\t{right}\t{grade:.2}")?,
            None => writeln!(console, "{name}\t{u0}\t{lack}\t{lack}")?,
        }
    }
    Ok(())
}
