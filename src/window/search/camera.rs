//! Which part of an outline is in sight, and how large.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Context, Rangef, Rect, Response, Ui, Vec2};

use crate::window::theme::space;

const ZOOMS: Rangef = Rangef { min: 0.05, max: 2.5 };
/// Left alone, a tree is no smaller than can be read, and no larger than looks right.
const READABLE: Rangef = Rangef { min: 0.45, max: 1.5 };
/// Scrolling this far zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 400.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Framing {
    /// The whole outline if it can be read, and else the part around the selection.
    #[default]
    Readable,
    Whole,
    /// Where the user has put it.
    Free,
}

#[derive(Default)]
pub struct Camera {
    framing: Framing,
    /// From the outline to the corner of the view.
    transform: TSTransform,
    follows_selection: bool,
    /// The least zoom that can be read, which is less where the whole window is magnified.
    least_readable: f32,
}

impl Camera {
    pub const fn follow_selection(&mut self) {
        self.follows_selection = true;
    }

    /// Goes from any other framing to the whole outline, and from there back to a readable one.
    pub fn refit(&mut self) {
        self.framing = if self.framing == Framing::Whole { Framing::Readable } else { Framing::Whole };
    }

    /// Whether [`Camera::refit`] would change anything.
    pub fn can_refit(&self, view: Rect, bounds: Rect) -> bool {
        self.framing == Framing::Free || fitting_zoom(view, bounds) < self.least_readable
    }

    pub fn pan_and_zoom(&mut self, ui: &Ui, background: &Response, view: Rect) {
        self.least_readable = READABLE.min / magnification(ui);
        let before = self.transform;
        self.transform.translation += background.drag_delta();
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| background.contains_pointer()) {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp());
            if factor != 1.0 {
                let factor = ZOOMS.clamp(before.scaling * factor) / before.scaling;
                self.transform = TSTransform::new((pointer - view.min) * (1.0 - factor), factor) * self.transform;
            }
        }
        if self.transform != before {
            self.framing = Framing::Free;
        }
    }

    /// From the outline to the screen.
    pub fn aim(&mut self, view: Rect, bounds: Rect, selection: Rect) -> TSTransform {
        let room = Rect::from_min_size(Default::default(), view.size()).shrink(space::GAP);
        let is_free = self.framing == Framing::Free;
        if !is_free {
            let least = if self.framing == Framing::Whole { ZOOMS.min } else { self.least_readable };
            self.transform.scaling = fitting_zoom(view, bounds).clamp(least, READABLE.max);
        }
        if std::mem::take(&mut self.follows_selection) || !is_free {
            let wanted = self.transform * selection.expand2(Vec2::splat(selection.height()));
            self.transform.translation +=
                (room.min - wanted.min).max(Vec2::ZERO) + (room.max - wanted.max).min(Vec2::ZERO);
        }
        if !is_free {
            let shown = self.transform * bounds;
            // What fits stands at the top and in the middle. What does not leaves no empty margin.
            let gaps = (room.min - shown.min).min(Vec2::ZERO) + (room.max - shown.max).max(Vec2::ZERO);
            let x = if shown.width() <= room.width() + 1.0 { room.center().x - shown.center().x } else { gaps.x };
            let y = if shown.height() <= room.height() + 1.0 { room.top() - shown.top() } else { gaps.y };
            self.transform.translation += Vec2::new(x, y);
        }
        TSTransform::from_translation(view.min.to_vec2()) * self.transform
    }
}

/// The part of the window's zoom that goes to showing more of a tree. The rest goes to showing it larger.
pub fn magnification(context: &Context) -> f32 {
    context.zoom_factor().max(1.0).sqrt()
}

fn fitting_zoom(view: Rect, bounds: Rect) -> f32 {
    (view.shrink(space::GAP).size() / bounds.size()).min_elem()
}
