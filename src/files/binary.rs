//! Files that people take for text.

use std::io;

use infer::MatcherType;

use crate::language::text;

/// What a file is, if it is not text.
#[derive(Clone, Copy)]
pub(super) enum Binary {
    Workbook,
    OfficeDocument,
    Pdf,
    Picture,
    Archive,
    Unknown,
}

impl Binary {
    /// The well-known format of a file that starts with `bytes`.
    pub fn recognise(bytes: &[u8]) -> Option<Self> {
        let format = infer::get(bytes)?;
        match (format.extension(), format.matcher_type()) {
            ("pdf", _) if bytes.starts_with(b"%PDF") => Some(Self::Pdf),
            ("rtf", _) => Some(Self::OfficeDocument),
            // Some signatures are two letters, with which a candidate's name may start too.
            _ if !bytes.contains(&0) => None,
            ("xlsx" | "ods", _) => Some(Self::Workbook),
            (_, MatcherType::Doc) => Some(Self::OfficeDocument),
            (_, MatcherType::Image) => Some(Self::Picture),
            ("zip" | "gz" | "bz2" | "xz" | "zst" | "7z" | "rar" | "tar", _) => Some(Self::Archive),
            _ => None,
        }
    }
}

impl From<Binary> for io::Error {
    fn from(binary: Binary) -> Self {
        let cause = match binary {
            Binary::Workbook => text!("file-is-a-workbook"),
            Binary::OfficeDocument => text!("file-is-an-office-document"),
            Binary::Pdf => text!("file-is-a-pdf"),
            Binary::Picture => text!("file-is-a-picture"),
            Binary::Archive => text!("file-is-an-archive"),
            Binary::Unknown => text!("file-is-not-text"),
        };
        Self::new(io::ErrorKind::InvalidData, cause)
    }
}
