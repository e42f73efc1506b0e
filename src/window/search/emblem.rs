//! Drawing at the scale of an outline, and the small pictures of moves.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2};

use super::camera::magnification;
use crate::drawing::{self, Labels, Shape};
use crate::game::{Board, Cell, Move};
use crate::language::Text;
use crate::window::theme::{Palette, font, on_board, radius};
use crate::window::widgets::{self, cell_rect, frame_of, paint_piece, paint_text, to_colour};

/// Smaller letters cannot be read, in pixels.
const LEAST_LETTERS: f32 = 7.0;
/// On a smaller board, the lines between the cells would only blur them.
const LEAST_GRID: f32 = 16.0;

/// Paints what is given in the units of an outline.
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub palette: &'a Palette,
    pub transform: TSTransform,
}

impl Pen<'_> {
    pub const fn zoom(&self) -> f32 {
        self.transform.scaling
    }

    /// Lines get thinner with the zoom, but never vanish.
    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.zoom().max(0.6), colour)
    }

    pub fn can_see(&self, rect: Rect) -> bool {
        (self.transform * rect).intersects(self.painter.clip_rect())
    }

    pub fn can_write(&self, size: f32) -> bool {
        size * self.zoom() * self.painter.pixels_per_point() >= LEAST_LETTERS
    }

    /// Whether there is room for the small print. A magnified window is seen from afar, and needs more.
    pub fn has_details(&self) -> bool {
        self.can_write(font::TINY / magnification(self.painter.ctx()))
    }

    pub fn write(&self, (anchor, place): (Align2, Pos2), text: impl Into<Text>, font: FontId, colour: Color32) {
        // Each size takes room in the font's texture.
        let font = FontId { size: (2.0 * font.size * self.zoom()).round() / 2.0, ..font };
        paint_text(self.painter, (anchor, self.transform * place), text, font, colour);
    }

    /// The piece that `play` gives, or its cell on `board`. The root, which has no move, shows the board itself.
    pub fn emblem(&self, square: Rect, play: Option<Move>, board: Board, opacity: f32) {
        let square = self.transform * square;
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity);
        match play {
            Some(Move::Give(piece)) => {
                painter.rect_filled(square, radius::MARK * self.zoom(), to_colour(drawing::SOCKET));
                paint_piece(&painter, piece, square, 1.0);
            }
            Some(Move::Place(cell)) => cell_map(&painter, square, board, cell),
            None => widgets::paint(&painter, frame_of(square).shapes(board, Labels::default())),
        }
    }
}

/// The empty cells of `board`, with `chosen` lit, in gold if it has completed a line.
fn cell_map(painter: &Painter, square: Rect, board: Board, chosen: Cell) {
    let frame = frame_of(square);
    let mat = Shape::Tile { centre: frame.centre, side: frame.side, rounding: 0.1 * frame.side, fill: drawing::MAT };
    let empty = board.empty_cells().without(chosen).iter().map(|cell| frame.tile(cell, drawing::SOCKET));
    widgets::paint(painter, [mat].into_iter().chain(empty));
    if square.width() >= LEAST_GRID {
        grid_lines(painter, square);
    }
    let light = if board.is_won() { Palette::DARK.won } else { on_board::LIGHT_INK };
    painter.rect_filled(cell_rect(frame, chosen), 0, light);
}

fn grid_lines(painter: &Painter, square: Rect) {
    let frame = frame_of(square);
    let grid = Rect::from_center_size(square.center(), Vec2::splat(4.0 * frame.cell_size()));
    let ink = Stroke::new(0.12 * frame.cell_size(), on_board::DARK_INK);
    for quarter in [0.25, 0.5, 0.75] {
        let crossing = grid.lerp_inside(Vec2::splat(quarter));
        painter.hline(grid.x_range(), crossing.y, ink);
        painter.vline(crossing.x, grid.y_range(), ink);
    }
}
