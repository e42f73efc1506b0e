//! The results, for a spreadsheet.

use crate::class::roll::student_table;
use crate::class::{Grades, Script};
use crate::exam::{Mark, Paper, Part, Question};
use crate::files::table::{Cell, Table};
use crate::language::{Language, Text, text};

pub(super) fn all(grades: &Grades, language: Language) -> Vec<Table> {
    let mut tables = vec![students(grades, language), questions(grades, language), slips(grades, language)];
    tables.extend((!grades.paper().is_official()).then(|| scale(grades.paper(), language)));
    tables.extend(listed(text!("class-to-check"), grades.to_check(), language));
    tables.extend(listed(text!("class-set-aside"), grades.set_aside(), language));
    tables
}

pub(super) fn students(grades: &Grades, language: Language) -> Table {
    let mut headings = vec![text!("class-right"), text!("class-grade")];
    headings.extend(Part::all().map(Text::from));
    headings.extend([text!("class-remarks"), text!("class-files")]);
    let rows = grades.scripts().iter().map(|script| (&script.student, student(script, language))).collect();
    student_table(text!("class-grades"), headings, rows, grades.paper())
}

fn student(script: &Script, language: Language) -> Vec<Cell> {
    let mut cells = vec![
        script.right().map_or(Cell::BLANK, |right| Cell::Number(right as f64)),
        script.grade().map_or(Cell::BLANK, Cell::Decimal),
    ];
    cells.extend(Part::all().map(|part| match script.marks().map(|marks| marks.of(part)) {
        None | Some(Mark::Missing) => Cell::BLANK,
        Some(Mark::Right) => Cell::Number(1.0),
        Some(Mark::Unreadable(_)) => Cell::Text("?".to_owned()),
        Some(_) => Cell::Number(0.0),
    }));
    let remarks = script.concerns.iter().map(Text::from).chain(script.diagnosis());
    cells.push(Cell::Text(Text::clauses(remarks).in_language(language)));
    cells.push(Cell::Text(script.files.join(", ")));
    cells
}

fn questions(grades: &Grades, language: Language) -> Table {
    let mut headings = vec![text!("printed-sheet-question"), text!("class-topic"), text!("class-success-percent")];
    headings.extend(['a', 'b', 'c'].map(Text::from));
    let row = |question: Question| {
        let mut cells =
            vec![Cell::Number(question.number().into()), Cell::Text(question.title().in_language(language))];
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
        .map(|(slip, count)| vec![Cell::Text(slip.description().in_language(language)), Cell::Number(count as f64)]);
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

fn listed(title: Text, remarks: impl Iterator<Item = Text>, language: Language) -> Option<Table> {
    let rows: Vec<Vec<Cell>> = remarks.map(|remark| vec![Cell::Text(remark.in_language(language))]).collect();
    (!rows.is_empty()).then(|| Table { headings: vec![title.clone()], title, rows })
}
