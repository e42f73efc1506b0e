//! Reading text as people save it, and writing files so that nothing is lost.

mod lines;
mod save;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use lines::{LineReader, MAX_LINE_BYTES, NumberedLine};
pub use save::save;

/// The most text that is read whole (games, answers, per-n values, settings): 16 MiB.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// UTF-8, from UTF-8 or from whatever a byte-order mark announces. Every reader goes through here.
fn decoded(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The whole text of a file, up to [`MAX_TEXT_BYTES`].
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(File::open(path)?).take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(io::Error::other(format!("the file is larger than {} MiB", MAX_TEXT_BYTES >> 20)));
    }
    if bytes.contains(&0) {
        return Err(io::Error::other("the file holds zero bytes, so it is not text: save it as UTF-8"));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
