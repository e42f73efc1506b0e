//! A stream of lines, in batches of whatever has arrived.

use std::borrow::Cow;
use std::io::{self, Read};

/// The longest line that is read: 64 KiB.
pub const MAX_LINE_BYTES: usize = 1 << 16;
const BUFFER_BYTES: usize = 4 * MAX_LINE_BYTES;

/// Reads lines that end in LF, CRLF or CR, in constant memory. It never waits while it holds a whole line.
pub struct LineReader {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The part of `buffer` that has been read and not handed out: the start of a line.
    pending: std::ops::Range<usize>,
    lines_seen: u64,
    after_carriage_return: bool,
    /// The line in progress was too long and has been reported.
    skipping: bool,
}

/// One line, without its ending.
#[derive(Clone, Copy, Debug)]
pub struct NumberedLine<'a> {
    /// Counted from 1.
    pub number: u64,
    bytes: &'a [u8],
}

impl NumberedLine<'_> {
    /// Its text, unless it is longer than [`MAX_LINE_BYTES`].
    pub fn text(&self) -> Option<Cow<'_, str>> {
        let lossy = |_| String::from_utf8_lossy(self.bytes);
        (self.bytes.len() <= MAX_LINE_BYTES).then(|| str::from_utf8(self.bytes).map_or_else(lossy, Cow::Borrowed))
    }
}

impl LineReader {
    /// Reads `source`, in UTF-8 or in the encoding that its byte-order mark announces.
    pub fn new(source: impl Read + 'static) -> Self {
        Self {
            source: Box::new(super::decoded(source)),
            buffer: vec![0; BUFFER_BYTES],
            pending: 0..0,
            lines_seen: 0,
            after_carriage_return: false,
            skipping: false,
        }
    }

    /// The lines that one more read completes, perhaps none, or `None` at the end of the input.
    pub fn next_batch(&mut self) -> io::Result<Option<Vec<NumberedLine<'_>>>> {
        let kept = self.pending.len();
        self.buffer.copy_within(self.pending.clone(), 0);
        let filled = kept + self.source.read(&mut self.buffer[kept..])?;
        if filled == 0 {
            return Ok(None);
        }
        let (text, mut lines, mut start) = (&self.buffer[..filled], Vec::new(), 0);
        let mut hand_out = |bytes| {
            self.lines_seen += 1;
            lines.push(NumberedLine { number: self.lines_seen, bytes });
        };
        for end in memchr::memchr2_iter(b'\n', b'\r', text) {
            let completes_crlf = self.after_carriage_return && end == start && text[end] == b'\n';
            if !completes_crlf && !self.skipping {
                hand_out(&text[start..end]);
            }
            (start, self.skipping, self.after_carriage_return) = (end + 1, false, text[end] == b'\r');
        }
        if !self.skipping && (filled == kept || filled - start > MAX_LINE_BYTES) {
            hand_out(&text[start..]);
            self.skipping = true;
        }
        self.after_carriage_return &= start == filled;
        self.pending = if self.skipping { 0..0 } else { start..filled };
        Ok(Some(lines))
    }
}
