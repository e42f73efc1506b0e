//! What is painted on one cell, one place of the tray, or the hand.

use super::paint::paint;
use crate::drawing::Frame;
use crate::window::locale::say;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::badge::{self};
use super::board_view::cell_rect;
use super::paint::{frame_of, paint_piece, to_colour};
use super::prose::paint_icon;
use crate::drawing::{self, Labels, Shape};
use crate::game::{Board, Cell, Digit, Line, Outcome, Piece, Spot, Traits, Value};
use crate::window::theme::{Icon, font, on_board, radius, space, stroke};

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

    /// The move's value and distance, ringed if it `stands_out`, and aside if a ghost or a threat needs the room.
    pub fn outcome(&self, outcome: Outcome, stands_out: bool, has_ghost: bool, has_threat: bool) {
        let (centre, height) = match self.spot {
            Spot::Cell(_) if has_threat && !has_ghost => (self.rect.lerp_inside(vec2(0.5, 0.4)), 0.28),
            Spot::Cell(_) if has_ghost => (self.rect.lerp_inside(vec2(0.72, 0.84)), 0.2),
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
            paint_traits(self.painter, self.rect, traits);
        }
    }

    /// A cross on a piece that would complete a line.
    pub fn deadly(&self) {
        let side = (0.32 * self.rect.width()).max(space::PAD);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), self.square());
        self.painter.circle_filled(corner.center(), side / 2.0, on_board::for_value(Value::Loss));
        paint_icon(self.painter, corner.scale_from_center(0.75), Icon::X, on_board::LIGHT_INK);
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
    let whole = Some(lay_out(words.join(", "))).filter(|whole| whole.size().y < 0.36 * rect.height());
    let words = whole.unwrap_or_else(|| lay_out(words.iter().map(abbreviated).collect::<Vec<_>>().join(" ")));
    let plate = Align2::CENTER_BOTTOM.anchor_size(rect.lerp_inside(vec2(0.5, 0.95)), words.size());
    painter.rect_filled(plate.expand2(vec2(space::HAIR, 0.0)), radius::MARK, on_board::PLATE);
    painter.galley(plate.center_top(), words, on_board::LIGHT_INK);
}
