//! The node-and-edge drawing. Only what is in sight is drawn.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{
    Align2, Button, Color32, Painter, Rangef, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::card::Card;
use super::outline::{Content, Item};
use super::scene::{Scene, Touch};
use crate::language::text;
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, size, space, stroke};
use crate::window::widgets::{self, Described};

const CARD: Vec2 = vec2(184.0, 54.0);
/// From one card to the next, across and down.
const PITCH: Vec2 = vec2(220.0, 62.0);
const ZOOMS: Rangef = Rangef { min: 0.15, max: 1.8 };
/// Scrolling this far zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 400.0;
const HOME: Vec2 = Vec2::splat(space::PAD);

pub struct Canvas {
    /// Where the root's corner lies, from the canvas's corner.
    offset: Vec2,
    zoom: f32,
    follows_selection: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { offset: HOME, zoom: 1.0, follows_selection: false }
    }
}

impl Canvas {
    pub fn follow_selection(&mut self) {
        self.follows_selection = true;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let (rect, background) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
        background.widget_info(|| WidgetInfo::labeled(Role::Tree, true, say(text!("tree-name"))));
        ui.shrink_clip_rect(rect);
        ui.painter().rect_filled(rect, 0, Palette::of(ui).page);
        self.pan_and_zoom(ui, &background);
        if let Some(item) = scene.outline.item(scene.selected).filter(|_| self.follows_selection) {
            self.bring_into_sight(rect, item);
        }
        self.follows_selection = false;
        self.draw(ui, rect, scene, touch);

        if self.zoom != 1.0 || self.offset != HOME {
            let corner =
                Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(size::CONTROL), rect.shrink(space::GAP));
            if ui.place(corner, Button::new(widgets::icon(Icon::LocateFixed))).described(text!("tree-reset")).clicked()
            {
                *self = Self { follows_selection: true, ..Self::default() };
            }
        }
    }

    fn pan_and_zoom(&mut self, ui: &Ui, background: &Response) {
        self.offset += background.drag_delta();
        let Some(pointer) = ui.pointer_hover_pos().filter(|_| background.contains_pointer()) else { return };
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp());
        let zoom = ZOOMS.clamp(self.zoom * factor);
        if zoom != self.zoom {
            let fixed = pointer - background.rect.min;
            self.offset = (self.offset - fixed) * zoom / self.zoom + fixed;
            self.zoom = zoom;
        }
    }

    fn bring_into_sight(&mut self, canvas: Rect, item: &Item) {
        let wanted = self.card(canvas, item.column, item.row).expand(space::PAD);
        // Its siblings and children lie below it, and to its right.
        let wanted = Rect { max: wanted.max + vec2(space::WIDE, 0.4 * canvas.height()), ..wanted };
        self.offset += (canvas.min - wanted.min).max(Vec2::ZERO) + (canvas.max - wanted.max).min(Vec2::ZERO);
    }

    fn draw(&self, ui: &Ui, rect: Rect, scene: &Scene<'_>, touch: &mut Touch) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        let row_at = |y: f32| ((y - rect.top() - self.offset.y) / (PITCH.y * self.zoom)).max(0.0) as usize;
        // An edge can cross the view with neither of its ends in it.
        let crosses = |item: &&Item| item.row >= row_at(rect.top()) && item.parent_row <= row_at(rect.bottom());
        let in_sight: Vec<&Item> = scene.outline.items().iter().filter(crosses).collect();
        let best_line = if scene.now.is_none() { &scene.outline.best_line[..] } else { &[] };
        let is_best = |item: &Item| best_line.iter().any(|&id| item.content == Content::Searched(id));
        for item in &in_sight {
            self.edge(painter, rect, item, Stroke::new(stroke::THIN, palette.faint.gamma_multiply(0.6)));
        }
        for item in in_sight.iter().filter(|item| is_best(item)) {
            self.edge(painter, rect, item, Stroke::new(stroke::THICK, palette.text));
        }
        for item in in_sight {
            let card = Card { rect: self.card(rect, item.column, item.row), zoom: self.zoom, painter, palette };
            match item.content {
                _ if !card.rect.expand(space::PAD).intersects(rect) => {}
                Content::Searched(id) => card.node(ui, scene, scene.tree.nearest(id), is_best(item), touch),
                Content::Skipped(parent, play) => card.skipped(scene, scene.tree.nearest(parent), play),
            }
        }
    }

    fn card(&self, canvas: Rect, column: u8, row: usize) -> Rect {
        let corner = canvas.min + self.offset + vec2(column.into(), row as f32) * PITCH * self.zoom;
        Rect::from_min_size(corner.round(), CARD * self.zoom)
    }

    fn edge(&self, painter: &Painter, canvas: Rect, item: &Item, stroke: Stroke) {
        let Some(parent_column) = item.column.checked_sub(1) else { return };
        let from = self.card(canvas, parent_column, item.parent_row).right_center();
        let to = self.card(canvas, item.column, item.row).left_center();
        let middle = f32::midpoint(from.x, to.x);
        if to.x >= canvas.left() && from.x <= canvas.right() {
            let curve = [from, pos2(middle, from.y), pos2(middle, to.y), to];
            painter.add(CubicBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke));
        }
    }
}
