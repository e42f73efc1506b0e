//! The overlay of the lines that lack one piece, with the traits that would complete them.

use eframe::egui::{Align, Align2, Painter, Pos2, Rect, Stroke, StrokeKind, text::LayoutJob, vec2};

use crate::drawing::Frame;
use crate::game::{Board, Cell, Line, Traits};
use crate::window::speech::say;
use crate::window::theme::{font, on_board, radius, space};
use crate::window::widgets::{cell_rect, to_colour};

/// The width of a line's stroke, in cells.
const WIDTH: f32 = 0.07;

/// The traits that would complete a line on `cell`.
pub fn wanted_on(board: Board, cell: Cell) -> Traits {
    board.threats().filter(|threat| threat.gap == cell).fold(Traits::NONE, |all, threat| all | threat.traits)
}

/// A stroke through the four cells of `line`. It goes under the pieces.
pub fn paint_stroke(painter: &Painter, frame: Frame, line: Line) {
    let stroke = Stroke::new(WIDTH * frame.cell_size(), to_colour(on_board::THREAT));
    let centres: Vec<Pos2> = line.cells().iter().map(|cell| cell_rect(frame, cell).center()).collect();
    if line.is_square() {
        painter.rect_stroke(Rect::from_points(&centres), stroke.width, stroke, StrokeKind::Middle);
    } else {
        painter.line_segment([centres[0], centres[3]], stroke);
    }
    for centre in centres {
        painter.circle_filled(centre, stroke.width, stroke.color);
    }
}

/// `traits` in words, at the foot of the cell that fills `rect`. They are cut short if they would cover its number.
pub fn paint_traits(painter: &Painter, rect: Rect, traits: Traits) {
    let font = font::bold((0.125 * rect.width()).round().max(9.0));
    let words: Vec<String> = traits.words().into_iter().map(say).collect();
    let lay_out = |text: String| {
        let job = LayoutJob::simple(text, font.clone(), on_board::LIGHT_INK, 0.9 * rect.width());
        painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let abbreviated = |word: &String| format!("{word:.3}.");
    let whole = Some(lay_out(words.join(", "))).filter(|whole| whole.size().y < 0.6 * rect.height());
    let words = whole.unwrap_or_else(|| lay_out(words.iter().map(abbreviated).collect::<Vec<_>>().join(" ")));
    let plate = Align2::CENTER_BOTTOM.anchor_size(rect.lerp_inside(vec2(0.5, 0.95)), words.size());
    painter.rect_filled(plate.expand2(vec2(space::HAIR, 0.0)), radius::MARK, on_board::PLATE);
    painter.galley(plate.center_top(), words, on_board::LIGHT_INK);
}
