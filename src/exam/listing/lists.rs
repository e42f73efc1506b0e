//! A list as Python, OCaml or JSON prints it, cut into its items.

use crate::exam::grammar::Line;

/// Whether `line` opens a list of many items, and is not one row in brackets.
pub(super) fn opens_list(line: &Line) -> bool {
    let Some(at) = opening(&line.text) else { return false };
    let inside = &line.text[at + 1..];
    let has_word_key = inside.trim_start().strip_prefix('"').is_some_and(|key| key.starts_with(char::is_alphabetic));
    let is_object = has_word_key && line.text[at..].starts_with('{');
    let after = inside.rsplit([']', '}']).next().filter(|_| inside.contains([']', '}'])).unwrap_or_default();
    let is_index = after.trim_start().starts_with([':', '=']) || after.trim().parse::<i8>().is_ok();
    !is_object && !is_index
}

/// Where the list starts, after any name. The bracket of a notebook's `Out[3]:` is not it.
fn opening(text: &str) -> Option<usize> {
    let start = text.strip_prefix("Out[").map_or(0, |_| "Out[".len());
    text[start..].find(['[', '{']).map(|at| start + at)
}

/// The items of a list, as its lines come.
#[derive(Default)]
pub(super) struct List {
    /// How many brackets are open.
    depth: usize,
    item: String,
}

impl List {
    /// Hands `take` each item that ends on this line. Returns whether the list goes on.
    pub fn read(&mut self, line: &str, mut take: impl FnMut(&str)) -> bool {
        let start = if self.depth == 0 { opening(line).unwrap_or(0) } else { 0 };
        for character in line[start..].chars() {
            match character {
                '(' | '[' | '{' => self.depth += 1,
                ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            match (self.depth, character) {
                (0, _) => {
                    take(&std::mem::take(&mut self.item));
                    return false;
                }
                (1, ',' | ';') => take(&std::mem::take(&mut self.item)),
                (1, '[' | '{' | '|') => {}
                _ => self.item.push(character),
            }
        }
        self.item.push(' ');
        true
    }

    /// What is left of a list that never closes.
    pub fn rest(&self) -> &str {
        &self.item
    }
}
