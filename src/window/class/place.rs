//! A cell of the class's grid.

use crate::exam::Part;

/// One student's answer to one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: usize,
    pub part: Part,
}

impl Place {
    pub fn start_of(row: usize) -> Self {
        Self { row, part: Part::all().next().expect("the exam has parts") }
    }
}
