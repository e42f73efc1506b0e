//! What may be written over: an empty file, or one of ours that is still as we wrote it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Class, Contents, Student};
use crate::exam::Paper;
use crate::exam::export::{Format, Handout};
use crate::files::{Date, is_sealed, is_stream};
use crate::generator::Seed;
use crate::language::{Language, Text, text};
use crate::notation::SeedRange;
use crate::progress::Progress;
use crate::solver::Solver;

/// We write nothing larger that is worth reading back.
const MAX_BYTES: u64 = 256 << 20;

/// Fails unless `path` is free, empty, or a key, a report or grades that nobody has changed since we wrote it.
pub fn check_replacing(path: &Path, paper: &Paper, solver: &Solver, progress: &Progress) -> Result<(), Text> {
    match existing(path)? {
        Some(bytes) if !is_sealed(&bytes) && !is_plain_key(&bytes, paper, solver, progress) => {
            Err(text!("replace-not-ours"))
        }
        _ => Ok(()),
    }
}

impl Class {
    /// Adds the students of the class table in `path`, if there is one, so that writing ours there loses nothing.
    pub fn add_table_to_replace(&mut self, path: &Path) -> Result<(), Text> {
        let Some(contents) = replaceable_table(path)? else { return Ok(()) };
        self.add_list(&path.to_string_lossy(), Date::of(path), &contents)
    }

    /// Fails if `path` holds anything that its own table lacks.
    pub fn check_replacing(&self, path: &Path) -> Result<(), Text> {
        let mut both = self.clone();
        both.add_table_to_replace(path)?;
        if both.table().rows == self.table().rows { Ok(()) } else { Err(text!("replace-holds-more")) }
    }
}

/// What a plain file holds, unless that is nothing.
fn existing(path: &Path) -> Result<Option<Vec<u8>>, Text> {
    if !path.is_file() || is_stream(path) {
        return Ok(None);
    }
    if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err(text!("replace-not-ours"));
    }
    let bytes = fs::read(path).map_err(|error| text!("replace-unreadable", cause = &error))?;
    Ok(Some(bytes).filter(|bytes| !bytes.trim_ascii().is_empty()))
}

fn replaceable_table(path: &Path) -> Result<Option<Contents>, Text> {
    let Some(bytes) = existing(path)? else { return Ok(None) };
    let not_a_class = |cause| text!("replace-not-a-class", cause = cause);
    let contents = Contents::read(&path.to_string_lossy(), bytes.as_slice()).map_err(not_a_class)?;
    match &contents.kind {
        _ if is_sealed(&bytes) => Err(not_a_class(contents.text().err().unwrap_or_else(|| text!("file-is-a-key")))),
        super::contents::Kind::Table(table) if table.is_whole && !table.is_form => Ok(Some(contents)),
        _ => Err(text!("replace-holds-more")),
    }
}

/// Keys for programs to read have no room for a seal, so they are known by writing them again.
fn is_plain_key(bytes: &[u8], paper: &Paper, solver: &Solver, progress: &Progress) -> bool {
    let Ok(contents) = Contents::read("", bytes) else { return false };
    let seeds: Vec<Seed> = contents.readings().iter().filter_map(|reading| reading.submission.seed()).collect();
    let ranges: Vec<SeedRange> = seeds.iter().map(|&seed| seed.into()).collect();
    let name = |line: &str| match serde_json::from_str::<serde_json::Value>(line) {
        Ok(object) => object["name"].as_str().map(str::to_owned),
        Err(_) => line.strip_prefix("# ").filter(|name| !name.starts_with("paper QL-")).map(str::to_owned),
    };
    let student = |(name, seed): (String, &Seed)| Student { name, u0: seed.to_string(), ..Student::default() };
    let students: Vec<Student> = contents.text.lines().filter_map(name).zip(&seeds).map(student).collect();
    let is_written_so = |paper: &Paper, format: Format, language: Language| {
        let mut rest = Expected(bytes);
        let written = if students.is_empty() {
            format.write_key(paper, &ranges, language, solver, progress, &mut rest)
        } else {
            Class { students: students.clone(), ..Class::under(paper) }.print(
                Handout::Keys,
                format,
                language,
                solver,
                progress,
                &mut rest,
            )
        };
        written.is_ok() && rest.0.is_empty()
    };
    let paper = if Paper::official().admit(&contents.text).is_ok() { Paper::official() } else { paper };
    match bytes {
        _ if seeds.is_empty() => false,
        [b'{', ..] => is_written_so(paper, Format::Json, Language::English),
        [b'#', ..] | [b'u', b'0', b' ', ..] => is_written_so(paper, Format::Text, Language::English),
        _ => Language::ALL.into_iter().any(|language| is_written_so(paper, Format::Csv, language)),
    }
}

/// Takes only the bytes that it holds, in order.
struct Expected<'a>(&'a [u8]);

impl Write for Expected<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.strip_prefix(bytes).ok_or(io::ErrorKind::InvalidData)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
