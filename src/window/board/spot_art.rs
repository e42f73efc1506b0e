//! What is painted on one cell, one place of the tray, or the hand.

use eframe::egui::{Align2, Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use super::open_lines;
use crate::drawing::{self, Labels, Shape};
use crate::game::{Digit, Outcome, Piece, Spot, Traits, Value};
use crate::window::theme::{Icon, font, on_board, radius, space, stroke};
use crate::window::widgets::{badge, frame_of, paint, paint_icon, paint_piece};

/// A narrower place in the tray has room for its digit or its outcome, and not both.
const ROOMY_TRAY_SPOT: f32 = 42.0;

pub struct SpotArt<'a> {
    pub painter: &'a Painter,
    pub spot: Spot,
    /// In the tray, a square with a strip under it for the piece's digit and its outcome.
    pub rect: Rect,
}

/// The square that a piece fills on `spot`, which fills `rect`.
pub fn piece_rect(spot: Spot, rect: Rect, labels: Labels) -> Rect {
    let scale = if let Spot::Cell(_) = spot { labels.piece_scale() } else { 1.0 };
    Rect::from_min_size(rect.min, Vec2::splat(rect.width())).scale_from_center(scale)
}

impl SpotArt<'_> {
    pub fn socket(&self, is_filled: bool, is_lit: bool) {
        let fill = match self.spot {
            _ if is_lit => on_board::POINTED,
            Spot::Cell(_) => return,
            _ => drawing::SOCKET.with_opacity(if is_filled { u8::MAX } else { 60 }),
        };
        let side = 0.94 * self.rect.width();
        paint(self.painter, [Shape::Tile { centre: frame_of(self.square()).centre, side, rounding: 0.1 * side, fill }]);
    }

    /// What tells the place of the piece in hand while it is empty.
    pub fn empty_hand(&self, colour: Color32) {
        paint_icon(self.painter, self.rect.scale_from_center(0.45), Icon::Hand, colour);
    }

    pub fn piece(&self, piece: Piece, opacity: f32, labels: Labels) {
        paint_piece(self.painter, piece, piece_rect(self.spot, self.rect, labels), opacity);
    }

    /// The digit of a piece in the tray, and its four bits if `labels` want them.
    pub fn tray_labels(&self, piece: Piece, labels: Labels, has_outcome: bool) {
        let ink = on_board::LIGHT_INK;
        let digit = font::regular((0.22 * self.rect.width()).round().clamp(font::TINY, font::BODY));
        if !has_outcome || self.is_roomy() {
            let place = self.strip().lerp_inside(vec2(if has_outcome { 0.14 } else { 0.5 }, 0.5));
            self.painter.text(place, Align2::CENTER_CENTER, piece, digit, ink);
        }
        if labels.piece_digits && self.is_roomy() {
            let bits = self.painter.layout_no_wrap(format!("{:04b}", piece.number()), font::regular(font::TINY), ink);
            let foot = self.square().center_bottom() - vec2(0.0, space::HAIR);
            let plate = Align2::CENTER_BOTTOM.anchor_size(foot, bits.size());
            self.painter.rect_filled(plate.expand2(vec2(space::HAIR, 0.0)), radius::MARK, on_board::PLATE);
            self.painter.galley(plate.min, bits, ink);
        }
    }

    /// Placement `number` of a line that is being previewed.
    pub fn ghost(&self, piece: Piece, number: usize) {
        paint_piece(self.painter, piece, self.rect, if number == 1 { 0.85 } else { 0.45 });
        // The disc tells it from the cell's own number.
        let font = font::bold((0.13 * self.rect.width()).round().max(font::TINY));
        let place = self.rect.lerp_inside(vec2(0.16, 0.84));
        self.painter.circle_filled(place, 0.7 * font.size, on_board::LIGHT_INK);
        self.painter.text(place, Align2::CENTER_CENTER, number, font, on_board::DARK_INK);
    }

    /// The move's value and distance, ringed if it `stands_out`, and in a corner if a ghost needs the room.
    pub fn outcome(&self, outcome: Outcome, stands_out: bool, makes_room: bool) {
        let (centre, height) = match self.spot {
            Spot::Cell(_) if makes_room => (self.rect.lerp_inside(vec2(0.72, 0.84)), 0.2),
            Spot::Cell(_) => (self.rect.center(), 0.28),
            _ if self.is_roomy() => (self.strip().lerp_inside(vec2(0.61, 0.5)), 0.3),
            _ => (self.strip().center(), 0.43),
        };
        badge::paint(self.painter, centre, height * self.rect.width(), outcome, stands_out);
    }

    /// Marks a move that a symmetry makes equal to the one pointed at.
    pub fn twin(&self) {
        let square = self.square().scale_from_center(0.94);
        let outline = (stroke::THICK, on_board::TWIN);
        self.painter.rect_stroke(square, 0.1 * square.width(), outline, StrokeKind::Inside);
    }

    /// The traits that would complete a line here, if any would.
    pub fn wanted(&self, traits: Traits) {
        if !traits.is_empty() {
            open_lines::paint_traits(self.painter, self.rect, traits);
        }
    }

    /// A tick on a piece that is safe to give, and a cross on one that is not.
    pub fn safety(&self, is_safe: bool) {
        let (icon, value) = if is_safe { (Icon::Check, Value::Draw) } else { (Icon::X, Value::Loss) };
        let side = (0.32 * self.rect.width()).max(space::PAD);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), self.square());
        self.painter.circle_filled(corner.center(), side / 2.0, on_board::for_value(value));
        paint_icon(self.painter, corner.scale_from_center(0.75), icon, on_board::LIGHT_INK);
    }

    fn is_roomy(&self) -> bool {
        self.rect.width() >= ROOMY_TRAY_SPOT
    }

    fn square(&self) -> Rect {
        Rect::from_min_size(self.rect.min, Vec2::splat(self.rect.width()))
    }

    fn strip(&self) -> Rect {
        self.rect.with_min_y(self.square().bottom() - space::HAIR)
    }
}
