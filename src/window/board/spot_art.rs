//! What is painted on one cell, one place of the tray, or the hand.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Vec2, vec2};

use super::gestures::Spot;
use crate::drawing::{self, Colour, Labels, Shape};
use crate::game::{Digit, Outcome, Piece};
use crate::window::theme::{Palette, bold};
use crate::window::widgets::{frame_of, paint, paint_piece, words};

pub(super) const POINTED: Colour = Colour::hex(0xb4d2cc);
const DRAW: Color32 = Color32::from_rgb(0x3a, 0x4d, 0x4c);

pub(super) struct SpotArt<'a> {
    pub painter: &'a Painter,
    pub spot: Spot,
    /// In the tray, a square with a strip under it for the piece's digit and its outcome.
    pub rect: Rect,
}

impl SpotArt<'_> {
    pub fn piece(&self, piece: Option<Piece>, is_lit: bool, opacity: f32, labels: Labels) {
        let square = self.square();
        if is_lit || !matches!(self.spot, Spot::Cell(_)) {
            let fill =
                if is_lit { POINTED } else { drawing::SOCKET.with_opacity(if piece.is_some() { 255 } else { 60 }) };
            let (centre, side) = (frame_of(square).centre, 0.94 * square.width());
            paint(self.painter, [Shape::Tile { centre, side, rounding: 0.1 * side, fill }]);
        }
        if let Some(piece) = piece {
            let scale = if let Spot::Cell(_) = self.spot { labels.piece_scale() } else { 1.0 };
            paint_piece(self.painter, piece, square.scale_from_center(scale), opacity);
        }
        let font = FontId::proportional((0.22 * square.width()).round().clamp(11.0, 14.0));
        match (self.spot, piece) {
            (Spot::Hand, None) => {
                let colour = self.painter.ctx().global_style().visuals.weak_text_color();
                self.painter.text(square.center(), Align2::CENTER_CENTER, "in hand", font, colour);
            }
            (Spot::Tray(_), Some(piece)) => {
                self.painter.text(
                    self.strip().lerp_inside(vec2(0.14, 0.5)),
                    Align2::CENTER_CENTER,
                    piece,
                    font,
                    Color32::WHITE,
                );
                if labels.piece_digits {
                    let plate = Rect::from_center_size(square.center_bottom() - vec2(0.0, 8.0), vec2(30.0, 12.0));
                    self.painter.rect_filled(plate, 3, Color32::from_black_alpha(150));
                    let digits = format!("{:04b}", piece.number());
                    self.painter.text(
                        plate.center(),
                        Align2::CENTER_CENTER,
                        digits,
                        FontId::proportional(11.0),
                        Color32::WHITE,
                    );
                }
            }
            _ => {}
        }
    }

    /// Placement `number` of a line that is being previewed.
    pub fn ghost(&self, piece: Piece, number: usize) {
        paint_piece(self.painter, piece, self.rect, if number == 1 { 0.85 } else { 0.45 });
        let font = bold((0.15 * self.rect.width()).round());
        self.painter.text(self.rect.lerp_inside(vec2(0.13, 0.5)), Align2::CENTER_CENTER, number, font, DRAW);
    }

    /// The move's value and distance, ringed if it `stands_out`, and in a corner if a ghost needs the room.
    pub fn outcome(&self, outcome: Outcome, stands_out: bool, makes_room: bool) {
        let (centre, height) = match self.spot {
            Spot::Cell(_) if makes_room => (self.rect.lerp_inside(vec2(0.74, 0.85)), 0.18 * self.rect.width()),
            Spot::Cell(_) => (self.rect.center(), 0.26 * self.rect.width()),
            _ => (self.strip().lerp_inside(vec2(0.6, 0.5)), 0.28 * self.rect.width()),
        };
        let (pill, ring) =
            (Rect::from_center_size(centre, vec2(2.1 * height, height)), if stands_out { 1.5 } else { 0.0 });
        let fill = [Palette::LIGHT.bad, DRAW, Palette::LIGHT.good][outcome.value.index()];
        self.painter.rect(pill, height / 2.0, fill, (ring, Color32::WHITE), StrokeKind::Outside);
        let font = bold((0.66 * height).round().max(10.0));
        self.painter.text(centre, Align2::CENTER_CENTER, words::badge(outcome), font, Color32::WHITE);
    }

    fn square(&self) -> Rect {
        Rect::from_min_size(self.rect.min, Vec2::splat(self.rect.width()))
    }

    fn strip(&self) -> Rect {
        self.rect.with_min_y(self.square().bottom() - 2.0)
    }
}
