//! The files that a path leads to: itself, or those of a folder or a zip at any depth.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use jiff::{Timestamp, civil, tz::TimeZone};
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::MAX_TEXT_BYTES;
use crate::language::{Text, text};

/// In all that is given at once.
const MAX_FILES: usize = 100_000;
const MAX_ARCHIVE_BYTES: u64 = 512 << 20;
/// What the archives that are given at once may unpack to.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;
/// A platform's zip may hold a student's.
const MAX_NESTED_ARCHIVES: usize = 3;
/// What systems, spreadsheets and compilers leave behind, besides hidden files.
const LITTER: [&str; 5] = ["thumbs.db", "desktop.ini", "__macosx", "__pycache__", "_build"];

/// When a file was last changed, in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(i64);

impl Date {
    /// The present moment.
    #[must_use]
    pub fn now() -> Self {
        Self(Timestamp::now().as_second())
    }

    /// A year, a month, a day, an hour, a minute and a second, in this computer's time zone.
    pub(crate) fn local([year, month, day, hour, minute, second]: [u16; 6]) -> Option<Self> {
        let small = |number: u16| i8::try_from(number).ok();
        let time = civil::Time::new(small(hour)?, small(minute)?, small(second)?, 0).ok()?;
        let date = civil::Date::new(year.try_into().ok()?, small(month)?, small(day)?).ok()?;
        Some(Self(TimeZone::system().to_timestamp(date.to_datetime(time)).ok()?.as_second()))
    }

    pub(crate) fn of(path: &Path) -> Self {
        let modified = path.metadata().and_then(|found| found.modified()).ok();
        Self(modified.and_then(|time| Timestamp::try_from(time).ok()).map_or(0, Timestamp::as_second))
    }

    /// Whether they cannot be told apart. A zip counts by two seconds, and copying a folder takes a moment.
    pub(crate) const fn is_tied_with(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= 2
    }
}

/// A file that has been found.
pub struct Found {
    /// As it is shown, with `/` between folders.
    pub path: String,
    pub date: Date,
    /// Whether it was given by itself, and not found in a folder or a zip.
    pub is_given: bool,
    /// At most one more than [`MAX_TEXT_BYTES`].
    pub bytes: Result<Vec<u8>, Text>,
}

/// Hands each file that it finds to `take`, and keeps none.
pub struct Finder<'a> {
    take: &'a mut dyn FnMut(Found),
    files: usize,
    unpacked: u64,
}

impl<'a> Finder<'a> {
    pub fn new(take: &'a mut dyn FnMut(Found)) -> Self {
        Self { take, files: 0, unpacked: 0 }
    }

    /// Fails only past the limits. A file that cannot be read is found with the cause.
    pub fn search(&mut self, path: &Path) -> Result<(), Text> {
        let root = shown(path);
        if !path.is_dir() {
            return self.read(root, Date::of(path), true, File::open(path), 0);
        }
        let is_kept = |entry: &DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
        let name = |inner: &Path| joined([Path::new(&root), inner.strip_prefix(path).unwrap_or(inner)]);
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_kept) {
            let (inner, file) = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                // Opening a pipe would wait for ever.
                Ok(entry) if !entry.file_type().is_file() => {
                    (entry.into_path(), Err(text!("class-not-a-plain-file").into()))
                }
                Ok(entry) => (entry.path().to_owned(), File::open(entry.path())),
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => (error.path().unwrap_or(path).to_owned(), Err(error.into())),
            };
            self.read(name(&inner), Date::of(&inner), false, file, 0)?;
        }
        Ok(())
    }

    fn read(
        &mut self,
        path: String,
        date: Date,
        is_given: bool,
        file: io::Result<impl Read>,
        depth: usize,
    ) -> Result<(), Text> {
        let is_archive = path.to_lowercase().ends_with(".zip") && depth < MAX_NESTED_ARCHIVES;
        let limit = if is_archive { MAX_ARCHIVE_BYTES } else { MAX_TEXT_BYTES };
        let mut bytes = Vec::new();
        let read = file.and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
        self.files += 1;
        self.unpacked += if depth > 0 { bytes.len() as u64 } else { 0 };
        if self.files > MAX_FILES || self.unpacked > MAX_UNPACKED_BYTES {
            return Err(text!("class-too-many-files", files = MAX_FILES, gibibytes = MAX_UNPACKED_BYTES >> 30));
        }
        let bytes = match read {
            Err(error) => Err(Text::from(&error)),
            Ok(_) if !is_archive => Ok(bytes),
            Ok(size) if size as u64 > limit => Err(text!("file-too-large", mebibytes = limit >> 20)),
            Ok(_) => match ZipArchive::new(Cursor::new(bytes)) {
                Ok(archive) => return self.unpack(&path, archive, depth + 1),
                Err(_) => Err(text!("file-damaged-archive")),
            },
        };
        (self.take)(Found { path, date, is_given, bytes });
        Ok(())
    }

    fn unpack(&mut self, path: &str, mut archive: ZipArchive<Cursor<Vec<u8>>>, depth: usize) -> Result<(), Text> {
        for index in 0..archive.len() {
            let described = archive.by_index_raw(index).ok().map(|entry| {
                // macOS writes names in UTF-8 without saying so.
                let name =
                    str::from_utf8(entry.name_raw()).map_or_else(|_| entry.name().unwrap_or_default(), Into::into);
                (name.replace('\\', "/"), entry.last_modified())
            });
            let (name, time) = described.unwrap_or_default();
            if name.ends_with('/') || name.split('/').any(is_litter) {
                continue;
            }
            let fields = |time: zip::DateTime| {
                let [month, day, hour, minute, second] =
                    [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(u16::from);
                [time.year(), month, day, hour, minute, second]
            };
            let date = time.map(fields).and_then(Date::local).unwrap_or_default();
            let entry = archive.by_index(index).map_err(|_| text!("file-damaged-archive").into());
            self.read(
                format!("{path}/{name}"),
                date,
                false,
                entry.map(|entry| Box::new(entry) as Box<dyn Read>),
                depth,
            )?;
        }
        Ok(())
    }
}

fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "." && name != "..";
    is_hidden || name.starts_with("~$") || LITTER.contains(&name.to_lowercase().as_str())
}

/// A relative path as it was typed. Of any other, its name, and for a file the two folders that may name its student.
fn shown(path: &Path) -> String {
    let is_one_file = !path.is_dir() && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("zip"));
    let kept = if is_one_file { 3 } else { 1 };
    let skipped = if path.is_absolute() { path.iter().count().saturating_sub(kept).max(1) } else { 0 };
    joined(path.iter().skip(skipped).map(Path::new))
}

fn joined<'a>(paths: impl IntoIterator<Item = &'a Path>) -> String {
    let names = paths.into_iter().flat_map(Path::iter).map(|name| name.to_string_lossy());
    names.filter(|name| name != ".").collect::<Vec<_>>().join("/")
}
