//! What stands beside a tree: a panel, or where there is none, a sentence.

use eframe::egui::{Panel, Ui, vec2};

use super::room::Room;
use super::scene::{Scene, Touch};
use super::slots::Slots;
use super::{detail, examples, verdict};
use crate::window::theme::size;
use crate::window::view::View;
use crate::window::widgets;

/// The share of the panel that the table takes.
const TABLE_SHARE: f32 = 0.33;

/// The panel of the selected node and the table.
pub fn panel(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>, slots: &mut Slots, touch: &mut Touch) {
    let room = Room::of(ui, view);
    let has_table = scene.tree.settings.techniques.uses_table();
    let has_own_panel = widgets::is_tall(ui);
    if has_table && has_own_panel {
        let panel = Panel::bottom("slots").exact_size(TABLE_SHARE * ui.available_height()).resizable(false);
        panel.frame(Default::default()).show(ui, |ui| slots.show(ui, scene, touch));
    }
    widgets::scrolling(ui, "node", |ui| {
        if room.has_lesson_in_details() {
            examples::lesson(ui, view);
            verdict::fault(ui, scene, touch);
        }
        detail::show(ui, view, scene, touch);
        if has_table && !has_own_panel {
            let room = vec2(ui.available_width(), size::LARGE_PICTURE);
            ui.allocate_ui(room, |ui| slots.show(ui, scene, touch));
        }
    });
}

/// What happened at the selected node, where there is no panel to say so. Its height is fixed, so the tree stays still.
pub fn sentence(ui: &mut Ui, view: &View<'_>, room: Room, scene: &Scene<'_>) {
    let yields_to_lesson = !room.is_roomy && view.lab.search().untouched_example().is_some();
    if room.has_details || yields_to_lesson {
        return;
    }
    let panel = Panel::bottom(ui.scope_id().with("sentence")).exact_size(3.0 * size::LINE);
    widgets::bar(ui, panel, |ui| {
        widgets::scrolling(ui, "sentence", |ui| ui.label(scene.sentence(scene.selected())));
    });
}
