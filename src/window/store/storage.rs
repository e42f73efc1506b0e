//! All that the store needs of a place to keep texts, and the folder on disk that provides it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::files;
use crate::language::{Text, text};

/// A window that has just been killed needs a moment to let go of its lock.
const PATIENCE: Duration = Duration::from_millis(400);

/// Holds a name for one window, until it is dropped.
pub type Lock = Box<dyn Send>;

/// Texts under names such as `games/1-00000000.quarto`.
pub trait Storage: Send + Sync {
    /// The names in `folder`, without that folder.
    fn list(&self, folder: &str) -> Vec<String>;

    fn read(&self, name: &str) -> io::Result<String>;

    /// Whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    fn remove(&self, name: &str);

    fn written_at(&self, name: &str) -> Option<Timestamp>;

    /// None if another window has it. A patient caller waits a moment for that one to go.
    fn lock(&self, name: &str, is_patient: bool) -> io::Result<Option<Lock>>;

    /// Clears from `folder` what an interrupted write has left.
    fn tidy(&self, folder: &str);

    /// Where the user would find `name`.
    fn locate(&self, name: &str) -> Text;
}

/// With no folder, nothing is found and nothing can be written.
pub struct Disk(pub Option<PathBuf>);

impl Disk {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.as_ref().ok_or_else(|| io::Error::from(text!("store-no-folder")))?;
        Ok(name.split_terminator('/').fold(folder.clone(), |path, part| path.join(part)))
    }

    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for Disk {
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str) -> io::Result<String> {
        files::read_text(&self.path(name)?)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        files::save(&self.path_to_write(name)?, |out| out.write_all(text.as_bytes()))
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path(name)?, self.path(new_name)?)
    }

    fn remove(&self, name: &str) {
        // Another window may have removed it first.
        self.path(name).and_then(fs::remove_file).ok();
    }

    fn written_at(&self, name: &str) -> Option<Timestamp> {
        self.path(name).ok()?.metadata().ok()?.modified().ok()?.try_into().ok()
    }

    fn lock(&self, name: &str, is_patient: bool) -> io::Result<Option<Lock>> {
        let file = File::create(self.path_to_write(name)?)?;
        let start = Instant::now();
        // A file system with no locks still gets one window's state kept.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if !is_patient || start.elapsed() > PATIENCE {
                return Ok(None);
            }
            thread::sleep(PATIENCE / 20);
        }
        Ok(Some(Box::new(file)))
    }

    fn tidy(&self, folder: &str) {
        if let Ok(path) = self.path(folder) {
            files::clear_drafts(&path);
        }
    }

    fn locate(&self, name: &str) -> Text {
        self.path(name).map_or_else(|_| name.into(), |path| path.as_path().into())
    }
}
