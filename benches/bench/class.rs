//! A class to mark, in which every other student has made a slip.

use std::fs;
use std::path::Path;

use anyhow::Result;
use quarto_lab::class::{Class, Grades, Script, Student};
use quarto_lab::exam::{Answer, Part, Sheet};
use quarto_lab::files::FileKind;
use quarto_lab::game::{Digit, Piece};
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

/// Each student's row, with the number of answers that are right in it.
fn filled(students: usize) -> Result<Vec<(Student, u64)>> {
    let solver = Solver::new().portable();
    let names = (0..students).map(|rank| Student::named(&format!("Student {rank}")));
    let fill = |(rank, mut student): (usize, Student)| {
        let key = Sheet::new(student.u0.parse()?, &solver, &Progress::default())?;
        let mut right = 0;
        for (part, answer) in key.answers() {
            let written = if rank % 2 == 0 { answer } else { slipped(rank / 2, part, answer) };
            right += u64::from(written == answer);
            student.answers.set(part, written.to_string());
        }
        Ok((student, right))
    };
    Class { students: names.collect(), ..Class::default() }.dealt().students.into_iter().enumerate().map(fill).collect()
}

/// In turn: g with the wrong sign, pieces written backwards, and one position too few among the draws.
fn slipped(turn: usize, part: Part, answer: Answer) -> Answer {
    let backwards = |piece: Piece| {
        let reversed = |other: &Piece| other.digits().into_iter().rev().eq(piece.digits());
        Piece::all().find(reversed).unwrap_or(piece)
    };
    let solves = part.question().kind().solves();
    match (turn % 3, answer) {
        (0, Answer::Triple([losses, draws, wins])) if solves => Answer::Triple([wins, draws, losses]),
        (1, Answer::Pieces(pieces)) => Answer::Pieces(pieces.map(backwards)),
        (1, Answer::Stop(count, piece)) => Answer::Stop(count, backwards(piece)),
        (2, Answer::Triple([losses, draws, wins])) if solves => Answer::Triple([losses, draws.saturating_sub(1), wins]),
        _ => answer,
    }
}

pub fn table(students: usize) -> Result<String> {
    let class =
        Class { students: filled(students)?.into_iter().map(|(student, _)| student).collect(), ..Class::default() };
    let mut csv = Vec::new();
    class.write_table(FileKind::Csv, Language::English, &mut csv)?;
    Ok(String::from_utf8(csv)?)
}

/// How many answers each student has right, known without marking.
pub fn expected(students: usize) -> Result<Vec<u64>> {
    Ok(filled(students)?.into_iter().map(|(_, right)| right).collect())
}

/// The same, by marking the `table`.
pub fn marked(table: &Path) -> Result<Vec<u64>> {
    let class = Class::from_names(fs::File::open(table)?)?;
    let grades = Grades::new(&class, &Solver::new(), &Progress::default())?;
    Ok(grades.scripts().iter().filter_map(Script::right).map(|right| right as u64).collect())
}
