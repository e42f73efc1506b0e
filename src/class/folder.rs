//! The files of a folder of answers.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Class;
use crate::files::table::Saved;
use crate::language::text;

/// A folder may hold a folder for each student.
const MAX_DEPTH: usize = 2;

/// One of several files that are read together.
pub(super) struct Found {
    path: PathBuf,
    /// From the folder that it was found in.
    pub relative: PathBuf,
}

impl Found {
    /// The files in a folder, or else the file itself.
    pub fn all_at(path: &Path) -> io::Result<Vec<Self>> {
        let (files, folder) = match path.parent() {
            Some(parent) if !path.is_dir() => (vec![path.to_owned()], parent),
            _ => (files_in(path, MAX_DEPTH)?, path),
        };
        let found = |path: PathBuf| Self { relative: path.strip_prefix(folder).unwrap_or(&path).to_owned(), path };
        Ok(files.into_iter().map(found).collect())
    }

    /// That of its student.
    pub fn name(&self) -> String {
        self.relative.with_extension("").to_string_lossy().into_owned()
    }

    /// Opening a pipe would wait for ever.
    pub fn read(&self) -> io::Result<Saved> {
        if !fs::metadata(&self.path)?.is_file() {
            return Err(text!("class-not-a-plain-file").into());
        }
        Saved::read(File::open(&self.path)?)
    }
}

/// In the order of their names, without those that systems and spreadsheets leave behind.
fn files_in(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
        {
            continue;
        }
        let inside = (depth > 1 && entry.path().is_dir()).then(|| files_in(&entry.path(), depth - 1));
        files.extend(inside.and_then(Result::ok).unwrap_or_else(|| vec![entry.path()]));
        Class::check_size(files.len())?;
    }
    files.sort();
    Ok(files)
}
