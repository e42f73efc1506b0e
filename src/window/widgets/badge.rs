//! The outcome of a move, told by its shape as well as its colour: up for a win, down for a loss, level for a draw.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use crate::exam::Mark;
use crate::game::{Outcome, Value};
use crate::window::theme::{Icon, Palette, font, on_board, size, stroke};

/// Its width, in heights.
pub const ASPECT: f32 = 2.1;

/// With a ring if it `stands_out`.
pub fn paint(painter: &Painter, centre: Pos2, height: f32, outcome: Outcome, stands_out: bool) {
    let ink = on_board::LIGHT_INK;
    let pill = Rect::from_center_size(centre, vec2(ASPECT * height, height));
    let ring = if stands_out { Stroke::new(stroke::MEDIUM, ink) } else { Stroke::NONE };
    painter.rect(pill, height / 2.0, on_board::for_value(outcome.value), ring, StrokeKind::Outside);
    if outcome.value == Value::Draw {
        for side in [-1.0, 1.0] {
            let bar = Rect::from_center_size(centre + vec2(0.0, 0.11 * side * height), vec2(0.5, 0.1) * height);
            painter.rect_filled(bar, 0, ink);
        }
        return;
    }
    let digits = font::bold((0.66 * height).round().max(9.0));
    let distance = painter.layout_no_wrap(outcome.distance.to_string(), digits, ink);
    let half_base = 0.22 * height;
    let left = centre.x - (2.4 * half_base + distance.size().x) / 2.0;
    let rise = if outcome.value == Value::Win { -0.19 } else { 0.19 } * height;
    let middle = Pos2::new(left + half_base, centre.y);
    let corners = [vec2(0.0, rise), vec2(-rise.signum() * half_base, -rise), vec2(rise.signum() * half_base, -rise)];
    painter.add(Shape::convex_polygon(corners.map(|corner| middle + corner).into(), ink, Stroke::NONE));
    let place = Align2::LEFT_CENTER.anchor_size(Pos2::new(left + 2.4 * half_base, centre.y), distance.size());
    painter.galley(place.min, distance, ink);
}

/// One in a line of text.
pub fn show(ui: &mut Ui, outcome: Outcome) {
    let (_, rect) = ui.allocate_space(vec2(ASPECT, 1.0) * size::LINE);
    paint(ui.painter(), rect.center(), rect.height(), outcome, false);
}

/// A mark, told by its shape as well as its colour.
pub const fn mark_style(palette: &Palette, mark: &Mark) -> (Icon, Color32) {
    match mark {
        Mark::Right => (Icon::Check, palette.good),
        Mark::Wrong(hint) if hint.follows.is_some() => (Icon::CornerDownRight, palette.faint),
        Mark::Wrong(_) => (Icon::X, palette.bad),
        Mark::Unreadable(_) => (Icon::TriangleAlert, palette.trouble),
        Mark::Missing => (Icon::Minus, palette.faint),
    }
}
