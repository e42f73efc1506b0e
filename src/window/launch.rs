//! What the command line asks of a new window.

use super::page::Tab;
use crate::exam::Paper;
use crate::generator::Seed;
use crate::language::Language;
use crate::notation::Origin;

/// What to show at the start. What is not given is as the user left it.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The u0.
    pub seed: Option<Seed>,
    /// The position.
    pub origin: Option<Origin>,
    /// The tab.
    pub tab: Option<Tab>,
    /// The language.
    pub language: Option<Language>,
    /// The exam's parameters and weights.
    pub paper: Option<Paper>,
}
