//! Small searches that each show one technique at work.

use super::settings::Technique;
use super::{Settings, Techniques};
use crate::game::Position;
use crate::language::{Text, text};

/// A position on which one more technique saves nodes.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    technique: Technique,
    /// The switches before the technique is added.
    pub without: Techniques,
    /// The switches with it.
    pub with: Techniques,
    position: &'static str,
}

const PRUNING: Techniques = Techniques { pruning: true, ..Techniques::NONE };
const MEMO: Techniques = Techniques { memo: true, ..PRUNING };

/// One for each technique, in the exam's order.
pub const EXAMPLES: [Example; 4] = [
    Example {
        technique: Technique::Pruning,
        without: Techniques::NONE,
        with: PRUNING,
        position: "8f63/1ac./72b5/90..",
    },
    Example { technique: Technique::Memo, without: PRUNING, with: MEMO, position: "8ea1/9..6/.0.c/2d4b" },
    Example {
        technique: Technique::Symmetry,
        without: MEMO,
        with: Techniques { symmetry: true, ..MEMO },
        position: "b28e/.96./.3c./47d1",
    },
    Example {
        technique: Technique::Ordering,
        without: PRUNING,
        with: Techniques { ordering: true, ..PRUNING },
        position: ".143/e.b0/7d.8/.9f5",
    },
];

impl Example {
    /// The technique's name.
    #[must_use]
    pub fn name(&self) -> Text {
        match self.technique {
            Technique::Pruning => text!("example-name-pruning"),
            Technique::Memo => text!("example-name-memo"),
            Technique::Symmetry => text!("example-name-symmetry"),
            Technique::Ordering => text!("example-name-ordering"),
        }
    }

    /// What to look for.
    #[must_use]
    pub fn lesson(&self) -> Text {
        match self.technique {
            Technique::Pruning => text!("example-lesson-pruning"),
            Technique::Memo => text!("example-lesson-memo"),
            Technique::Symmetry => text!("example-lesson-symmetry"),
            Technique::Ordering => text!("example-lesson-ordering"),
        }
    }

    /// Its settings with the technique on. So small a search meets a position twice only with two cells left.
    #[must_use]
    pub fn settings(&self) -> Settings {
        Settings { techniques: self.with, store_from: 2, ..Settings::default() }
    }

    /// Its position.
    #[must_use]
    pub fn position(&self) -> Position {
        self.position.parse().expect("the examples are tested")
    }
}
