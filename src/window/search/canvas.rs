//! The node-and-edge drawing. Only what is in sight is drawn.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Button, Color32, Painter, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::card::Card;
use super::inspector::{Scene, Touch};
use super::outline::{Content, Item};
use crate::window::theme::Palette;

const CARD: Vec2 = vec2(164.0, 54.0);
/// From one card to the next, across and down.
const PITCH: Vec2 = vec2(204.0, 62.0);

pub(super) struct Canvas {
    /// Where the root's corner lies, from the canvas's corner.
    offset: Vec2,
    zoom: f32,
    follow: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { offset: vec2(14.0, 14.0), zoom: 1.0, follow: false }
    }
}

impl Canvas {
    pub fn follow_selection(&mut self) {
        self.follow = true;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let (rect, background) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
        ui.shrink_clip_rect(rect);
        let (painter, palette) = (ui.painter_at(rect), Palette::of(ui));
        painter.rect_filled(rect, 0, palette.page);
        self.offset += background.drag_delta();
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| background.contains_pointer()) {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
            let zoom = (self.zoom * factor).clamp(0.15, 1.8);
            self.offset = (self.offset - (pointer - rect.min)) * zoom / self.zoom + (pointer - rect.min);
            self.zoom = zoom;
        }
        if let (true, Some(item)) = (std::mem::take(&mut self.follow), scene.outline.item(scene.selected)) {
            let wanted = self.card(rect, item.column, item.row).expand2(vec2(36.0, 14.0));
            // Its siblings and children lie below it.
            let wanted = wanted.with_max_y(wanted.bottom() + 0.4 * rect.height());
            self.offset += (rect.min - wanted.min).max(Vec2::ZERO) + (rect.max - wanted.max).min(Vec2::ZERO);
        }

        // An edge can cross the view with neither of its ends in it.
        let row_at = |y: f32| ((y - rect.top() - self.offset.y) / (PITCH.y * self.zoom)).max(0.0) as usize;
        let (first, last) = (row_at(rect.top()), row_at(rect.bottom()));
        let in_sight = scene.outline.items().iter().filter(|item| item.row >= first && item.parent_row <= last);
        let best_line = if scene.now.is_none() { &scene.outline.best_line[..] } else { &[] };
        let is_best = |item: &&Item| best_line.iter().any(|&id| item.content == Content::Searched(id));
        in_sight
            .clone()
            .for_each(|item| self.edge(&painter, rect, item, Stroke::new(1.2, palette.faint.gamma_multiply(0.5))));
        in_sight
            .clone()
            .filter(is_best)
            .for_each(|item| self.edge(&painter, rect, item, Stroke::new(3.0, palette.gold)));
        for item in in_sight {
            let card =
                Card { rect: self.card(rect, item.column, item.row), zoom: self.zoom, painter: &painter, palette };
            match item.content {
                _ if !card.rect.expand(10.0).intersects(rect) => {}
                Content::Searched(id) => card.node(ui, scene, scene.tree.nearest(id), is_best(&item), touch),
                Content::Skipped(parent, play) => card.skipped(scene, scene.tree.nearest(parent), play),
            }
        }
        let corner = Rect::from_min_size(rect.left_bottom() + vec2(8.0, -34.0), vec2(96.0, 26.0));
        if (self.zoom, self.offset) != (1.0, Self::default().offset)
            && ui.place(corner, Button::new("Reset view")).clicked()
        {
            *self = Self { follow: true, ..Self::default() };
        }
    }

    fn card(&self, canvas: Rect, column: u8, row: usize) -> Rect {
        Rect::from_min_size(
            (canvas.min + self.offset + vec2(column.into(), row as f32) * PITCH * self.zoom).round(),
            CARD * self.zoom,
        )
    }

    fn edge(&self, painter: &Painter, canvas: Rect, item: &Item, stroke: Stroke) {
        let Some(parent_column) = item.column.checked_sub(1) else { return };
        let (from, to) = (
            self.card(canvas, parent_column, item.parent_row).right_center(),
            self.card(canvas, item.column, item.row).left_center(),
        );
        let middle = f32::midpoint(from.x, to.x);
        if to.x >= canvas.left() && from.x <= canvas.right() {
            let curve = [from, pos2(middle, from.y), pos2(middle, to.y), to];
            painter.add(CubicBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke));
        }
    }
}
