//! Sets of questions.

use crate::exam::{Function, Question};

/// Some of the 11 questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Questions(u16);

impl Questions {
    pub fn of(numbers: &[u8]) -> Self {
        Self(numbers.iter().fold(0, |bits, number| bits | 1 << number))
    }

    /// Those whose answers a fault in `function` can change.
    pub fn using(function: Function) -> Self {
        Self::of(match function {
            Function::U | Function::V | Function::Count => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
            Function::Pi | Function::Gamma => &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
            Function::Won => &[3, 4, 5, 6, 7, 9],
            Function::G => &[6, 7, 9],
            Function::S => &[8, 9, 10, 11],
            Function::H => &[10, 11],
        })
    }

    pub fn contains(self, question: Question) -> bool {
        self.0 >> question.number() & 1 == 1
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Its questions, from the quickest to replay to the slowest.
    pub fn quickest_first(self) -> impl Iterator<Item = Question> {
        let order = [1, 2, 5, 8, 10, 3, 6, 4, 7, 11, 9];
        order.into_iter().filter_map(Question::new).filter(move |&question| self.contains(question))
    }
}
