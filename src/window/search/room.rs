//! Where things go as the window shrinks. The tree keeps its room, and the words move to the panel of details.

use eframe::egui::Ui;

use crate::window::panels::Side;
use crate::window::view::View;

/// A lower window has no overview, and no more strips than it must.
const ROOMY_HEIGHT: f32 = 680.0;

#[derive(Clone, Copy)]
pub struct Room {
    pub is_roomy: bool,
    /// Whether the panel of details is in sight.
    pub has_details: bool,
    /// Whether an example's lesson stands over the tree. If not, it is in that panel.
    pub has_lesson_above: bool,
}

impl Room {
    pub fn of(ui: &Ui, view: &View<'_>) -> Self {
        let is_pair = view.lab.search().second.is_some();
        let is_roomy = ui.content_rect().height() >= ROOMY_HEIGHT;
        let has_details = view.is_open(Side::Right) && !is_pair;
        let has_lesson_above = is_roomy || !has_details;
        Self { is_roomy, has_details, has_lesson_above }
    }

    /// Whether an example's lesson and the news of the fault stand in that panel, and not over the tree.
    pub const fn has_lesson_in_details(self) -> bool {
        self.has_details && !self.is_roomy
    }
}
