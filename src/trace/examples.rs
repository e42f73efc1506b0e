//! Small searches that each show one technique at work.

use super::{Settings, Techniques};
use crate::game::Position;

/// A position on which one more technique saves nodes.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// The technique's name.
    pub name: &'static str,
    /// What to look for.
    pub lesson: &'static str,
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
        name: "Pruning",
        lesson: "Once a player is sure of a draw, a move need only be shown to be no better. Look for the greyed \
                 moves.",
        without: Techniques::NONE,
        with: PRUNING,
        position: "8f63/1ac./72b5/90..",
    },
    Example {
        name: "Memo table",
        lesson: "Two pieces placed in either order give the same board, and the second time the table answers.",
        without: PRUNING,
        with: MEMO,
        position: "8ea1/9..6/.0.c/2d4b",
    },
    Example {
        name: "Symmetry",
        lesson: "This board is its own mirror image, relabelled, so its moves come in equivalent pairs. A typical \
                 late board has no symmetry, its descendants are almost never equivalent, and normal forms then save \
                 next to nothing.",
        without: MEMO,
        with: Techniques { symmetry: true, ..MEMO },
        position: "b28e/.96./.3c./47d1",
    },
    Example {
        name: "Move ordering",
        lesson: "Pruning saves most when the best move comes first. Here every cut-off is made by the first move.",
        without: PRUNING,
        with: Techniques { ordering: true, ..PRUNING },
        position: ".143/e.b0/7d.8/.9f5",
    },
];

impl Example {
    /// Its settings with the technique on. So small a search meets a position twice only with two cells left.
    pub fn settings(&self) -> Settings {
        Settings { techniques: self.with, store_from: 2, ..Settings::default() }
    }

    /// Its position.
    pub fn position(&self) -> Position {
        self.position.parse().expect("the examples are tested")
    }
}
