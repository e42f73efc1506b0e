//! The switches of the exam's search.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::{Text, text, verbatim};
use crate::notation::{excerpt, parse_number};

/// Which techniques a search uses. With none it is the bare recurrence, moves in increasing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Techniques {
    /// Alpha-beta.
    pub pruning: bool,
    /// The memo table.
    pub memo: bool,
    /// The table is keyed by normal form. This implies the table.
    pub symmetry: bool,
    /// Winning cells first, then those that leave the fewest safe gifts; deadly gifts last.
    pub ordering: bool,
}

/// One of the [`Techniques`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Technique {
    Pruning,
    Memo,
    Symmetry,
    Ordering,
}

/// The exam's S: a prime number of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct TableSize(u32);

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
}

/// Why a text is not a setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum BadSetting {
    /// An unknown name in a list of techniques.
    Technique(String),
    /// An S that is not a small enough prime.
    TableSize,
}

impl Techniques {
    /// The bare recurrence.
    pub const NONE: Self = Self { pruning: false, memo: false, symmetry: false, ordering: false };
    /// All four.
    pub const ALL: Self = Self { pruning: true, memo: true, symmetry: true, ordering: true };

    /// Whether the search has a table.
    #[must_use]
    pub const fn uses_table(self) -> bool {
        self.memo || self.symmetry
    }

    const fn uses(self, technique: Technique) -> bool {
        match technique {
            Technique::Pruning => self.pruning,
            Technique::Memo => self.uses_table(),
            Technique::Symmetry => self.symmetry,
            Technique::Ordering => self.ordering,
        }
    }

    const fn with(self, technique: Technique) -> Self {
        match technique {
            Technique::Pruning => Self { pruning: true, ..self },
            Technique::Memo => Self { memo: true, ..self },
            Technique::Symmetry => Self { symmetry: true, ..self },
            Technique::Ordering => Self { ordering: true, ..self },
        }
    }
}

impl Technique {
    const ALL: [Self; 4] = [Self::Pruning, Self::Memo, Self::Symmetry, Self::Ordering];

    /// How a list of techniques spells it, in every language.
    const fn keyword(self) -> &'static str {
        match self {
            Self::Pruning => "pruning",
            Self::Memo => "memo",
            Self::Symmetry => "symmetry",
            Self::Ordering => "ordering",
        }
    }
}

impl FromStr for Techniques {
    type Err = BadSetting;

    fn from_str(list: &str) -> Result<Self, BadSetting> {
        let mut techniques = Self::NONE;
        for word in list.split(',').map(str::trim).filter(|word| !word.eq_ignore_ascii_case("none")) {
            let named = Technique::ALL.into_iter().find(|technique| technique.keyword().eq_ignore_ascii_case(word));
            let technique = named.ok_or_else(|| BadSetting::Technique(excerpt(word)))?;
            techniques = techniques.with(technique);
        }
        Ok(techniques)
    }
}

impl fmt::Display for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = Technique::ALL.into_iter().filter(|&technique| self.uses(technique));
        let keywords: Vec<&str> = used.map(Technique::keyword).collect();
        if keywords.is_empty() { f.write_str("none") } else { f.write_str(&keywords.join(",")) }
    }
}

impl TableSize {
    /// The least prime above 2²⁴, which the paper suggests.
    pub const PAPER: Self = Self(16_777_259);
    /// The paper's other suggestion.
    pub const LARGEST: Self = Self(33_554_393);
    /// From one that overwrites at every turn up to the paper's.
    pub const SUGGESTED: [Self; 6] = [Self(7), Self(101), Self(1009), Self(65_537), Self::PAPER, Self::LARGEST];

    /// The number itself.
    #[must_use]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Whether s mod S and s mod 2⁵⁶ tell s: they do when S > 2²⁴.
    pub(super) const fn tells_code(self) -> bool {
        self.0 > 1 << 24
    }
}

impl TryFrom<u64> for TableSize {
    type Error = BadSetting;

    fn try_from(slots: u64) -> Result<Self, BadSetting> {
        let is_prime = || (2..=slots.isqrt()).all(|divisor| !slots.is_multiple_of(divisor));
        if (2..=Self::LARGEST.into()).contains(&slots) && is_prime() {
            Ok(Self(slots as u32))
        } else {
            Err(BadSetting::TableSize)
        }
    }
}

impl From<TableSize> for u64 {
    fn from(size: TableSize) -> Self {
        size.0.into()
    }
}

impl FromStr for TableSize {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        parse_number(text).map_err(|_| BadSetting::TableSize)?.try_into()
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { techniques: Techniques::ALL, table_size: TableSize::PAPER, store_from: 3, max_nodes: 100_000_000 }
    }
}

verbatim!(TableSize);

impl From<&BadSetting> for Text {
    fn from(bad: &BadSetting) -> Self {
        match bad {
            BadSetting::Technique(name) => {
                // Control characters are shown, not sent to a terminal. An apostrophe needs no escape.
                let name = name.escape_debug().to_string().replace("\\'", "'");
                text!("trace-unknown-technique", name = name)
            }
            BadSetting::TableSize => text!("trace-bad-table-size", largest = TableSize::LARGEST),
        }
    }
}
