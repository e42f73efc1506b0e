//! The label that ties a file to its paper, such as `QL-KTMRZB (Mock)`. It reads the same in every format.

use std::fmt;

use crate::exam::Task;
use crate::generator::{MODULUS, MULTIPLIER};

const PREFIX: &str = "QL-";
/// With no digit and no vowel, a code is never a number, a date or a word.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;
/// Room for the longest name, with every sign of it escaped.
const MAX_LABEL_BYTES: usize = 1200;

/// A fingerprint of a paper's parameters. A release must not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaperCode([u8; LENGTH]);

impl PaperCode {
    pub(super) fn of(tasks: impl Iterator<Item = Task>) -> Self {
        let parameters = tasks.flat_map(|task| [task.n, task.pieces.get().into()]);
        // The square keeps a change in one parameter from making up for a change in the next.
        let mixed = |state: u64, parameter: u64| ((state + parameter) * MULTIPLIER % MODULUS).pow(2) % MODULUS;
        let state = parameters.fold(1, mixed);
        let base = LETTERS.len() as u64;
        Self(std::array::from_fn(|place| LETTERS[(state / base.pow(place as u32) % base) as usize]))
    }

    /// The first closing bracket ends a label, so the name has none.
    pub(super) fn with_name(self, name: &str) -> String {
        if name.is_empty() {
            self.to_string()
        } else {
            format!("{self} ({})", name.replace('(', "[").replace(')', "]"))
        }
    }
}

impl fmt::Display for PaperCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", String::from_utf8_lossy(&self.0))
    }
}

/// The label that `text` starts with.
fn label(text: &str) -> Option<(PaperCode, &str)> {
    let letters: [u8; LENGTH] = *text.strip_prefix(PREFIX)?.as_bytes().first_chunk()?;
    letters.iter().all(|letter| LETTERS.contains(letter)).then_some(())?;
    let (code, rest) = text.split_at(PREFIX.len() + LENGTH);
    let line = rest.bytes().take(MAX_LABEL_BYTES).take_while(|&byte| byte != b'\n');
    let name_end = if rest.starts_with(" (") { line.into_iter().position(|byte| byte == b')') } else { None };
    Some((PaperCode(letters), name_end.map_or(code, |end| &text[..=code.len() + end])))
}

/// Each label in `text`, with its code.
pub fn labels_in(text: &str) -> impl Iterator<Item = (PaperCode, &str)> {
    text.match_indices(PREFIX).filter_map(|(at, _)| label(&text[at..]))
}

/// `text` with nothing of a paper's name that could pass for an answer.
pub fn without_labels(mut text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    while let Some(at) = text.find(PREFIX) {
        let (before, rest) = text.split_at(at);
        kept += before;
        let label = label(rest).map(|(_, label)| label);
        kept += if label.is_some() { "" } else { PREFIX };
        text = &rest[label.unwrap_or(PREFIX).len()..];
    }
    kept + text
}
