//! A board symmetry as arrows: from cell to cell, or from row to row and from column to column.

use std::fmt::Display;

use eframe::egui::epaint::QuadraticBezierShape;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::board_view::{cell_rect, pointed_cell};
use super::controls::announce;
use super::paint::frame_of;
use crate::game::{Cell, CellSet, Digit, Line};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, Permutation, Rearrangement};
use crate::window::theme::{Palette, font, radius, stroke};

/// In a smaller cell, a number would leave the arrows no room.
const LEAST_NUMBERED_CELL: f32 = 26.0;
/// The opacity of the arrows that are not pointed at.
const ASIDE: f32 = 0.15;

/// A curved arrow. A positive `bulge` is how far it strays to its left.
struct Arrow {
    from: Pos2,
    to: Pos2,
    bulge: f32,
    /// What it leaves free round each end.
    clearance: f32,
    /// The length of its head.
    head: f32,
    goes_both_ways: bool,
}

impl Arrow {
    fn paint(&self, painter: &Painter, colour: Color32) {
        let control = self.from.lerp(self.to, 0.5) + 2.0 * self.bulge * (self.to - self.from).normalized().rot90();
        let end = |end: Pos2, has_head: bool| {
            let inwards = (control - end).normalized();
            let tip = end + self.clearance * inwards;
            if !has_head {
                return tip;
            }
            let base = tip + self.head * inwards;
            let wing = 0.45 * self.head * inwards.rot90();
            painter.add(Shape::convex_polygon(vec![tip, base + wing, base - wing], colour, Stroke::NONE));
            base
        };
        let points = [end(self.from, self.goes_both_ways), control, end(self.to, true)];
        let line = Stroke::new((self.head / 4.0).max(stroke::THIN), colour);
        painter.add(QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, line));
    }
}

/// An arrow from each cell to its image, and a ring round those that stay. Only the arrows from `lit` stand out, if
/// there are any. Returns the cell under the pointer too.
pub fn cell_arrows(ui: &mut Ui, rho: BoardSymmetry, side: f32, lit: CellSet) -> (Response, Option<Cell>) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    announce_arrows(&response, rho, || rho.name());
    let pointed = pointed_cell(&response);
    if ui.is_rect_visible(rect) {
        paint_cell_arrows(ui, rect, rho, pointed.map_or(lit, |cell| CellSet::EMPTY.with(cell)));
    }
    (response, pointed)
}

/// Tells a screen reader where the `symmetry` in `picture` sends each cell or piece.
pub fn announce_arrows<P: Permutation<Point: Display>>(picture: &Response, symmetry: P, name: impl Fn() -> Text) {
    announce(picture, Role::Image, || {
        let arrows: Vec<String> = P::Point::all().map(|point| format!("{point} → {}", symmetry.image(point))).collect();
        text!("picture-of-arrows", name = name(), arrows = arrows.join(", "))
    });
}

