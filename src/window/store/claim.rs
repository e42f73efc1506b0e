//! Each open window locks a numbered file of its own, so that two never overwrite each other.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_WINDOWS: u32 = 64;
/// A window that has just been killed needs a moment to let go of its lock.
const PATIENCE: Duration = Duration::from_millis(400);

/// A window's file, and the lock that reserves it until this is dropped.
pub struct Claim {
    pub path: PathBuf,
    _lock: File,
}

pub fn window_path(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("window-{number}.json"))
}

impl Claim {
    /// None if another window has it.
    pub fn take(folder: &Path, number: u32) -> io::Result<Option<Self>> {
        let path = window_path(folder, number);
        let lock = File::create(path.with_extension("lock"))?;
        let start = Instant::now();
        // A file system with no locks still gets one window's state kept.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if number > 1 || start.elapsed() > PATIENCE {
                return Ok(None);
            }
            thread::sleep(PATIENCE / 20);
        }
        Ok(Some(Self { path, _lock: lock }))
    }

    /// Gives the file another name, and returns that.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|copy| self.path.with_extension(format!("damaged-{copy}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside)?;
        Ok(aside)
    }
}
