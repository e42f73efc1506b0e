//! What decides how the exam's search goes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Entry, Finding, TableSize, Techniques};
use crate::game::{Code, Position};
use crate::language::{Text, text};
use crate::symmetry::normal_form;

/// An order of moves that no real search can have, since it takes knowing their values. They bound what ordering can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Foresight {
    /// The best move first: pruning then visits only a proof of the value.
    Best,
    /// The worst move first.
    Worst,
}

/// Everything that decides what a search does.
///
/// ```
/// use quarto_lab::trace::{Settings, Techniques};
///
/// let settings = Settings { techniques: "pruning,memo".parse()?, table_size: "101".parse()?, ..Settings::default() };
/// assert_eq!(settings.techniques, Techniques { pruning: true, memo: true, ..Techniques::NONE });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The switches.
    pub techniques: Techniques,
    /// The table's number of slots.
    pub table_size: TableSize,
    /// Only choosing nodes with at least this many empty cells use the table.
    pub store_from: u8,
    /// The search gives up rather than visit more nodes than this.
    pub max_nodes: u64,
    /// If there is one, it decides the order of moves in place of [`Techniques::ordering`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foresight: Option<Foresight>,
    /// The classic fault: a bound is stored as if it were the value. It is never saved.
    #[serde(skip)]
    pub bounds_as_values: bool,
}

/// Why a text is not a setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum BadSetting {
    /// An unknown name in a list of techniques.
    Technique(String),
    /// An S that is not a small enough prime.
    TableSize,
    /// Neither "best" nor "worst".
    Foresight,
}

impl Foresight {
    /// From so many pieces, ties are broken by counting nodes, so that pruning alone, in the best order, visits the
    /// least tree that any order can give. With fewer, they are broken by the rule of thumb.
    pub const EXACT_FROM: u8 = 9;

    /// How the command line spells it, in every language.
    #[must_use]
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Worst => "worst",
        }
    }
}

impl FromStr for Foresight {
    type Err = BadSetting;

    fn from_str(word: &str) -> Result<Self, BadSetting> {
        let is_named = |foresight: &Self| foresight.keyword().eq_ignore_ascii_case(word.trim());
        [Self::Best, Self::Worst].into_iter().find(is_named).ok_or(BadSetting::Foresight)
    }
}

impl Settings {
    /// The same with neither the fault nor foresight: a search that a candidate could write.
    #[must_use]
    pub const fn plain(self) -> Self {
        Self { foresight: None, bounds_as_values: false, ..self }
    }

    /// Settings to set beside these: the same without the fault, or else with the last technique switched.
    #[must_use]
    pub fn contrasting(self) -> Self {
        let own = self.techniques;
        let techniques = match own {
            _ if self != self.plain() => own,
            Techniques { ordering: true, .. } => Techniques { ordering: false, ..own },
            Techniques { symmetry: true, .. } => Techniques { symmetry: false, memo: true, ..own },
            Techniques { memo: true, .. } => Techniques { memo: false, ..own },
            Techniques { pruning, .. } => Techniques { pruning: !pruning, ..own },
        };
        Self { techniques, foresight: self.foresight.filter(|_| self.bounds_as_values), ..self.plain() }
    }

    /// Whether a node of this position looks in the table, and writes there unless that is a hit.
    #[must_use]
    pub fn memoises(&self, position: Position) -> bool {
        self.techniques.uses_table()
            && position.hand().is_none()
            && position.board().empty_cells().len() >= self.store_from
            && !position.is_finished()
    }

    /// s(γ), or h(γ) with symmetry, for the nodes that use the table.
    pub(super) fn key(&self, position: Position) -> Option<Code> {
        let code = || if self.techniques.symmetry { normal_form(position).code() } else { position.board().code() };
        self.memoises(position).then(code)
    }

    /// What the table holds once `finding` is stored under `key`.
    pub(super) const fn entry(&self, key: Code, finding: Finding) -> Entry {
        Entry { key, slot: self.table_size.slot(key), finding: self.as_stored(finding) }
    }

    /// What the table keeps of `finding`.
    #[must_use]
    pub const fn as_stored(&self, finding: Finding) -> Finding {
        if self.bounds_as_values { Finding::Exact(finding.value()) } else { finding }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            techniques: Techniques::ALL,
            table_size: TableSize::PAPER,
            store_from: 3,
            max_nodes: 100_000_000,
            foresight: None,
            bounds_as_values: false,
        }
    }
}

impl From<&BadSetting> for Text {
    fn from(bad: &BadSetting) -> Self {
        match bad {
            BadSetting::Technique(name) => {
                // Control characters are shown, not sent to a terminal. An apostrophe needs no escape.
                let name = name.escape_debug().to_string().replace("\\'", "'");
                text!("trace-unknown-technique", name = name)
            }
            BadSetting::Foresight => text!("trace-bad-order"),
            BadSetting::TableSize => text!("trace-bad-table-size", largest = TableSize::LARGEST),
        }
    }
}
