//! Replacing a file in one step.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Saves what `write` produces under `path`. Until that has wholly succeeded, an existing file stays as it was.
pub fn save<E: From<io::Error>>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<(), E> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        Ok::<(), E>(out.flush()?)
    };
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe cannot be replaced, only written to.
        Some(found) if !found.is_file() => return buffered(&File::create(path)?),
        Some(found) if found.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
        }
        _ => {}
    }
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let draft = tempfile::Builder::new().prefix(".quarto-lab-").make_in(folder, |path| File::create_new(path))?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    buffered(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
