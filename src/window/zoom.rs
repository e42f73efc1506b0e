//! How large everything is drawn: the user's zoom, times a scale that grows with a large window.

use eframe::egui::Vec2;

use crate::window::theme::size;

const STEP: f32 = 0.1;
const LEAST: f32 = 0.5;
const GREATEST_ZOOM: f32 = 3.0;

/// The scales that suit a window of some size, in the system's points.
#[derive(Clone, Copy)]
pub struct Fit {
    natural: f32,
    /// The largest at which nothing has to scroll, whatever the zoom.
    pub presenting: f32,
}

impl Fit {
    pub fn of(window: Vec2) -> Self {
        // In whole steps, so that the fonts are not drawn afresh at each pixel of a resize.
        let scale_to = |room: Vec2| (((window / room).min_elem() + 0.001) / STEP).floor() * STEP;
        let whole = scale_to(size::LEAST_LAYOUT).max(LEAST);
        Self { natural: scale_to(size::ROOMY_WINDOW).max(1.0).min(whole), presenting: whole }
    }

    pub fn scale(self, zoom: f32) -> f32 {
        (self.natural * zoom.min(GREATEST_ZOOM)).max(LEAST)
    }

    /// The zoom that is so many `steps` from what `zoom` now gives.
    pub fn stepped(self, zoom: f32, steps: f32) -> f32 {
        let shown = self.scale(zoom) / self.natural;
        let wanted = (shown / STEP + steps).round() * STEP;
        self.scale(wanted) / self.natural
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;

    use super::*;

    fn percent(scale: f32) -> u32 {
        (100.0 * scale).round() as u32
    }

    #[test]
    fn text_grows_with_a_large_window() {
        let windows = [vec2(800.0, 560.0), vec2(1280.0, 800.0), vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)];
        assert_eq!(windows.map(|window| percent(Fit::of(window).scale(1.0))), [70, 100, 120, 240]);
    }

    #[test]
    fn zoom_has_an_end_and_comes_back_at_once() {
        let projector = Fit::of(vec2(1280.0, 800.0));
        let zoom = (0..30).fold(1.0, |zoom, _| projector.stepped(zoom, 1.0));
        assert_eq!(percent(projector.scale(zoom)), 300);
        assert_eq!(percent(projector.stepped(5.0, -1.0)), 290);
    }
}
