//! The cells of a table's row. Unlike in strict CSV, brackets hold a cell together as quotes do.

/// More columns than our own CSV, which has one for each digit of a piece.
const MAX_COLUMNS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Sign(char),
    /// Two spaces or more.
    Gap,
    Space,
}

/// `line` cut at each delimiter outside quotes and brackets, unless that makes too many cells.
pub fn cells(line: &str, delimiter: Delimiter) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    let mut is_quoted = false;
    for (at, character) in line.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_delimiter = match delimiter {
            Delimiter::Sign(sign) => character == sign,
            Delimiter::Gap => line[at..].starts_with("  "),
            Delimiter::Space => character == ' ' && !line[..at].ends_with([',', ';']),
        };
        if is_delimiter && (character == '\t' || (depth == 0 && !is_quoted)) {
            cells.push(&line[start..at]);
            start = at + 1;
        }
    }
    cells.push(&line[start..]);
    cells.iter_mut().for_each(|cell| *cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '"'));
    cells.retain(|cell| !cell.is_empty() || matches!(delimiter, Delimiter::Sign(_)));
    (cells.len() <= MAX_COLUMNS).then_some(cells)
}
