//! A guided path through the paper's stages: small searches that each show one thing.

use super::{Ending, Finding, Foresight, Node, Settings, TableSize, Techniques, Tree};
use crate::game::{Position, Value};
use crate::language::{Text, text};

/// One step of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// The recurrence as it stands.
    Recurrence,
    /// A sure draw makes a move needless.
    Pruning,
    /// A position met twice.
    Memo,
    /// Entries that overwrite each other.
    Slots,
    /// A bound that does not settle the next visit.
    Bounds,
    /// The same, with that bound stored as a value.
    Fault,
    /// An equivalent position met.
    Symmetry,
    /// The worst order beside the best.
    Order,
}

/// The path, in order.
pub const EXAMPLES: [Example; 8] = [
    Example::Recurrence,
    Example::Pruning,
    Example::Memo,
    Example::Slots,
    Example::Bounds,
    Example::Fault,
    Example::Symmetry,
    Example::Order,
];

impl Example {
    /// Its title.
    #[must_use]
    pub fn name(self) -> Text {
        match self {
            Self::Recurrence => text!("example-name-recurrence"),
            Self::Pruning => text!("example-name-pruning"),
            Self::Memo => text!("example-name-memo"),
            Self::Slots => text!("example-name-slots"),
            Self::Bounds => text!("example-name-bounds"),
            Self::Fault => text!("example-name-fault"),
            Self::Symmetry => text!("example-name-symmetry"),
            Self::Order => text!("example-name-order"),
        }
    }

    /// What it shows.
    #[must_use]
    pub fn lesson(self) -> Text {
        match self {
            Self::Recurrence => text!("example-lesson-recurrence"),
            Self::Pruning => text!("example-lesson-pruning"),
            Self::Memo => text!("example-lesson-memo"),
            Self::Slots => text!("example-lesson-slots"),
            Self::Bounds => text!("example-lesson-bounds"),
            Self::Fault => text!("example-lesson-fault"),
            Self::Symmetry => text!("example-lesson-symmetry"),
            Self::Order => text!("example-lesson-order"),
        }
    }

    /// The oral question that it answers.
    #[must_use]
    pub const fn oral_question(self) -> Option<u8> {
        match self {
            Self::Recurrence => Some(5),
            Self::Memo => Some(6),
            Self::Order => Some(10),
            Self::Pruning | Self::Slots | Self::Bounds | Self::Fault | Self::Symmetry => None,
        }
    }

    /// Its position.
    #[must_use]
    pub fn position(self) -> Position {
        let text = match self {
            Self::Recurrence => "..09/c125/386e/4bf7",
            Self::Pruning => "39.7/c681/0b.2/a.5d:e",
            Self::Memo | Self::Slots => "2bc7/.d.4/9e1f/.680",
            Self::Bounds | Self::Fault => "29b4/.7a./.6c0/5e.d",
            Self::Symmetry => "b28e/.96./.3c./47d1",
            Self::Order => ".0a3/9b46/.7c1/f85.",
        };
        text.parse().expect("the examples are tested")
    }

    /// Its settings. So small a search meets a position twice only with a cell or two left.
    #[must_use]
    pub fn settings(self) -> Settings {
        let with = |techniques| Settings { techniques, store_from: 2, max_nodes: 1_000_000, ..Settings::default() };
        let pruning = Techniques { pruning: true, ..Techniques::NONE };
        let memo = Techniques { memo: true, ..pruning };
        match self {
            Self::Recurrence => with(Techniques::NONE),
            Self::Pruning => with(pruning),
            Self::Memo => Settings { store_from: 1, ..with(memo) },
            Self::Slots => Settings { table_size: TableSize::TINY, ..Self::Memo.settings() },
            Self::Bounds => with(memo),
            Self::Fault => Settings { bounds_as_values: true, ..with(memo) },
            Self::Symmetry => with(Techniques { symmetry: true, ..memo }),
            Self::Order => Settings { foresight: Some(Foresight::Worst), ..with(pruning) },
        }
    }

    /// Those of the search that stands beside it.
    #[must_use]
    pub fn second_settings(self) -> Option<Settings> {
        (self == Self::Order).then(|| Settings { foresight: Some(Foresight::Best), ..self.settings() })
    }

    /// The node of its `tree` that its lesson is about.
    #[must_use]
    pub fn subject(self, tree: &Tree) -> &Node {
        let is_met_again = |node: &Node| {
            tree.settings.memoises(node.position)
                && tree.nodes().iter().any(|other| other.id < node.id && other.position == node.position)
        };
        let comes_after_a_draw =
            |node: &Node| tree.parent(node).is_some_and(|parent| parent.window.alpha == Value::Draw);
        let is_subject = |node: &&Node| match self {
            Self::Recurrence | Self::Order => true,
            Self::Pruning => node.result == Some((Finding::AtLeastDraw, Ending::CutOff)) && comes_after_a_draw(node),
            Self::Memo => node.stored_by().is_some(),
            Self::Slots => is_met_again(node) && node.lookup.is_none(),
            Self::Bounds => {
                node.lookup.zip(node.finding()).is_some_and(|(held, found)| held.finding.value() != found.value())
            }
            Self::Fault => {
                tree.report.audit.and_then(|audit| audit.mistake).is_some_and(|wrong| wrong.cause.node == node.id)
            }
            Self::Symmetry => node.stored_by().is_some_and(|writer| tree.nearest(writer).position != node.position),
        };
        tree.nodes().iter().find(is_subject).unwrap_or(tree.root())
    }

    /// The step before.
    #[must_use]
    pub fn previous(self) -> Option<Self> {
        EXAMPLES.get((self as usize).checked_sub(1)?).copied()
    }

    /// The step after.
    #[must_use]
    pub fn next(self) -> Option<Self> {
        EXAMPLES.get(self as usize + 1).copied()
    }
}
