//! A file on the command line, where `-` is standard input or output.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::console::Console;
use super::failure::{Failure, Result};
use crate::class::Contents;
use crate::files::{self, FileKind};
use crate::language::{Text, text};

#[derive(Clone)]
pub(super) enum FileName {
    Standard,
    Path(PathBuf),
}

impl From<OsString> for FileName {
    fn from(word: OsString) -> Self {
        if word == "-" { Self::Standard } else { Self::Path(word.into()) }
    }
}

impl FileName {
    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::Standard => Box::new(io::stdin()),
            Self::Path(path) => Box::new(File::open(path).map_err(|error| self.cannot_read(&error))?),
        })
    }

    /// What it holds.
    pub fn contents(&self) -> Result<Contents> {
        Ok(Contents::read(&self.name(), self.open()?).map_err(|cause| self.cannot_read(cause))?)
    }

    pub fn name(&self) -> Cow<'_, str> {
        if let Self::Path(path) = self { path.to_string_lossy() } else { "-".into() }
    }

    /// Whether reading it would wait for someone to type.
    pub fn is_keyboard(&self) -> bool {
        matches!(self, Self::Standard) && io::IsTerminal::is_terminal(&io::stdin())
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        let (Self::Path(own), Self::Path(other)) = (self, other) else { return false };
        own.canonicalize().is_ok_and(|own| other.canonicalize().is_ok_and(|other| own == other))
    }

    /// The kind among `offered` that the name promises, if it promises any.
    pub fn promise(&self, offered: &[FileKind]) -> Result<Option<FileKind>> {
        match self {
            Self::Standard => Ok(None),
            Self::Path(path) => {
                FileKind::for_name(path, offered).map_err(|refusal| self.cannot_write((&refusal).into()).into())
            }
        }
    }

    pub fn save(&self, console: &mut Console, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        let saved = match self {
            Self::Standard => write(console).and_then(|()| console.flush()),
            Self::Path(path) => files::save(path, write),
        };
        saved.map_err(|error| Failure::in_writing(&error, |cause| self.cannot_write(cause)))
    }

    pub fn cannot_read(&self, cause: impl Into<Text>) -> Text {
        let cause = cause.into();
        match self {
            Self::Standard => text!("command-cannot-read-input", cause = cause),
            Self::Path(path) => text!("command-cannot-read", path = path.as_path(), cause = cause),
        }
    }

    pub fn cannot_write(&self, cause: Text) -> Text {
        match self {
            Self::Standard => text!("command-cannot-write-output", cause = cause),
            Self::Path(path) => text!("command-cannot-write", path = path.as_path(), cause = cause),
        }
    }
}
