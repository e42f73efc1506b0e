//! Replacing a file in one step.

use std::env;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::destination::Destination;
use super::draft::{Draft, Readers, live_drafts};

/// How a disk says that it has no such thing as a sync.
#[cfg(unix)]
const SYNC_UNSUPPORTED: &[i32] = &[libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];
/// `ERROR_INVALID_FUNCTION`, `ERROR_NOT_SUPPORTED` and `ERROR_INVALID_PARAMETER`.
#[cfg(windows)]
const SYNC_UNSUPPORTED: &[i32] = &[1, 50, 87];

/// Saves what `write` produces under `path`. Until that has wholly succeeded, an existing file stays as it was.
///
/// A link stays a link, and a file keeps its owner, its mode and its other names. A device, a pipe or an open
/// descriptor is written to as the output comes, after what it already holds.
pub fn save<E: From<io::Error>>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<(), E> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        Ok::<(), E>(out.flush()?)
    };
    match Destination::of(path)? {
        Destination::Stream(stream) => fill(&stream),
        Destination::Vacant(path) => {
            let draft = Draft::create(folder_of(&path), Readers::AsForAnyNewFile)?;
            fill(&draft.file)?;
            sync(&draft.file)?;
            Ok(rename(&draft, &path)?)
        }
        Destination::Existing(path, old) => {
            let draft = draft_to_replace(&path)?;
            fill(&draft.file)?;
            sync(&draft.file)?;
            Ok(replace(&draft, &path, old)?)
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A file may be writable in a folder that is not.
fn draft_to_replace(path: &Path) -> io::Result<Draft> {
    match Draft::create(folder_of(path), Readers::OwnerOnly) {
        Err(error) if forbids_replacing(&error) => Draft::create(&env::temp_dir(), Readers::OwnerOnly),
        draft => draft,
    }
}

/// Whether `error` comes from a rule of the folder or of a mount, and not from a failing disk.
fn forbids_replacing(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, CrossesDevices, PermissionDenied, ReadOnlyFilesystem, ResourceBusy, Unsupported};
    [AlreadyExists, CrossesDevices, PermissionDenied, ReadOnlyFilesystem, ResourceBusy, Unsupported]
        .contains(&error.kind())
}

fn replace(draft: &Draft, path: &Path, old: File) -> io::Result<()> {
    if !stands_in_for(&draft.file, &old.metadata()?) {
        return overwrite(&old, &draft.file);
    }
    // A Windows share does not replace a file that is open.
    drop(old);
    match rename(draft, path) {
        Err(error) if forbids_replacing(&error) => overwrite(&File::options().write(true).open(path)?, &draft.file),
        renamed => renamed,
    }
}

fn rename(draft: &Draft, path: &Path) -> io::Result<()> {
    let _signals_wait = live_drafts();
    fs::rename(&draft.path, path)
}

/// Gives `draft` the owner and the mode of `old`, and tells whether a rename would then lose nothing.
#[cfg(unix)]
fn stands_in_for(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    // A share may refuse these or only pretend, so what counts is the result.
    fchown(draft, Some(old.uid()), Some(old.gid())).ok();
    draft.set_permissions(old.permissions()).ok();
    let is_alike = |new: Metadata| new.uid() == old.uid() && new.gid() == old.gid() && new.mode() == old.mode();
    old.nlink() <= 1 && draft.metadata().is_ok_and(is_alike)
}

#[cfg(not(unix))]
fn stands_in_for(_: &File, _: &Metadata) -> bool {
    true
}

/// Copies `draft` into `old`. What lengthens the file goes first, so that a full disk shows while all can be undone.
fn overwrite(old: &File, draft: &File) -> io::Result<()> {
    let _signals_wait = live_drafts();
    let old_length = old.metadata()?.len();
    let new_length = draft.metadata()?.len();
    let shared_length = old_length.min(new_length);
    if let Err(error) = copy_part(draft, old, shared_length, new_length) {
        old.set_len(old_length)?;
        return Err(error);
    }
    copy_part(draft, old, 0, shared_length)?;
    old.set_len(new_length)?;
    sync(old)
}

fn copy_part(mut from: &File, mut to: &File, start: u64, end: u64) -> io::Result<()> {
    from.seek(SeekFrom::Start(start))?;
    to.seek(SeekFrom::Start(start))?;
    io::copy(&mut from.take(end - start), &mut to)?;
    sync(to)
}

fn sync(file: &File) -> io::Result<()> {
    unless_unsupported(file.sync_all())
}

fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if error.raw_os_error().is_some_and(|code| SYNC_UNSUPPORTED.contains(&code)) => Ok(()),
        synced => synced,
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_may_be_unsupported_but_may_not_fail() {
        let passes = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert_eq!([libc::EINVAL, libc::ENOTSUP, libc::ENOSYS].map(passes), [true; 3]);
        assert_eq!([libc::EIO, libc::ENOSPC, libc::EDQUOT].map(passes), [false; 3]);
        let (_, pipe) = io::pipe().unwrap();
        let cannot_sync = File::from(std::os::fd::OwnedFd::from(pipe));
        assert!(cannot_sync.sync_all().is_err() && sync(&cannot_sync).is_ok());
    }
}
