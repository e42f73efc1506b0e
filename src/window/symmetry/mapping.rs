//! Where a board symmetry sends each cell and each line.

use eframe::egui::{RichText, Ui};

use crate::game::{Cell, CellSet, Digit, Line, Rules};
use crate::language::text;
use crate::symmetry::BoardSymmetry;
use crate::window::theme::{Palette, space};
use crate::window::widgets;

/// What the longest pair of lines needs.
const LINE_COLUMN: f32 = 150.0;

/// Returns the cells that are pointed at.
pub fn show(ui: &mut Ui, rho: BoardSymmetry, rules: Rules, lit: CellSet) -> CellSet {
    ui.label(widgets::strong(text!("rho-is", name = rho.name()))).on_hover_text(text!("mapping-rho-meaning"));
    let inverse = if rho.inverse() == rho {
        text!("mapping-own-inverse")
    } else {
        text!("mapping-inverse", name = rho.inverse().name())
    };
    ui.label(inverse).on_hover_text(text!("mapping-inverse-meaning"));

    let mut pointed = CellSet::EMPTY;
    let mut entry = |ui: &mut Ui, cells: CellSet, text: RichText, moves: bool| {
        let palette = Palette::of(ui);
        let text = text.color(if moves { palette.text } else { palette.faint });
        if ui.label(if cells == lit { text.background_color(palette.selection) } else { text }).contains_pointer() {
            pointed = cells;
        }
    };
    widgets::section(ui, text!("mapping-cells"));
    widgets::table("cells").show(ui, |ui| {
        for cell in Cell::all().rev() {
            let image = rho.cell(cell);
            let text = widgets::small_mono(format_args!("{:>2} → {:<2}", cell.number(), image.number()));
            entry(ui, CellSet::EMPTY.with(cell), text, image != cell);
            if cell.column() == 0 {
                ui.end_row();
            }
        }
    });
    let mut line_entry = |ui: &mut Ui, line: Line| {
        let image = rho.try_line(line);
        let text = match image {
            Some(image) => text!("mapping-line", line = line.name(), image = image.name()),
            None => text!("mapping-torn", square = line.name()),
        };
        entry(ui, line.cells(), RichText::from(text).small(), image != Some(line));
    };
    widgets::section(ui, text!("mapping-lines"));
    ui.spacing_mut().item_spacing.y = space::HAIR;
    let rows_beside_columns = [0, 4, 1, 5, 2, 6, 3, 7, 8, 9].map(|index| Line::ALL[index]);
    let fits_two = ui.available_width() >= 2.0 * LINE_COLUMN + space::GAP;
    widgets::grid(ui, LINE_COLUMN, if fits_two { &rows_beside_columns } else { &Line::ALL }, |ui, &line| {
        line_entry(ui, line)
    });
    if rules == Rules::Squares {
        widgets::section(ui, text!("mapping-squares"));
        Line::SQUARES.into_iter().rev().for_each(|square| line_entry(ui, square));
    }
    pointed
}
