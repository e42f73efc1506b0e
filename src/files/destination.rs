//! Where a name leads, once its links are followed.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use crate::language::text;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;
/// The longest name that the usual disks take, in UTF-16 units.
const MAX_NAME_LENGTH: usize = 255;

/// What saving under a name would write to. No path here is a link.
pub(super) enum Destination {
    /// Nothing has this name yet.
    Vacant(PathBuf),
    /// A file that we may write, open for that and still untouched.
    Existing(PathBuf, File),
    /// A device, a pipe or an open descriptor: it can be written to, but not replaced.
    Stream(File),
}

impl Destination {
    pub fn of(name: &Path) -> io::Result<Self> {
        let path = follow_links(name)?;
        match fs::symlink_metadata(&path) {
            Ok(entry) if is_descriptor(&path) => open_descriptor(&path, &entry).map(Self::Stream),
            Ok(found) => Self::existing(path, &found),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::vacant(path),
            Err(error) => Err(error),
        }
    }

    fn vacant(path: PathBuf) -> io::Result<Self> {
        if path.to_string_lossy().ends_with(path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        // A system may report a name that is too long as merely absent, and refuse it only after all the work.
        if path.file_name().is_some_and(|name| name.to_string_lossy().encode_utf16().count() > MAX_NAME_LENGTH) {
            return Err(ErrorKind::InvalidFilename.into());
        }
        Ok(Self::Vacant(path))
    }

    fn existing(path: PathBuf, found: &Metadata) -> io::Result<Self> {
        if found.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        refuse_read_only(found)?;
        let file = File::options().write(true).open(&path)?;
        Ok(if found.is_file() { Self::Existing(path, file) } else { Self::Stream(file) })
    }
}

/// The system would let an administrator through.
fn refuse_read_only(found: &Metadata) -> io::Result<()> {
    if found.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, text!("file-read-only")));
    }
    Ok(())
}

/// Whether `name` leads to a device, a pipe or an open descriptor, beside which nothing should be put.
pub(crate) fn is_stream(name: &Path) -> bool {
    let is_special = fs::metadata(name).is_ok_and(|found| !found.is_file());
    is_special || follow_links(name).is_ok_and(|path| is_descriptor(&path))
}

/// A descriptor looks like a link to its file, and is not followed.
fn follow_links(name: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(name)?;
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            return Ok(path);
        }
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Err(text!("file-link-loop").into())
}

/// Whether `path` is in `/proc/…/fd` or `/dev/fd`, where `/dev/stdout` and its like lead.
fn is_descriptor(path: &Path) -> bool {
    let Some(Ok(folder)) = path.parent().map(fs::canonicalize) else { return false };
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

/// The mode of a descriptor's `entry` tells whether it was opened for writing.
fn open_descriptor(path: &Path, entry: &Metadata) -> io::Result<File> {
    refuse_read_only(entry)?;
    #[cfg(unix)]
    if let Some(stream) = standard_stream(&fs::metadata(path)?) {
        return Ok(stream);
    }
    File::options().append(true).open(path)
}

/// Our standard output or error, if it goes to `target`. Opening that afresh would not move the shell's place in it,
/// so the next command would write over us.
#[cfg(unix)]
fn standard_stream(target: &Metadata) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let is_target = |found: Metadata| found.dev() == target.dev() && found.ino() == target.ino();
    let streams = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    streams.into_iter().flatten().map(File::from).find(|stream| stream.metadata().is_ok_and(is_target))
}
