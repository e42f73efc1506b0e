//! Where a board symmetry sends each cell and each line.

use eframe::egui::{Grid, RichText, Ui};

use crate::game::{Cell, CellSet, Digit, Line};
use crate::symmetry::BoardSymmetry;
use crate::window::theme::Palette;
use crate::window::widgets;

/// Returns the cells that are pointed at.
pub(super) fn show(ui: &mut Ui, rho: BoardSymmetry, lit: CellSet) -> CellSet {
    ui.label(widgets::strong(format!("ρ = {rho}"), 14.0))
        .on_hover_text("The board symmetry: choose another among the 32.");
    let inverse = if rho.inverse() == rho { "itself".to_owned() } else { rho.inverse().to_string() };
    ui.label(format!("ρ⁻¹ = {inverse}")).on_hover_text("The symmetry that undoes it.");
    let mut pointed = CellSet::EMPTY;
    let mut entry = |ui: &mut Ui, cells: CellSet, text: RichText, moves: bool| {
        let palette = Palette::of(ui);
        let text = text.color(if moves { palette.text } else { palette.faint });
        if ui.label(if cells == lit { text.background_color(palette.selection) } else { text }).contains_pointer() {
            pointed = cells;
        }
    };
    widgets::section(ui, "Cells: C(c) → C(ρ(c))");
    Grid::new("cells").spacing([14.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
        for cell in Cell::all().rev() {
            let text = format!("{:>2} → {:<2}", cell.number(), rho.cell(cell).number());
            entry(ui, CellSet::EMPTY.with(cell), RichText::new(text).monospace(), rho.cell(cell) != cell);
            if cell.column() == 0 {
                ui.end_row();
            }
        }
    });
    widgets::section(ui, "Lines");
    Grid::new("lines").spacing([16.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
        for pair in [[0, 4], [1, 5], [2, 6], [3, 7], [8, 9]] {
            for line in pair.map(|index| Line::ALL[index]) {
                entry(
                    ui,
                    line.cells(),
                    RichText::new(format!("{line} → {}", rho.line(line))).size(12.5),
                    rho.line(line) != line,
                );
            }
            ui.end_row();
        }
    });
    pointed
}
