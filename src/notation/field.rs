//! Finding the position on a line of a file.

use super::Origin;
use super::position::is_quote;

/// The heading of the positions in our own CSV, and their key in our JSON.
const HEADING: &str = "position";

/// The position on one line of a file, if there is one. The line may be a row of a table or a JSON object, and may
/// have quotes and a comment. The header of a table with a `position` column has none.
///
/// ```
/// use quarto_lab::notation::position_field;
///
/// assert_eq!(position_field("0,.3c7/0.../..../.4.d,won"), Some(".3c7/0.../..../.4.d"));
/// assert_eq!(position_field("n,position,result"), None);
/// ```
#[must_use]
pub fn position_field(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let end = memchr::memchr2(b'#', b'\t', line.as_bytes()).unwrap_or(line.len());
    let first = line[..end].trim_end();
    if is_clean(first.as_bytes()) { Some(first) } else { search(line) }
}

/// Whether it has the outline of a position as we print one, which is nearly every line of a long file.
fn is_clean(field: &[u8]) -> bool {
    let has_rows = [4, 9, 14].iter().all(|&at| field.get(at) == Some(&b'/'));
    has_rows && (field.len() == 19 || (field.len() == 21 && field[19] == b':'))
}

fn search(line: &str) -> Option<&str> {
    let line = line.split('#').next().unwrap_or_default();
    if line.contains('{')
        && let Some(value) = json_value(line)
    {
        return Some(value);
    }
    // Sixteen cells with nothing between them are common too, and need no cutting up.
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"./:+".contains(&byte)) && line.len() >= 16 {
        return Some(line);
    }
    let cells = || cells(line).map(|cell| cell.trim_matches(is_wrapping)).filter(|cell| !cell.is_empty());
    let has_rows = |cell: &&str| cell.matches('/').count() == 3;
    if let Some(cell) = cells().find(has_rows).or_else(|| cells().find(|cell| cell.parse::<Origin>().is_ok())) {
        return Some(cell);
    }
    if cells().any(|cell| cell.eq_ignore_ascii_case(HEADING)) {
        return None;
    }
    // Whatever this is, the parser will say what is wrong with it.
    let mut columns = line.split('\t').map(|column| column.trim_matches(is_wrapping));
    columns.find(|column| !column.is_empty())
}

fn json_value(object: &str) -> Option<&str> {
    let mut strings = object.split('"').skip(1).step_by(2);
    strings.find(|&key| key == HEADING)?;
    strings.next()
}

/// The line cut at its separators, but not inside the brackets of `gamma(42,3)`.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    line.split(move |character| {
        match character {
            '(' => is_in_brackets = true,
            ')' => is_in_brackets = false,
            _ => {}
        }
        character == '\t' || (!is_in_brackets && matches!(character, ',' | ';' | '|'))
    })
}

fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '[' | ']') || is_quote(character)
}
