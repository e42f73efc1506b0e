//! What the colours of a tree mean.

use eframe::egui::Ui;

use super::room::Room;
use super::scene::Scene;
use crate::language::text;
use crate::trace::Settings;
use crate::window::theme::Palette;
use crate::window::widgets;

/// Only those that can be in sight, and α and β where no panel explains them.
pub fn show(ui: &mut Ui, scene: &Scene<'_>, room: Room) {
    let palette = Palette::of(ui);
    let Settings { techniques, bounds_as_values, .. } = scene.tree.settings;
    let is_over = scene.now.is_none() && scene.tree.report.value.is_some();
    let entries = [
        (true, text!("legend-wins"), palette.good),
        (true, text!("legend-loses"), palette.bad),
        (is_over, text!("legend-best-line"), palette.text),
        (!is_over, text!("legend-unfinished"), palette.selection),
        (!is_over, text!("legend-not-reached"), palette.border),
        (techniques.pruning, text!("legend-pruned"), palette.pruning),
        (techniques.uses_table(), text!("legend-table"), palette.memo),
        (bounds_as_values, text!("legend-false"), palette.trouble),
        (scene.outline.has_twin, text!("legend-extra"), palette.extra),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    let used = entries.into_iter().filter_map(|(is_used, name, colour)| is_used.then_some((name, colour)));
    widgets::legend_lines(ui, used);
    if techniques.pruning && room.is_roomy && !room.has_details {
        let [alpha, beta] = scene.window_meanings(scene.selected());
        ui.label(widgets::faint(text!("legend-window", alpha = alpha, beta = beta)));
    }
}
