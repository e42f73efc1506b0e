//! The worksheets of an .ods. The library for .xlsx would lay out every repeated row and cell before it could be stopped.

use std::collections::HashSet;
use std::io::{BufReader, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader};

use super::{Cell, Worksheet};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

#[derive(Default)]
struct Content {
    sheets: Vec<Worksheet>,
    style: String,
    hidden_styles: HashSet<String>,
    row: usize,
    row_repeats: usize,
    /// Each cell of the row that holds something, with its column.
    cells: Vec<(usize, Cell)>,
    column: usize,
    column_repeats: usize,
    /// What the cell's attributes give, where its text is only for show.
    value: Option<Cell>,
    text: String,
    is_in_comment: bool,
}

/// Reads `content.xml`.
pub(super) fn read(source: impl Read) -> Result<Vec<Worksheet>, Error> {
    let mut reader = Reader::from_reader(BufReader::new(source));
    reader.config_mut().expand_empty_elements = true;
    let mut content = Content::default();
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) => content.start(&element),
            Event::End(element) => content.end(element.name().0),
            Event::Text(text) => content.write(&text.xml10_content()),
            Event::GeneralRef(name) => match name.resolve_char_ref()? {
                Some(sign) => content.write(&sign.to_string()),
                None => content.write(resolve_predefined_entity(&name.xml10_content()).unwrap_or_default()),
            },
            Event::Eof => return Ok(content.sheets),
            _ => {}
        }
        buffer.clear();
    }
}

impl Content {
    fn start(&mut self, element: &BytesStart<'_>) {
        let attribute = |name: &str| Some(element.try_get_attribute(name).ok()??.value.into_owned());
        let repeats = |name| attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match element.name().0 {
            "style:style" => self.style = attribute("style:name").unwrap_or_default(),
            "style:table-properties" if attribute("table:display").as_deref() == Some("false") => {
                self.hidden_styles.insert(self.style.clone());
            }
            "table:table" => {
                let mut sheet = Worksheet::after(&self.sheets);
                sheet.is_hidden =
                    attribute("table:style-name").is_some_and(|style| self.hidden_styles.contains(&style));
                self.sheets.push(sheet);
                self.row = 0;
            }
            "table:table-row" => {
                self.row_repeats = repeats("table:number-rows-repeated");
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let number = attribute("office:value")
                    .and_then(|number| number.parse().ok())
                    .filter(|number: &f64| number.is_finite());
                let date = attribute("office:date-value").map(|date| Cell::Text(date.replace('T', " ")));
                self.value = number.map(Cell::Number).or(date);
                self.column_repeats = repeats("table:number-columns-repeated");
                self.text.clear();
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if !self.is_in_comment {
            self.text += text;
        }
    }

    fn end(&mut self, name: &str) {
        match name {
            "office:annotation" => self.is_in_comment = false,
            "table:table-cell" | "table:covered-table-cell" => {
                let cell = self.value.take().unwrap_or_else(|| Cell::Text(self.text.trim().to_owned()));
                let end = self.column.saturating_add(self.column_repeats).min(MAX_COLUMNS);
                if cell != Cell::BLANK {
                    self.cells.extend((self.column..end).map(|column| (column, cell.clone())));
                }
                self.column = end;
            }
            "table:table-row" => self.end_row(),
            _ => {}
        }
    }

    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        let Some(sheet) = self.sheets.last_mut() else { return };
        for row in rows {
            let kept = cells.iter().take_while(|(column, cell)| sheet.put(row, *column, cell.clone())).count();
            if kept == 0 {
                break;
            }
        }
    }
}