fn paint_cell_arrows(ui: &Ui, rect: Rect, rho: BoardSymmetry, lit: CellSet) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let frame = frame_of(rect);
    let unit = frame.cell_size();
    let centre = |cell| cell_rect(frame, cell).center();
    let fill = |cell| if (lit | rho.cells(lit)).contains(cell) { palette.selection } else { palette.control };
    let is_numbered = unit >= LEAST_NUMBERED_CELL;
    let clearance = if is_numbered { 0.24 } else { 0.1 } * unit;
    for cell in Cell::all() {
        painter.rect_filled(cell_rect(frame, cell).scale_from_center(0.94), 0.1 * unit, fill(cell));
    }
    for cycle in rho.cycles() {
        // No symmetry takes a cell off the diagonals, so two inks untangle the picture.
        let is_diagonal = Line::ALL.iter().any(|line| line.is_diagonal() && line.cells().contains(cycle[0]));
        let ink = if is_diagonal { palette.text } else { palette.accent };
        let ink_of = |cells: &[Cell]| {
            let stands_out = lit.is_empty() || cells.iter().any(|&cell| lit.contains(cell));
            ink.gamma_multiply(if stands_out { 1.0 } else { ASIDE })
        };
        let arrow = |cell: Cell| {
            let from = centre(cell);
            let to = centre(rho.cell(cell));
            let bulge = detour(cell, rho.cell(cell)) * unit;
            Arrow { from, to, bulge, clearance, head: 0.17 * unit, goes_both_ways: cycle.len() == 2 }
        };
        match cycle[..] {
            [cell] => {
                painter.circle_stroke(centre(cell), 1.3 * clearance, (stroke::THIN, ink_of(&cycle)));
            }
            [cell, _] => arrow(cell).paint(painter, ink_of(&cycle)),
            _ => cycle.iter().for_each(|&cell| arrow(cell).paint(painter, ink_of(&[cell]))),
        }
    }
    for cell in Cell::all().filter(|_| is_numbered) {
        let font = font::regular((0.27 * unit).round().clamp(font::TINY - 1.0, font::LARGE));
        painter.circle_filled(centre(cell), 0.8 * clearance, fill(cell));
        painter.text(centre(cell), Align2::CENTER_CENTER, cell.number(), font, palette.faint);
    }
}

/// How far, in cells, an arrow strays to go round the numbers on its way. It passes them on the outer side.
fn detour(from: Cell, to: Cell) -> f32 {
    let place = |cell: Cell| vec2(1.5 - f32::from(cell.column()), 1.5 - f32::from(cell.row()));
    let way = place(to) - place(from);
    let follows_cells = way.x == 0.0 || way.y == 0.0 || way.x.abs() == way.y.abs();
    if !follows_cells || way.abs().max_elem() < 2.0 {
        return 0.0;
    }
    if way.rot90().dot(place(from) + place(to)) >= 0.0 { 0.32 } else { -0.32 }
}

/// What `first` does to the rows, by arrows at their left, and to the columns, by arrows above them.
pub fn rearrangement_arrows(ui: &mut Ui, first: Rearrangement, side: f32) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    announce(&response, Role::Image, || Text::clauses([first.name(), first.definition()]));
    let painter = ui.painter();
    let unit = side / 5.9;
    let place = |row: u8, column: u8| rect.max - unit * vec2(f32::from(column) + 0.5, f32::from(row) + 0.5);
    let image = |coordinate: u8| first.apply(coordinate.into());
    for cell in Cell::all() {
        let (row, column) = (cell.row(), cell.column());
        let moves = image(row) != row || image(column) != column;
        let tile = Rect::from_center_size(place(row, column), Vec2::splat(0.9 * unit));
        painter.rect_filled(tile, radius::MARK / 2.0, if moves { palette.selection } else { palette.control });
    }
    // Outside the board, where they cannot be taken for the cells' numbers.
    let font = font::regular((0.8 * unit).round().min(font::BODY));
    for number in 0..4 {
        for heading in [place(number, 4) + vec2(0.1 * unit, 0.0), place(4, number)] {
            painter.text(heading, Align2::CENTER_CENTER, number, font.clone(), palette.text);
        }
    }
    for start in (0..4).filter(|&start| image(start) != start) {
        let end = image(start);
        let goes_both_ways = image(end) == start;
        if goes_both_ways && end < start {
            continue;
        }
        let bulge = (0.2 + 0.35 * f32::from(start.abs_diff(end))) * if start < end { unit } else { -unit };
        let beside = |row| place(row, 4) - vec2(0.3 * unit, 0.0);
        let above = |column| place(4, column) - vec2(0.0, 0.42 * unit);
        for (from, to, bulge) in [(beside(start), beside(end), bulge), (above(start), above(end), -bulge)] {
            Arrow { from, to, bulge, clearance: 0.0, head: 0.36 * unit, goes_both_ways }.paint(painter, palette.accent);
        }
    }
    response
}
