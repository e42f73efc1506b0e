//! Plain text as HTML or LaTeX lays it out, with each line still under its number in the file.

/// Ends a line of the plain text without counting as a line of the file. Word processors use it so too.
pub const BREAK: char = '\u{b}';

#[derive(Default)]
pub struct Layout {
    text: String,
    /// Line ends of the file that stood inside the line being built.
    held_line_ends: usize,
    /// Whether a row of a table is being built, which a line end of the file does not end.
    pub is_in_row: bool,
    /// For each open list, the number of its last item if it numbers them.
    lists: Vec<Option<u32>>,
}

impl Layout {
    pub fn write(&mut self, text: &str) {
        for character in text.chars() {
            if character != '\n' {
                self.text.push(character);
                continue;
            }
            self.held_line_ends += 1;
            self.end_paragraph();
        }
    }

    /// Counts the lines of `text`, and shows none of it.
    pub fn skip(&mut self, text: &str) {
        self.held_line_ends += text.matches('\n').count();
    }

    pub fn end_paragraph(&mut self) {
        if self.is_in_row { self.text.push(' ') } else { self.end_line() }
    }

    pub fn end_line(&mut self) {
        self.text.push(BREAK);
        self.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.held_line_ends)));
    }

    pub fn open_numbered_list(&mut self) {
        self.lists.push(Some(0));
    }

    pub fn open_list(&mut self) {
        self.lists.push(None);
    }

    pub fn close_list(&mut self) {
        self.lists.pop();
        self.end_paragraph();
    }

    pub fn start_item(&mut self) {
        self.end_paragraph();
        if let Some(Some(number)) = self.lists.last_mut() {
            *number += 1;
            self.text += &format!("{number}. ");
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}
