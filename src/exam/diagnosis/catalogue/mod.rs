//! The table of slips: each is a name, and the ways in which it changes one function of the literal solution.

mod codes;
mod counting;
mod dealing;
mod recurrence;
mod rules;
mod search;

use super::Slip;
use super::program::Program;
use super::questions::Questions;
use super::script::Script;
use crate::exam::Function;
use crate::language::Text;

type Change = Box<dyn Fn(&mut Program)>;

/// One slip.
pub(super) struct Row {
    pub slip: Slip,
    pub ways: Vec<Change>,
    /// The questions that use the faulty line.
    pub touched: Questions,
    /// Those that a candidate may well have answered with other code, which is right.
    pub spared: Questions,
    /// Those on which its effect depends on more of the program than we can know.
    pub unforeseeable: Questions,
    /// Whether it is so common that less evidence will do.
    pub is_classic: bool,
    /// Whether it names a result that many faults end in. It is then told in place of any of them.
    pub is_symptom: bool,
}

/// Every slip. A few rows are fitted to `script`: they hold the constant, if any, that gives its first answers.
pub(super) fn rows(script: &Script<'_>) -> Vec<Row> {
    let pages = [
        recurrence::u(script),
        dealing::v(),
        dealing::pi(),
        dealing::gamma(script),
        rules::won(),
        search::g(),
        codes::s(),
    ];
    pages.into_iter().chain([codes::h(), counting::count()]).flatten().collect()
}

impl Row {
    fn new(function: Function, description: Text) -> Self {
        let (spared, unforeseeable): (&[u8], &[u8]) = match function {
            Function::U | Function::V | Function::Pi => (&[], &[]),
            // Question 5 often places the pieces itself, one by one.
            Function::Gamma => (&[5], &[5]),
            Function::Won => (&[3, 6, 7, 9], &[]),
            // The search is written three times.
            Function::G => (&[6, 7, 9], &[]),
            Function::S => (&[9, 10, 11], &[9, 10, 11]),
            Function::H => (&[11], &[]),
            Function::Count => (&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], &[]),
        };
        Self {
            slip: Slip { function, description },
            ways: Vec::new(),
            touched: Questions::using(function),
            spared: Questions::of(spared),
            unforeseeable: Questions::of(unforeseeable),
            is_classic: false,
            is_symptom: false,
        }
    }

    fn way(mut self, change: impl Fn(&mut Program) + 'static) -> Self {
        self.ways.push(Box::new(change));
        self
    }

    /// A way for each of `values`.
    fn ways<T: Clone + 'static>(self, values: impl IntoIterator<Item = T>, change: fn(&mut Program, T)) -> Self {
        values.into_iter().fold(self, |row, value| row.way(move |program| change(program, value.clone())))
    }

    fn classic(self) -> Self {
        Self { is_classic: true, ..self }
    }

    fn only_in(self, questions: &[u8]) -> Self {
        Self { touched: Questions::of(questions), ..self }
    }

    fn unforeseeable_in(self, questions: &[u8]) -> Self {
        Self { unforeseeable: self.unforeseeable.with(Questions::of(questions)), ..self }
    }

    fn never_spared(self) -> Self {
        Self { spared: Questions::default(), ..self }
    }
}

/// (p0,p1,p2,p3).
const fn digits_reversed(piece: u8) -> u8 {
    piece.reverse_bits() >> 4
}

/// C(4j + i).
const fn transposed(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}
