//! The results, for a spreadsheet.

use super::Report;
use crate::class::{Grades, Remark, Script};
use crate::exam::export::labelled;
use crate::exam::{Mark, Paper, Part, Question};
use crate::files::table::{Cell, Table};
use crate::language::{Language, Text, text};

pub(super) fn all(Report { grades, remarks }: Report<'_>, language: Language) -> Vec<Table> {
    let mut tables = vec![students(grades, language), questions(grades, language), slips(grades, language)];
    tables.extend((!grades.paper().is_official()).then(|| scale(grades.paper(), language)));
    tables.extend((!remarks.is_empty()).then(|| on_files(remarks, language)));
    tables
}

fn blank() -> Cell {
    Cell::Text(String::new())
}

fn students(grades: &Grades, language: Language) -> Table {
    let mut headings = vec![text!("class-name"), "u0".into(), text!("class-right"), text!("class-grade")];
    headings.extend(Part::all().map(Text::from));
    headings.push(text!("class-remarks"));
    let rows = grades.scripts().iter().map(|script| student(script, language)).collect();
    labelled(Table { title: text!("class-grades"), headings, rows }, grades.paper())
}

fn student(script: &Script, language: Language) -> Vec<Cell> {
    let mut cells = vec![
        Cell::Text(script.student.name.clone()),
        script.student.seed().map_or_else(blank, |seed| Cell::Whole(seed.into())),
        script.right().map_or_else(blank, |right| Cell::Whole(right as u64)),
        script.grade().map_or_else(blank, Cell::Decimal),
    ];
    cells.extend(Part::all().map(|part| match script.marks().map(|marks| marks.of(part)) {
        None | Some(Mark::Missing) => blank(),
        Some(Mark::Right) => Cell::Whole(1),
        Some(Mark::Unreadable(_)) => Cell::Text("?".to_owned()),
        Some(_) => Cell::Whole(0),
    }));
    let remarks = script.concerns.iter().map(Text::from).chain(script.diagnosis());
    cells.push(Cell::Text(Text::clauses(remarks).in_language(language)));
    cells
}

fn questions(grades: &Grades, language: Language) -> Table {
    let mut headings = vec![text!("printed-sheet-question"), text!("class-topic"), text!("class-success-percent")];
    headings.extend(['a', 'b', 'c'].map(Text::from));
    let row = |question: Question| {
        let mut cells = vec![Cell::Whole(question.number().into()), Cell::Text(question.title().in_language(language))];
        cells.push(Cell::Decimal(grades.success(question)));
        cells.extend(question.parts().map(|part| Cell::Decimal(grades.part_success(part))));
        cells
    };
    Table { title: text!("class-success"), headings, rows: Question::all().map(row).collect() }
}

fn slips(grades: &Grades, language: Language) -> Table {
    let rows = grades
        .common_slips()
        .into_iter()
        .map(|(slip, count)| vec![Cell::Text(slip.description().in_language(language)), Cell::Whole(count as u64)]);
    let headings = vec![text!("class-slip"), text!("class-students")];
    Table { title: text!("class-slips"), headings, rows: rows.collect() }
}

fn scale(paper: &Paper, language: Language) -> Table {
    let row = |part: Part| {
        let parameters = paper.task(part).parameters().in_language(language);
        let points = paper.points([part].into_iter(), Script::FULL_GRADE);
        vec![
            Cell::Text(part.to_string()),
            Cell::Text(parameters),
            Cell::Decimal(paper.weight(part)),
            Cell::Decimal(points),
        ]
    };
    let headings =
        vec![text!("printed-sheet-question"), text!("paper-parameters"), text!("paper-weight"), text!("paper-points")];
    Table { title: text!("paper-scale"), headings, rows: Part::all().map(row).collect() }
}

fn on_files(remarks: &[Remark], language: Language) -> Table {
    let row = |remark: &Remark| vec![Cell::Text(remark.name.clone()), Cell::Text(remark.text.in_language(language))];
    let headings = vec![text!("class-file"), text!("class-remarks")];
    Table { title: text!("class-to-check"), headings, rows: remarks.iter().map(row).collect() }
}
