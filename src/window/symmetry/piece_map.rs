//! A piece symmetry as a picture: each of the sixteen pieces above its image.

use eframe::egui::{Align2, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use crate::game::{Digit, Piece, PieceSet};
use crate::symmetry::PieceSymmetry;
use crate::window::speech::say;
use crate::window::theme::{font, on_board};
use crate::window::widgets;

/// Its width, in heights.
pub const ASPECT: f32 = 1.85;
/// From this width, a piece has room for its digit.
const LEAST_NUMBERED: f32 = 40.0;

/// Returns the piece whose place is under the pointer.
pub fn show(ui: &mut Ui, pi: PieceSymmetry, height: f32, lit: PieceSet) -> Option<Piece> {
    let (rect, response) = ui.allocate_exact_size(vec2(ASPECT * height, height).floor(), Sense::hover());
    widgets::announce_arrows(&response, pi, || pi.description());
    let pitch = rect.size() / vec2(8.0, 2.0);
    let place = |piece: Piece| {
        let slot = vec2(f32::from(piece.number() % 8), f32::from(piece.number() / 8));
        Rect::from_min_size(rect.min + pitch * slot, pitch).shrink2(vec2(0.04, 0.03) * pitch)
    };
    let pointed = response.hover_pos().and_then(|pointer| Piece::all().find(|&piece| place(piece).contains(pointer)));
    for piece in Piece::all().filter(|_| ui.is_rect_visible(rect)) {
        let is_lit = lit.contains(piece) || pointed == Some(piece);
        paint_pair(ui.painter(), place(piece), [piece, pi.piece(piece)], is_lit);
    }
    if let Some(piece) = pointed {
        let [own, image] = [piece, pi.piece(piece)].map(|piece| say(piece.description()));
        response.on_hover_text_at_pointer(format!("{own}\n→ {image}"));
    }
    pointed
}

fn paint_pair(painter: &Painter, rect: Rect, [piece, image]: [Piece; 2], is_lit: bool) {
    let unit = rect.width();
    widgets::paint_socket(painter, rect, is_lit);
    for (piece, corner) in [(piece, Align2::LEFT_TOP), (image, Align2::LEFT_BOTTOM)] {
        let square = corner.align_size_within_rect(Vec2::splat(unit), rect);
        widgets::paint_piece(painter, piece, square, 1.0);
        if unit >= LEAST_NUMBERED {
            let place = corner.pos_in_rect(&rect.shrink2(vec2(1.5, 0.0)));
            painter.text(place, corner, piece, font::regular(font::TINY), on_board::DARK_INK);
        }
    }
    let arrow = [vec2(-0.13, -0.09), vec2(0.13, -0.09), vec2(0.0, 0.09)].map(|corner| rect.center() + unit * corner);
    painter.add(Shape::convex_polygon(arrow.into(), on_board::DARK_INK, Stroke::NONE));
}
