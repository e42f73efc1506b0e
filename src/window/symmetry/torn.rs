//! The board symmetries that the rule with squares loses, each shown by a square that it tears apart.

use eframe::egui::{Rect, Response, Role, Sense, StrokeKind, Ui, Vec2};

use crate::game::{Cell, Digit, Line, Rules};
use crate::language::text;
use crate::symmetry::BoardSymmetry;
use crate::window::theme::{Palette, radius, stroke};
use crate::window::widgets::{self, cell_rect, frame_of};

/// The share of its place that a cell fills.
const TILE: f32 = 0.78;

/// None if `rules` keep `rho`.
pub fn square(rho: BoardSymmetry, rules: Rules) -> Option<Line> {
    rho.torn_square().filter(|_| !rho.keeps(rules))
}

/// A frame round `square`, and the four cells that `rho` sends it to.
pub fn picture(ui: &mut Ui, rho: BoardSymmetry, square: Line, side: f32) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    let name = text!("torn-picture", name = rho.name(), square = square.name());
    widgets::announce(&response, Role::Button, || name.clone());
    let place = |cell: Cell| cell_rect(frame_of(rect), cell);
    let scattered = rho.cells(square.cells());
    for cell in Cell::all() {
        let colour = if scattered.contains(cell) { palette.faint } else { palette.control };
        ui.painter().rect_filled(place(cell).scale_from_center(TILE), radius::MARK, colour);
    }
    let whole = square.cells().iter().map(place).fold(Rect::NOTHING, Rect::union);
    ui.painter().rect_stroke(whole, radius::MARK, (stroke::THIN, palette.text), StrokeKind::Middle);
    widgets::focus_ring(ui, &response);
    response.on_hover_text(name)
}
