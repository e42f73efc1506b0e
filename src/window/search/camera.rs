//! Which part of an outline is in sight, and how large.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Context, Rangef, Rect, Response, Ui, Vec2};

use crate::window::theme::space;

const ZOOMS: Rangef = Rangef { min: 0.05, max: 2.5 };
/// Left alone, a tree is no smaller than can be read, and no larger than looks right.
const READABLE: Rangef = Rangef { min: 0.45, max: 1.5 };
/// In a magnified window it is no smaller than this, and less of it shows: magnifying must not shrink it.
const PROJECTED: f32 = 0.9;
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

/// What a view must show of an outline.
#[derive(Clone, Copy)]
pub struct Subject {
    /// All of the outline.
    pub bounds: Rect,
    pub selection: Rect,
    /// The selection with the node whose entry it has read, and the arrow between them.
    pub with_writer: Rect,
    /// Whether its shape matters more than its figures.
    pub is_shown_whole: bool,
}

#[derive(Default)]
pub struct Camera {
    framing: Framing,
    /// From the outline to the corner of the view.
    transform: TSTransform,
    follows_selection: bool,
    /// The least zoom of a readable framing, as of the last aim.
    least_readable: f32,
}

impl Subject {
    fn least_zoom(self, view: Rect, magnification: f32) -> f32 {
        if self.is_shown_whole {
            return ZOOMS.min;
        }
        if magnification <= 1.0 {
            return READABLE.min;
        }
        let projected = (PROJECTED / magnification).max(READABLE.min);
        let with_writer = fitting_zoom(view, self.with_writer);
        if with_writer >= READABLE.min { projected.min(with_writer) } else { projected }
    }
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
    pub fn aim(&mut self, view: Rect, subject: Subject, magnification: f32) -> TSTransform {
        let bounds = subject.bounds;
        self.least_readable = subject.least_zoom(view, magnification);
        let room = Rect::from_min_size(Default::default(), view.size()).shrink(space::GAP);
        let is_free = self.framing == Framing::Free;
        if !is_free {
            let least = if self.framing == Framing::Whole { ZOOMS.min } else { self.least_readable };
            self.transform.scaling = fitting_zoom(view, bounds).clamp(least, READABLE.max);
        }
        if std::mem::take(&mut self.follows_selection) || !is_free {
            // Half a point allows for rounding, when the zoom was chosen to fit it exactly.
            let fits = fitting_zoom(view.expand(0.5), subject.with_writer) >= self.transform.scaling;
            let kept = if fits { subject.with_writer } else { subject.selection };
            let wanted = self.transform * kept.expand(subject.selection.height());
            let wanted = Rect::from_center_size(wanted.center(), wanted.size().min(room.size()));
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

#[cfg(test)]
mod tests {
    use eframe::egui::{Pos2, pos2, vec2};

    use super::*;

    #[test]
    fn magnifying_the_window_enlarges_the_selection_and_keeps_its_writer_in_sight() {
        let selection = Rect::from_min_size(pos2(200.0, 400.0), vec2(66.0, 76.0));
        let with_writer = selection.with_min_x(-330.0);
        let bounds = Rect::from_min_max(pos2(-500.0, 0.0), pos2(500.0, 500.0));
        let subject = Subject { bounds, selection, with_writer, is_shown_whole: false };
        let pixels = |zoom_factor: f32, size: Vec2| {
            let view = Rect::from_min_size(Pos2::ZERO, size);
            let transform = Camera::default().aim(view, subject, zoom_factor.sqrt());
            assert!(view.contains_rect(transform * with_writer), "at {zoom_factor}");
            zoom_factor * (transform * selection).width()
        };
        let plain = pixels(1.0, vec2(840.0, 480.0));
        assert!(pixels(1.5, vec2(480.0, 310.0)) > plain && pixels(2.0, vec2(360.0, 240.0)) > plain);
    }
}
