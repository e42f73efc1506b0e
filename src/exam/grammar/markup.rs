//! A file as plain lines. Markup leaves a tab between the cells of a table, and a number before each item of a list.

use super::layout::BREAK;
use super::{html, latex};
use crate::notation::numbered_lines;

/// Each way to open a comment, and how it closes before the end of the line.
const COMMENTS: [(&str, Option<&str>); 4] = [("#", None), ("// ", None), ("(* ", Some("*)")), ("/*", Some("*/"))];
const PROMPTS: [&str; 3] = [">>>", "In [", "utop #"];

/// A text without its markup.
pub struct Plain(String);

/// A line that is not blank.
pub struct Line {
    /// Counted from 1, in the file.
    pub number: usize,
    /// Without the comments that follow something else.
    pub text: String,
    /// Whether it is all a comment, a Markdown title, or what was typed at a prompt.
    pub is_remark: bool,
}

impl Plain {
    pub fn new(text: &str) -> Self {
        // A word processor turns (c) into this sign.
        let mut text = without_colours(text).replace("\r\n", "\n").replace('\r', "\n").replace('©', "(c)");
        if text.contains("</") || text.contains("<br") {
            text = html::plain(&text);
        }
        if text.contains('\\') {
            text = latex::plain(&text);
        }
        Self(html_escape::decode_html_entities(&text).into_owned())
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = numbered_lines(&self.0).flat_map(|(number, line)| {
            line.split([BREAK, '\u{c}', '\u{2028}', '\u{2029}']).map(move |line| (number, line))
        });
        lines.filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| Line::new(number, line))
    }
}

impl Line {
    fn new(number: usize, line: &str) -> Self {
        let start = line.trim_start();
        if start.starts_with("##") {
            return Self { number, text: without_comments(start.trim_start_matches('#')), is_remark: false };
        }
        let text = without_comments(line);
        let prompt = PROMPTS.iter().find(|prompt| start.starts_with(**prompt));
        if prompt.is_some() || text.trim().is_empty() {
            return Self { number, text: start.trim_start_matches("utop").to_owned(), is_remark: true };
        }
        Self { number, text, is_remark: false }
    }
}

fn without_comments(mut line: &str) -> String {
    let mut kept = String::with_capacity(line.len());
    while let Some(at) = line.find(['#', '/', '(']) {
        let (before, rest) = line.split_at(at);
        kept += before;
        line = match COMMENTS.iter().find(|(open, _)| rest.starts_with(open) && is_comment(&kept, rest)) {
            Some((_, close)) => close.and_then(|close| rest.split_once(close)).map_or("", |(_, after)| after),
            None => {
                kept += &rest[..1];
                &rest[1..]
            }
        };
    }
    kept + line
}

/// Not so in `Question #1`, `259 // 0`, a spreadsheet's `#N/A`, or a table whose first heading is `#`.
fn is_comment(before: &str, rest: &str) -> bool {
    if let Some(after) = rest.strip_prefix("// ") {
        return !after.starts_with(|c: char| c.is_ascii_digit() || c == '(') || before.is_empty();
    }
    let names_number = ["uestion ", "uestion", "Q", "| ", "|"].iter().any(|word| before.ends_with(word));
    let is_heading = before.is_empty() && rest[1..].starts_with([';', ',', '\t']);
    let is_cell_error =
        ["#N/A", "#REF!", "#VAL", "#DIV/", "#NAME?", "#NOM", "#NUM!"].iter().any(|error| rest.starts_with(error));
    !(rest.starts_with('#') && (names_number || is_heading || is_cell_error))
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let after_code = |piece| {
        let letter = str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';');
        letter.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(letter)
    };
    first.into_iter().chain(pieces.map(after_code)).collect()
}
