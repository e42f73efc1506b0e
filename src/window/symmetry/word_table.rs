//! The words w₀ … w₃, lined up under the pieces that they are read from.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, Vec2, vec2};

use crate::game::{Attribute, Cell, CellSet, Digit, Position};
use crate::language::{Text, text};
use crate::symmetry;
use crate::window::theme::{Palette, font, radius, size, space};
use crate::window::widgets::{self, words};

/// The width of the words' names.
const NAMES: f32 = 84.0;
const WIDEST_COLUMN: f32 = 52.0;

pub struct WordTable {
    pub position: Position,
    /// The words that the step changes, which stand out.
    pub marked: [bool; 4],
    pub lit: CellSet,
}

impl WordTable {
    /// Returns the cell whose column is under the pointer.
    pub fn show(&self, ui: &mut Ui, title: Text) -> Option<Cell> {
        let palette = Palette::of(ui);
        let mut pieces: Vec<_> = self.position.board().pieces().collect();
        pieces.reverse();
        let unit = ((ui.available_width() - NAMES) / pieces.len() as f32).min(WIDEST_COLUMN).floor();
        let line = size::LINE + space::TIGHT;
        let words_top = size::LINE + unit + space::TIGHT;
        let extent = vec2(NAMES + unit * pieces.len() as f32, words_top + 4.0 * line);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        let words = symmetry::words(self.position);
        widgets::announce(&response, Role::Image, || {
            text!("steps-words", name = title.clone(), words = words.join(", "))
        });
        let painter = ui.painter();
        let write = |anchor, x: f32, y: f32, text: Text, font, colour| {
            widgets::paint_text(painter, (anchor, rect.min + vec2(x, y)), text, font, colour);
        };
        let left_of = |column: usize| NAMES + unit * column as f32;

        write(Align2::LEFT_CENTER, 0.0, size::LINE + unit / 2.0, title.clone(), font::bold(font::BODY), palette.text);
        write(Align2::LEFT_TOP, 0.0, 0.0, text!("steps-cell"), font::regular(font::TINY), palette.faint);
        for (column, &(cell, piece)) in pieces.iter().enumerate() {
            let square = Rect::from_min_size(rect.min + vec2(left_of(column), size::LINE), Vec2::splat(unit));
            widgets::paint_socket(painter, square.scale_from_center(0.94), self.lit.contains(cell));
            widgets::paint_piece(painter, piece, square, 1.0);
            let middle = left_of(column) + unit / 2.0;
            write(Align2::CENTER_TOP, middle, 0.0, cell.number().into(), font::regular(font::TINY), palette.faint);
        }
        for (attribute, word) in Attribute::ALL.into_iter().zip(&words) {
            let k = attribute.index();
            let y = words_top + (k as f32 + 0.5) * line;
            if self.marked[k] {
                let band =
                    Rect::from_center_size(rect.center_top() + vec2(0.0, y), vec2(rect.width(), line - space::HAIR));
                painter.rect_filled(band, radius::MARK, palette.selection);
            }
            let name = text!("steps-word", k = words::subscript(k as u32), attribute = attribute.name());
            write(Align2::LEFT_CENTER, space::HAIR, y, name, font::regular(font::BODY), palette.text);
            for (column, letter) in word.chars().enumerate() {
                let colour = if letter == '1' { palette.text } else { palette.faint };
                let middle = left_of(column) + unit / 2.0;
                write(Align2::CENTER_CENTER, middle, y, letter.into(), font::mono(font::LARGE), colour);
            }
        }
        let column = (response.hover_pos()?.x - rect.left() - NAMES) / unit;
        pieces.get(column as usize).filter(|_| column >= 0.0).map(|&(cell, _)| cell)
    }
}
