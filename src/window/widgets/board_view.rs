//! Boards and pieces on the screen, from the shapes of [`crate::drawing`].

use eframe::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2,
};

use super::words;
use crate::drawing::{self, Colour, Frame, Labels, Point, Shape, piece_shapes};
use crate::game::{Board, Cell, CellSet, Digit, Piece};
use crate::symmetry::Symmetry;

const LIT: Colour = Colour::hex(0x62b4de);
const SLIDE_SECONDS: f64 = 1.1;

pub fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn frame_of(rect: Rect) -> Frame {
    Frame { centre: Point { x: rect.center().x, y: rect.center().y }, side: rect.width() }
}

pub fn paint(painter: &Painter, shapes: impl IntoIterator<Item = Shape>) {
    let colour = |Colour([red, green, blue, opacity])| Color32::from_rgba_unmultiplied(red, green, blue, opacity);
    let convert = |shape| match shape {
        Shape::Tile { centre, side, rounding, fill } => {
            // Snapping to pixels would close the thin gaps between the cells of a thumbnail.
            let square = Rect::from_center_size(to_pos(centre), Vec2::splat(side));
            egui::epaint::RectShape::filled(square, rounding.floor(), colour(fill)).with_round_to_pixels(false).into()
        }
        Shape::Polygon { points, fill } => {
            egui::Shape::convex_polygon(points.into_iter().map(to_pos).collect(), colour(fill), Stroke::NONE)
        }
        Shape::Text { centre, size, text, fill } => painter.fonts_mut(|fonts| {
            egui::Shape::text(
                fonts,
                to_pos(centre),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(size.round()),
                colour(fill),
            )
        }),
    };
    // Collected first: laying text out and adding shapes each lock the context.
    painter.extend(shapes.into_iter().map(convert).collect::<Vec<_>>());
}

/// `piece` as it would stand on a cell that fills `rect`.
pub fn paint_piece(painter: &Painter, piece: Piece, rect: Rect, opacity: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(opacity);
    paint(&painter, piece_shapes(piece, frame_of(rect).centre, rect.width()));
}

pub fn piece_icon(ui: &mut Ui, piece: Piece, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    if ui.is_rect_visible(rect) {
        paint(
            ui.painter(),
            [Shape::Tile { centre: frame_of(rect).centre, side, rounding: 4.0, fill: drawing::SOCKET }],
        );
        paint_piece(ui.painter(), piece, rect, 1.0);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words::piece(piece)));
    response.on_hover_ui(|ui| _ = ui.label(words::piece(piece)))
}

/// How far an animation has come. It starts again whenever what it shows changes.
pub struct Slide<K> {
    shown: Option<(K, f64)>,
}

impl<K> Default for Slide<K> {
    fn default() -> Self {
        Self { shown: None }
    }
}

impl<K: PartialEq> Slide<K> {
    /// From 0 to 1.
    pub fn progress(&mut self, ui: &Ui, subject: K) -> f32 {
        let now = ui.input(|input| input.time);
        let start = self.shown.take().filter(|(shown, _)| *shown == subject).map_or(now, |(_, start)| start);
        self.shown = Some((subject, start));
        let progress = ((now - start) / SLIDE_SECONDS).min(1.0) as f32;
        if progress < 1.0 {
            ui.request_repaint();
        }
        progress
    }

    pub fn restart(&mut self) {
        self.shown = None;
    }
}

/// A board to look at, of any size.
pub struct BoardView {
    board: Board,
    side: f32,
    lit: CellSet,
    labels: Labels,
    motion: Option<(Symmetry, f32)>,
    sense: Sense,
}

impl BoardView {
    pub fn new(board: Board, side: f32) -> Self {
        Self { board, side, lit: CellSet::EMPTY, labels: Labels::default(), motion: None, sense: Sense::hover() }
    }

    pub fn lit(self, lit: CellSet) -> Self {
        Self { lit, ..self }
    }

    /// Labels are left out where they would be too small to read.
    pub fn labels(self, labels: Labels) -> Self {
        Self { labels: if self.side >= 300.0 { labels } else { Labels::default() }, ..self }
    }

    /// Shows the board on its way to its image: the pieces slide to their cells, then change into their new selves.
    pub fn moving(self, symmetry: Symmetry, progress: f32) -> Self {
        Self { motion: Some((symmetry, progress)), ..self }
    }

    pub fn clickable(self) -> Self {
        Self { sense: Sense::click(), ..self }
    }

    /// Draws it, and returns the cell under the pointer too. `name` is what a screen reader says before the position.
    pub fn show(self, ui: &mut Ui, name: &str) -> (Response, Option<Cell>) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(self.side), self.sense);
        let frame = frame_of(rect);
        let last = self.motion.map_or(self.board, |(symmetry, _)| symmetry.apply(self.board.into()).board());
        let role = if self.sense.senses_click() { Role::Button } else { Role::Image };
        response.widget_info(|| WidgetInfo::labeled(role, true, format!("{name}: {last}")));
        let cell_rect = |centre: Pos2| Rect::from_center_size(centre, Vec2::splat(frame.cell_size()));
        if ui.is_rect_visible(rect) {
            let (symmetry, progress) = self.motion.unwrap_or((Symmetry::default(), 1.0));
            let (painter, settled) = (ui.painter(), if progress < 1.0 { Board::EMPTY } else { last });
            paint(painter, frame.mat(settled).into_iter().chain(self.lit.iter().map(|cell| frame.tile(cell, LIT))));
            let eased = |from: f32, to: f32| {
                egui::emath::easing::cubic_in_out(egui::remap_clamp(progress, from..=to, 0.0..=1.0))
            };
            let (moved, changed) = (eased(0.1, 0.7), eased(0.65, 1.0));
            for (cell, piece) in self.board.pieces() {
                let [from, to] = [cell, symmetry.rho.cell(cell)].map(|cell| to_pos(frame.centre_of(cell)));
                let (image, place) = (symmetry.pi.piece(piece), cell_rect(from.lerp(to, moved)));
                let new_self = if image == piece { 1.0 } else { changed };
                for (piece, opacity) in
                    [(piece, 1.0 - new_self), (image, new_self)].into_iter().filter(|&(_, opacity)| opacity > 0.0)
                {
                    paint_piece(painter, piece, place.scale_from_center(self.labels.piece_scale()), opacity);
                }
            }
            paint(painter, frame.labels(settled, self.labels));
            if response.has_focus() {
                painter.rect_stroke(rect, 4, (2.0, ui.visuals().text_color()), egui::StrokeKind::Outside);
            }
        }
        let under = |pointer| Cell::all().find(|&cell| cell_rect(to_pos(frame.centre_of(cell))).contains(pointer));
        let hovered = response.hover_pos().and_then(under);
        (response, hovered)
    }
}
