//! What is said of one wrong answer.

use crate::exam::{Function, Part};
use crate::language::{Text, text};

/// A small mistake in one function, such as "the diagonals forgotten".
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub(super) function: Function,
    pub(super) description: Text,
}

impl Slip {
    /// The function that it is in.
    #[must_use]
    pub const fn function(&self) -> Function {
        self.function
    }

    /// Its name, which tells the line to fix.
    #[must_use]
    pub fn description(&self) -> Text {
        self.description.clone()
    }
}

/// What the whole sheet tells of one wrong answer. It never tells the right one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// The slip that gives this answer, and all the others that it touches. There are two, in the same function, if the
    /// sheet cannot tell them apart.
    pub slips: Vec<Slip>,
    /// The earlier part to fix first. With a slip this answer surely follows from it, and without one it may.
    pub follows: Option<Part>,
    /// The function of its slip, or else all those whose fault could give it.
    pub suspects: Vec<Function>,
    /// Why no u0 could give it.
    pub impossibility: Option<Text>,
    /// Which of its components is right, as in "u is right, v is not".
    pub component: Option<Text>,
    /// A fault that fits the pattern and cannot be replayed: a thing to check.
    pub suggestion: Option<Text>,
}

impl Hint {
    /// The function of its slip.
    #[must_use]
    pub fn function(&self) -> Option<Function> {
        self.slips.first().map(Slip::function)
    }

    /// "consistent with the diagonals forgotten".
    #[must_use]
    pub fn slip_remark(&self) -> Option<Text> {
        match self.slips.as_slice() {
            [] => None,
            [slip] => Some(text!("mark-slip", slip = slip.description())),
            [one, other, ..] => Some(text!("hint-either", one = one.description(), other = other.description())),
        }
    }

    /// What it follows from, or else all that is known of it, in one line.
    #[must_use]
    pub fn remark(&self) -> Option<Text> {
        let cause = match self.follows {
            Some(part) if self.slips.is_empty() => vec![Some(text!("hint-may-follow", part = part))],
            Some(part) => vec![Some(text!("hint-follows", part = part))],
            None => vec![self.slip_remark(), self.component.clone(), self.suggestion.clone()],
        };
        let known: Vec<Text> = [self.impossibility.clone()].into_iter().chain(cause).flatten().collect();
        (!known.is_empty()).then(|| Text::clauses(known))
    }

    /// Where the fault is, or where to look for it.
    #[must_use]
    pub fn advice(&self) -> Text {
        match (self.function(), self.slip_remark()) {
            (Some(function), Some(slip)) => text!("hint-look-at-slip", function = function.name(), slip = slip),
            _ if self.suspects.is_empty() => text!("hint-check-parameters"),
            _ => {
                let names = self.suspects.iter().map(|function| function.name());
                text!("hint-look-at", functions = Text::alternatives(names))
            }
        }
    }
}
