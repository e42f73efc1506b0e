//! The logarithmic axis of the ladder, and its bars.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use super::growth;
use crate::analysis::ladder::{Cost, Rung};
use crate::window::theme::{Palette, font, radius, size, space, stroke};
use crate::window::widgets::{paint_text, words};

/// It is left out where there is no room for it.
pub struct Axis {
    pub width: f32,
    pub decades: u32,
}

impl Axis {
    fn room(&self, ui: &mut Ui) -> Option<Rect> {
        (self.width >= size::PICTURE)
            .then(|| ui.allocate_space(vec2(self.width, size::LINE)).1.shrink2(vec2(space::PAD, 0.0)))
    }

    fn x(&self, room: Rect, power: f32) -> f32 {
        room.left() + room.width() * power / self.decades as f32
    }

    fn powers(&self) -> impl Iterator<Item = u32> {
        let step = (self.decades as f32 * 2.0 * size::ROW / self.width).ceil().max(1.0);
        (0..=self.decades).step_by(step as usize)
    }

    pub fn marks(&self, ui: &mut Ui) {
        let Some(room) = self.room(ui) else { return };
        for power in self.powers() {
            let place = (Align2::CENTER_CENTER, pos2(self.x(room, power as f32), room.center().y));
            let mark = format!("10{}", words::superscript(power));
            paint_text(ui.painter(), place, mark, font::regular(font::SMALL), Palette::of(ui).faint);
        }
    }

    /// That of an estimate is pale.
    pub fn bar(&self, ui: &mut Ui, rung: Rung, cost: &Cost) {
        let Some(room) = self.room(ui) else { return };
        let palette = Palette::of(ui);
        for power in self.powers() {
            let x = self.x(room, power as f32);
            ui.painter().vline(x, room.y_range().expand(space::HAIR), (stroke::THIN, palette.border));
        }
        let end = self.x(room, cost.size().max(1.0).log10() as f32).max(room.left() + space::HAIR);
        let colour = growth::style(palette, rung).0.gamma_multiply(if cost.estimate.is_some() { 0.4 } else { 1.0 });
        ui.painter().rect_filled(room.with_max_x(end).shrink2(vec2(0.0, space::HAIR)), radius::MARK, colour);
    }
}
