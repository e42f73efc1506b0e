//! The hidden file in which a save is prepared.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const PREFIX: &str = ".quarto-lab-";

/// On a disk without locks, a draft counts as abandoned once nothing has been written to it for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

static LIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The drafts of this process. A signal waits for whoever holds them.
pub(super) fn live_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who may read a new draft.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    AsForAnyNewFile,
    OwnerOnly,
}

/// It is locked while it lives, and removed when dropped unless it has been renamed.
pub(super) struct Draft {
    pub file: File,
    pub path: PathBuf,
}

impl Draft {
    pub fn create(folder: &Path, readers: Readers) -> io::Result<Self> {
        loop {
            let draft = Self::create_unlocked(folder, readers)?;
            // Another process may clear it in the instant before it is locked. A share may have no locks at all.
            let is_being_cleared = matches!(draft.file.try_lock(), Err(TryLockError::WouldBlock));
            if !is_being_cleared && draft.path.try_exists()? {
                return Ok(draft);
            }
        }
    }

    fn create_unlocked(folder: &Path, readers: Readers) -> io::Result<Self> {
        let mut options = File::options();
        options.read(true).write(true).create_new(true);
        if readers == Readers::OwnerOnly {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut live = live_drafts();
        let named = tempfile::Builder::new().prefix(PREFIX).make_in(folder, |path| options.open(path))?;
        let (file, path) = named.keep()?;
        live.push(path.clone());
        Ok(Self { file, path })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut live = live_drafts();
        fs::remove_file(&self.path).ok();
        live.retain(|path| *path != self.path);
    }
}

/// Removes the drafts that a killed process left in `folder`, and none that is still being written. What cannot be
/// removed is left for the next time.
pub fn clear_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && entry.file_name().to_string_lossy().starts_with(PREFIX) {
            remove_if_abandoned(&entry.path()).ok();
        }
    }
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    let is_abandoned = match file.try_lock_shared() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER),
    };
    if is_abandoned { fs::remove_file(path) } else { Ok(()) }
}
