//! Arguments that several commands share.

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;

use clap::ValueEnum;

use super::bar::progress;
use super::file_name::FileName;
use crate::class;
use crate::exam::Paper;
use crate::language::{Language, Text, text};
use crate::notation::{PositionError, excerpt, parse_number, quoted};
use crate::solver::Solver;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Output {
    #[arg(long, value_enum, default_value = "text", ignore_case = true, display_order = 90)]
    format: Layout,
}

impl Output {
    pub fn is_json(self) -> bool {
        self.format == Layout::Json
    }
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Engine {
    #[arg(long)]
    no_book: bool,
    #[arg(long)]
    portable: bool,
}

impl Engine {
    pub fn solver(self) -> Solver {
        let solver = if self.no_book { Solver::new().without_book() } else { Solver::new() };
        if self.portable { solver.portable() } else { solver }
    }
}

/// Reads a value for clap, so that its error can be said in either language.
pub(super) fn parsed<T: FromStr>(word: &str) -> Result<T, Text>
where
    Text: for<'a> From<&'a T::Err>,
{
    word.parse().map_err(|error| Text::from(&error))
}

pub(super) fn number(word: &str) -> Result<u64, Text> {
    parse_number(word).map_err(|error| Text::from(&error))
}

pub(super) fn number_in<T: TryFrom<u64>, const FIRST: u64, const LAST: u64>(word: &str) -> Result<T, Text> {
    let found = number(word)?;
    let fitting = T::try_from(found).ok().filter(|_| (FIRST..=LAST).contains(&found));
    let [found, first, last] = [found, FIRST, LAST].map(Text::verbatim);
    fitting.ok_or_else(|| text!("misuse-out-of-range", found = found, first = first, last = last))
}

pub(super) fn bad_position(word: &str, error: &PositionError) -> Text {
    text!("command-bad-position", position = quoted(&excerpt(word.trim())), fault = error)
}

/// Where a command writes.
#[derive(clap::Args)]
pub(super) struct Destination {
    #[arg(long, value_name = "FILE")]
    pub output: Option<FileName>,
    #[arg(long, requires = "output")]
    pub force: bool,
}

impl Destination {
    /// `checked` tells whether a file may be replaced, which `--force` overrides.
    fn unless_forced(&self, checked: Result<(), Text>) -> Result<(), Text> {
        checked.or_else(|loss| if self.force { Ok(()) } else { Err(text!("replace-or-force", loss = loss)) })
    }

    /// Fails if `file` is someone's work, as `check` tells.
    pub fn guard(&self, file: &FileName, check: impl FnOnce(&Path) -> Result<(), Text>) -> Result<(), Text> {
        let FileName::Path(path) = file else { return Ok(()) };
        self.unless_forced(check(path)).map_err(|loss| file.cannot_write(loss))
    }

    /// Fails unless `path` is free, empty, or ours as we wrote it.
    pub fn may_replace(&self, path: &Path, paper: &Paper) -> Result<(), Text> {
        if self.force {
            return Ok(());
        }
        self.unless_forced(class::check_replacing(path, paper, &Solver::new(), progress()))
    }

    pub fn check_replacing(&self, file: &FileName, paper: &Paper) -> Result<(), Text> {
        let FileName::Path(path) = file else { return Ok(()) };
        self.may_replace(path, paper).map_err(|loss| file.cannot_write(loss))
    }
}

/// The language that `--lang` names, on a command line that clap has not read to its end.
pub(super) fn language_among(words: &[OsString]) -> Language {
    let options = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let parts: Vec<&str> = options.flat_map(|word| word.splitn(2, '=')).collect();
    let mut named = parts.windows(2).filter(|pair| pair[0] == "--lang").filter_map(|pair| pair[1].parse().ok());
    named.next_back().unwrap_or_default()
}

/// Puts a space, which the notation ignores, before each position that starts with `-` and would pass for an option.
pub(super) fn protect_positions(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<OsString> = words.collect();
    // A space would change a file's name, and these commands take files and no position.
    if words.iter().any(|word| ["check", "compare", "book", "deal", "mark"].iter().any(|command| word == command)) {
        return words;
    }
    for at in 1..words.len() {
        let is_file = ["--file", "--output", "--class", "--paper"].iter().any(|option| words[at - 1] == *option);
        if let Some(word) = words[at].to_str().filter(|word| !is_file && is_dashed_position(word)) {
            words[at] = format!(" {word}").into();
        }
    }
    words
}

fn is_dashed_position(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or(word);
    let is_all_cells = name.len() > "--add".len() && name.chars().all(|c| c.is_ascii_hexdigit() || "-_:".contains(c));
    word.starts_with('-') && (is_all_cells || name.contains(['/', '.', ' ', '⊥']))
}
