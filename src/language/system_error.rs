//! What the operating system reports, in the user's language.

use std::io::{self, ErrorKind};

use super::{Text, text};

impl From<&io::Error> for Text {
    /// The text that the error carries, or the usual causes in our words. A rare one stays in the system's.
    fn from(error: &io::Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return own.clone();
        }
        match error.kind() {
            ErrorKind::NotFound => text!("system-not-found"),
            ErrorKind::PermissionDenied => text!("system-permission-denied"),
            ErrorKind::IsADirectory => text!("system-is-a-folder"),
            ErrorKind::NotADirectory => text!("system-not-a-folder"),
            ErrorKind::ReadOnlyFilesystem => text!("system-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("system-disk-full"),
            ErrorKind::InvalidFilename => text!("system-bad-name"),
            _ => Self::verbatim(error),
        }
    }
}

impl From<Text> for io::Error {
    fn from(cause: Text) -> Self {
        Self::other(cause)
    }
}
