//! The techniques of the exam's search, each behind a switch.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::BadSetting;
use crate::notation::excerpt;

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
enum Technique {
    Pruning,
    Memo,
    Symmetry,
    Ordering,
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
