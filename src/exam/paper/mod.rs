//! A paper: the parameters and the weight of each part.

mod code;
mod read;
mod warning;
mod write;

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{Part, Task};
use crate::files::FileKind;
use crate::language::{Text, text};

pub use code::PaperCode;
pub(crate) use code::{labels_in, without_labels};
pub use warning::Warning;

static OFFICIAL: LazyLock<Paper> = LazyLock::new(|| {
    let parts = Part::all().map(|part| (part.task(), Weight::ONE)).collect();
    Paper(Arc::new(Contents { name: String::new(), parts }))
});

/// The exam's questions, with the official parameters and weights or with others. It is cheap to clone.
///
/// ```
/// use quarto_lab::exam::{Paper, Part, Sheet};
/// use quarto_lab::{generator::Seed, progress::Progress, solver::Solver};
///
/// let paper = Paper::read("3a = { N = 100, weight = 2 }", "Mock")?;
/// let sheet = Sheet::under(&paper, Seed::EXAMPLE, &Solver::new(), &Progress::default())?;
/// assert_eq!(sheet.answer(Part::new(3, 'a').unwrap()).to_string(), "28");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper(Arc<Contents>);

#[derive(Debug, PartialEq, Eq)]
struct Contents {
    name: String,
    /// From 1a to 11c.
    parts: Vec<(Task, Weight)>,
}

/// In millionths, so that sums are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Weight(u32);

impl Weight {
    const ONE: Self = Self(1_000_000);

    fn new(amount: f64) -> Self {
        Self((amount * f64::from(Self::ONE.0)).round() as u32)
    }

    fn amount(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl Paper {
    /// The greatest n or N of a part.
    pub const MAX_N: u64 = 1_000_000;
    /// The greatest weight of a part.
    pub const MAX_WEIGHT: u32 = 1000;
    /// What its file may be called. Windows knows no editor for the first.
    pub const KINDS: [FileKind; 2] = [FileKind::Toml, FileKind::Text];

    /// The paper of 2015, with every part of the same weight.
    #[must_use]
    pub fn official() -> &'static Self {
        &OFFICIAL
    }

    /// Whether it has the official parameters and weights.
    #[must_use]
    pub fn is_official(&self) -> bool {
        self == Self::official()
    }

    /// What `part` asks.
    #[must_use]
    pub fn task(&self, part: Part) -> Task {
        self.0.parts[part.index()].0
    }

    /// The parts by question, those that count the fewest positions first: the order in which to fix them.
    pub(super) fn smallest_first(&self) -> Vec<Part> {
        let mut parts: Vec<Part> = Part::all().collect();
        parts.sort_by_key(|&part| (part.question(), part.question().kind().counts().then(|| self.task(part).n)));
        parts
    }

    /// What `part` counts for, against the others.
    #[must_use]
    pub fn weight(&self, part: Part) -> f64 {
        self.0.parts[part.index()].1.amount()
    }

    /// What `parts` earn, to the hundredth, where all 33 earn `full`.
    pub fn points(&self, parts: impl Iterator<Item = Part>, full: u8) -> f64 {
        let weight = |part: Part| f64::from(self.0.parts[part.index()].1.0);
        let earned = parts.map(weight).fold(0.0, |sum, weight| sum + weight);
        let exact = f64::from(full) * earned / Part::all().map(weight).sum::<f64>();
        (100.0 * exact).round() / 100.0
    }

    /// What its answers belong to. The name and the weights change no answer, and so have no share in it.
    #[must_use]
    pub fn code(&self) -> PaperCode {
        PaperCode::of(Part::all().map(|part| self.task(part)))
    }

    /// Its code and its name, as all that is written under it bears them. The official paper has no label.
    #[must_use]
    pub fn label(&self) -> Option<String> {
        (!self.is_official()).then(|| self.code().with_name(&self.0.name))
    }

    /// "Paper QL-KTMRZB (Mock)", or "Official paper".
    #[must_use]
    pub fn title(&self) -> Text {
        self.label().map_or_else(|| text!("paper-official"), |label| text!("paper-title", label = label))
    }

    /// Fails if `text` bears the label of another paper.
    pub fn admit(&self, text: &str) -> Result<(), Text> {
        let own = (!self.is_official()).then(|| self.code());
        let Some((_, named)) = labels_in(text).find(|&(code, _)| Some(code) != own) else { return Ok(()) };
        Err(match self.label() {
            Some(label) => text!("paper-is-another", named = named, label = label),
            None => text!("paper-is-not-official", named = named),
        })
    }

    /// The steps that computing one sheet reports.
    pub(crate) fn steps(&self) -> u64 {
        Part::all().map(|part| self.task(part).steps()).sum()
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::official().clone()
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.amount().fmt(f)
    }
}
