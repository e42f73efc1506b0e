//! A mark in a file that we write, which any change to the file breaks: our name, and a checksum of all the rest.

use std::io::{self, Write};

use crc32fast::Hasher;

const MARK: &str = "quarto-lab ";
const DIGITS: usize = 8;
/// What keeps a seal's place until it is known.
pub const BLANK_SEAL: &str = "quarto-lab 00000000";

/// Writes through to `out`, until the seal ends the file.
pub struct Sealing<'a> {
    out: &'a mut dyn Write,
    checksum: Hasher,
}

impl<'a> Sealing<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, checksum: Hasher::new() }
    }

    /// Writes `ending`, with the seal in place of the first [`BLANK_SEAL`] in it.
    pub fn finish(mut self, ending: &[u8]) -> io::Result<()> {
        let at = memchr::memmem::find(ending, BLANK_SEAL.as_bytes()).expect("the ending has a place for the seal");
        let after = &ending[at + BLANK_SEAL.len()..];
        self.write_all(&ending[..at + MARK.len()])?;
        self.checksum.update(after);
        write!(self.out, "{:08x}", self.checksum.finalize())?;
        self.out.write_all(after)
    }
}

impl Write for Sealing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.checksum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Whether `bytes` are a file that we sealed, and that nothing has changed since.
pub fn is_sealed(bytes: &[u8]) -> bool {
    let Some(at) = memchr::memmem::rfind(bytes, MARK.as_bytes()) else { return false };
    let (before, rest) = bytes.split_at(at + MARK.len());
    let Some((digits, after)) = rest.split_at_checked(DIGITS) else { return false };
    let mut checksum = Hasher::new();
    checksum.update(before);
    checksum.update(after);
    digits == format!("{:08x}", checksum.finalize()).as_bytes()
}

/// Whether `heading` is the seal of a CSV, whole or broken.
pub fn is_seal(heading: &str) -> bool {
    heading.starts_with(MARK) && heading.len() == BLANK_SEAL.len()
}
