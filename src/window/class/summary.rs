//! What the panel says of a whole class. It reads every script, so it is made once for each set of grades.

use super::place::Place;
use crate::class::{Concern, Grades, Remark, Script};
use crate::exam::Question;
use crate::language::Text;

/// The width of a bar of grades, in points out of 20.
pub const BAND: u8 = 2;
const BANDS: usize = (Script::FULL_GRADE / BAND) as usize;

pub struct Summary {
    pub mean: Option<f64>,
    /// How many students have a grade in each band. The last includes 20.
    pub spread: [usize; BANDS],
    /// In percent.
    pub success: Vec<(Question, f64)>,
    pub slips: Vec<Text>,
    pub doubts: Vec<(Place, Remark)>,
    pub absent: usize,
}

impl Summary {
    pub fn of(grades: &Grades) -> Self {
        let mut spread = [0; BANDS];
        for grade in grades.counted().filter_map(Script::grade) {
            spread[usize::from(grade as u8 / BAND).min(BANDS - 1)] += 1;
        }
        Self {
            mean: grades.mean(),
            spread,
            success: Question::all().map(|question| (question, grades.success(question))).collect(),
            slips: grades.slip_lines().collect(),
            doubts: doubts(grades),
            absent: grades.scripts().iter().filter(|script| script.is_absent()).count(),
        }
    }
}

fn doubts(grades: &Grades) -> Vec<(Place, Remark)> {
    let mut doubts = Vec::new();
    for (row, script) in grades.scripts().iter().enumerate().filter(|(_, script)| script.is_in_doubt()) {
        let place = |concern: &Concern| concern.part().map_or(Place::start_of(row), |part| Place { row, part });
        doubts.extend(script.concerns.iter().map(place).zip(script.remarks()));
    }
    doubts
}
