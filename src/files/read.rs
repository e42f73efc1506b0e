//! A whole text, in whatever encoding it was saved.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::binary::Binary;
use crate::language::text;

/// The most text that is read whole (games, answers, per-n values, settings): 16 MiB.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Where our files come from, which settles the detector's close calls.
const COUNTRY: &[u8] = b"fr";

/// The whole text of a file, up to [`MAX_TEXT_BYTES`]. A file that is not text is an error that says what it is.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_text_from(File::open(path)?)
}

/// As [`read_text`], from any source.
pub fn read_text_from(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if let Some(binary) = Binary::recognise(&bytes) {
        return Err(binary.into());
    }
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(text!("file-too-large", mebibytes = MAX_TEXT_BYTES >> 20).into());
    }
    let text = decode(&bytes);
    if text.contains('\0') {
        return Err(Binary::Unknown.into());
    }
    Ok(text.into_owned())
}

/// A byte-order mark overrides the detector's guess, inside `Encoding::decode`.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(Some(COUNTRY), Utf8Detection::Allow).decode(bytes);
    text
}
