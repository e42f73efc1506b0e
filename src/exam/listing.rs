//! A student's own output for a counting question, `n value` a line, set against the working.

use super::reading::is_separator;
use super::{Kind, Observation, Task, Working};
use crate::game::Value;
use crate::language::{Text, text};
use crate::notation::{excerpt, numbered_lines, quoted};

/// What a program printed for each n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// In increasing order of n.
    rows: Vec<(u64, Observation)>,
}

/// Why a text is not a listing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum ListingError {
    /// A line starts with n and has no usable value.
    Line {
        /// Counted from 1.
        line: usize,
        /// The question, which says what values there are.
        kind: Kind,
        /// The line.
        found: String,
    },
    /// No line starts with a number.
    Empty,
}

/// Where a listing departs from the working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The least n with a wrong value, and that value.
    pub first_wrong: Option<(u64, Observation)>,
    /// How many values are wrong.
    pub wrong: usize,
    /// The least n that the question counts and the listing leaves out.
    pub first_missing: Option<u64>,
    /// How many are left out.
    pub missing: usize,
    /// The least n whose position is already won and is listed with g = 1. That is right, if it is not counted.
    pub first_won_as_win: Option<u64>,
}

impl Listing {
    /// Reads the lines that start with a digit, and takes the last word of each as its value. Others are titles.
    pub fn read(text: &str, task: Task) -> Result<Self, ListingError> {
        let kind = task.kind;
        let mut rows = Vec::new();
        for (line, text) in numbered_lines(text) {
            let lower = text.split('#').next().unwrap_or_default().to_lowercase().replace('−', "-");
            let words: Vec<&str> = lower
                .split(|c| !"./".contains(c) && is_separator(c))
                .filter(|word| !word.is_empty() && *word != "n")
                .collect();
            if !words.first().is_some_and(|word| word.starts_with(char::is_numeric)) {
                continue;
            }
            // To a spreadsheet, a value in brackets of its own is negative.
            let row = row(&words, kind).filter(|_| !lower.contains("(1)"));
            rows.push(row.ok_or_else(|| ListingError::Line { line, kind, found: excerpt(text) })?);
        }
        rows.sort_by_key(|&(n, _)| n);
        if rows.is_empty() { Err(ListingError::Empty) } else { Ok(Self { rows }) }
    }

    /// A few lines that show the format.
    pub fn example(kind: Kind) -> Text {
        if kind.solves() { text!("listing-example-values") } else { text!("listing-example-conditions") }
    }

    /// The value listed for `n`.
    pub fn get(&self, n: u64) -> Option<Observation> {
        self.rows.binary_search_by_key(&n, |&(n, _)| n).ok().map(|row| self.rows[row].1)
    }

    /// Compares it with `working`. A won position may be left out, or listed with its g of 1.
    pub fn compare(&self, working: &Working) -> Comparison {
        let right = |n: u64| working.observations.get(usize::try_from(n).ok()?).copied();
        let wrong =
            self.rows.iter().copied().filter(|&(n, listed)| right(n).is_some_and(|right| !right.accepts(listed)));
        let needed = (0..).zip(&working.observations).filter(|&(_, &seen)| seen != Observation::Won);
        let missing = needed.map(|(n, _)| n).filter(|&n| self.get(n).is_none());
        let won_as_win =
            self.rows.iter().find(|&&(n, listed)| right(n) == Some(Observation::Won) && listed != Observation::Won);
        Comparison {
            first_won_as_win: won_as_win.map(|&(n, _)| n),
            first_wrong: wrong.clone().next(),
            wrong: wrong.count(),
            first_missing: missing.clone().next(),
            missing: missing.count(),
        }
    }
}

impl From<&ListingError> for Text {
    fn from(error: &ListingError) -> Self {
        match error {
            ListingError::Line { line, kind, found } if kind.solves() => {
                text!("listing-expected-value", line = Text::verbatim(line), found = quoted(found))
            }
            ListingError::Line { line, found, .. } => {
                text!("listing-expected-condition", line = Text::verbatim(line), found = quoted(found))
            }
            ListingError::Empty => text!("listing-empty"),
        }
    }
}

impl Comparison {
    /// What else the listing's author should know.
    pub fn notes(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Where to look first, and what is listed there: the first wrong value, or else the first n left out.
    pub fn first_difference(&self) -> Option<(u64, Option<Observation>)> {
        self.first_wrong.map(|(n, listed)| (n, Some(listed))).or(self.first_missing.map(|n| (n, None)))
    }
}

impl Observation {
    /// Whether `listed` is a right way to report this observation.
    pub fn accepts(self, listed: Self) -> bool {
        self == listed || (self, listed) == (Self::Won, Self::Value(Value::Win))
    }
}

/// n, whose thousands may be separated; then any words but numbers, such as a position; then the value.
fn row(words: &[&str], kind: Kind) -> Option<(u64, Observation)> {
    let [first, middle @ .., value] = words else { return None };
    let is_short_number = |word: &&str| word.len() < 16 && word.parse::<f64>().is_ok();
    let mut groups =
        whole(first).trim_end_matches('.').split('.').chain(middle.iter().copied().filter(is_short_number));
    let head = groups.next()?.parse::<u64>().ok()?;
    let thousands =
        |n: u64, group: &str| n.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| group.len() == 3)?);
    Some((groups.try_fold(head, thousands)?, observation(whole(value), kind)?))
}

fn whole(word: &str) -> &str {
    word.strip_suffix(".0").unwrap_or(word).trim_start_matches('+')
}

fn observation(word: &str, kind: Kind) -> Option<Observation> {
    let word = match word {
        "true" | "yes" | "vrai" | "oui" if !kind.solves() => "1",
        "false" | "no" | "faux" | "non" if !kind.solves() => "0",
        _ => word,
    };
    Observation::possible(kind).iter().copied().find(|seen| seen.as_str() == word)
}
