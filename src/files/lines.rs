//! A stream of lines, in batches of whatever has arrived.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::binary::Binary;
use super::read::decode;

/// The longest line that is read: 64 KiB.
pub const MAX_LINE_BYTES: usize = 1 << 16;
const BUFFER_BYTES: usize = 4 * MAX_LINE_BYTES;

/// Reads lines that end in LF, CRLF or CR, in constant memory. It never waits while it holds a whole line.
///
/// ```
/// use quarto_lab::files::LineReader;
///
/// let mut reader = LineReader::new(&b"first\r\nsecond\r\n"[..]);
/// let mut lines = Vec::new();
/// while let Some(batch) = reader.next_batch()? {
///     lines.extend(batch.iter().filter_map(|line| line.text().map(String::from)));
/// }
/// assert_eq!(lines, ["first", "second"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct LineReader {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The part of `buffer` that has been read and not handed out: the start of a line.
    pending: Range<usize>,
    lines_seen: u64,
    place: Place,
}

/// Where the reader stands, as far as it matters to the next line ending.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    InLine,
    AfterCarriageReturn,
    /// The line in progress has been handed out already, because it is too long or the last.
    InReportedLine,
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
    #[must_use]
    pub fn text(&self) -> Option<Cow<'_, str>> {
        if self.bytes.len() > MAX_LINE_BYTES {
            return None;
        }
        // The detector gives the same for valid UTF-8, but would take longer than answering the line.
        Some(str::from_utf8(self.bytes).map_or_else(|_| decode(self.bytes), Cow::Borrowed))
    }
}

impl LineReader {
    /// Reads `source` in the encoding that its byte-order mark announces, or else in the one detected for each line.
    #[must_use]
    pub fn new(source: impl Read + 'static) -> Self {
        Self {
            source: Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)),
            buffer: vec![0; BUFFER_BYTES],
            pending: 0..0,
            lines_seen: 0,
            place: Place::InLine,
        }
    }

    /// The lines that one more read completes, perhaps none, or `None` at the end of the input. An input that is not
    /// text is an error that says what it is.
    pub fn next_batch(&mut self) -> io::Result<Option<Vec<NumberedLine<'_>>>> {
        let kept = self.pending.len();
        self.buffer.copy_within(self.pending.clone(), 0);
        let filled = kept + self.source.read(&mut self.buffer[kept..])?;
        if filled == 0 {
            return Ok(None);
        }
        let text = &self.buffer[..filled];
        if self.lines_seen == 0 {
            refuse_binary(text)?;
        }
        let mut lines = Vec::new();
        let mut hand_out = |bytes| {
            self.lines_seen += 1;
            lines.push(NumberedLine { number: self.lines_seen, bytes });
        };
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text) {
            match self.place {
                Place::AfterCarriageReturn if end == start && text[end] == b'\n' => {}
                Place::InReportedLine => {}
                _ => hand_out(&text[start..end]),
            }
            start = end + 1;
            self.place = if text[end] == b'\r' { Place::AfterCarriageReturn } else { Place::InLine };
        }
        let rest = &text[start..];
        let is_last = filled == kept;
        if self.place != Place::InReportedLine && (is_last || rest.len() > MAX_LINE_BYTES) {
            hand_out(rest);
            self.place = Place::InReportedLine;
        }
        self.pending = if self.place == Place::InReportedLine { 0..0 } else { start..filled };
        Ok(Some(lines))
    }
}

/// A zero byte further down spoils only its own line.
fn refuse_binary(start: &[u8]) -> Result<(), Binary> {
    let mut first_line = start.iter().take_while(|byte| !b"\r\n".contains(byte));
    match Binary::recognise(start) {
        Some(binary) => Err(binary),
        None if first_line.any(|&byte| byte == 0) => Err(Binary::Unknown),
        None => Ok(()),
    }
}
