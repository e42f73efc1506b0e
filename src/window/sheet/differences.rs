//! Every n on which a program's output differs, on boards large enough to read.

use eframe::egui::{Ui, vec2};

use super::picture;
use crate::exam::{Comparison, Difference, Working};
use crate::language::text;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::View;
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>, working: &Working, comparison: &Comparison) {
    for shared in &comparison.shared {
        widgets::note(ui, Icon::Lightbulb, Palette::of(ui).text, shared.clone());
    }
    let height = size::LARGE_PICTURE;
    let width = picture::width(height).min(ui.available_width() - space::PAD);
    let columns = ((ui.available_width() / (width + space::PAD)) as usize).max(1);
    let rows: Vec<&[Difference]> = comparison.differences.chunks(columns).collect();
    widgets::long_list(ui, "differences", height, rows.len(), None, |ui, row| {
        ui.horizontal_top(|ui| {
            for &difference in rows[row] {
                ui.allocate_ui(vec2(width, height), |ui| {
                    ui.set_min_size(vec2(width, height));
                    picture::show(ui, view, difference.n, working.task.pieces, height, |ui| {
                        values(ui, view, working, difference);
                    });
                });
            }
        });
    });
}

/// The program's value and the right one.
pub fn values(ui: &mut Ui, view: &View<'_>, working: &Working, Difference { n, listed, right }: Difference) {
    ui.label(listed.map_or_else(|| text!("tutor-no-line"), |listed| text!("tutor-yours", value = listed.words())));
    let right = view.veil.value(working.seed.gamma(n, working.task.pieces).into(), right);
    ui.label(right.map_or_else(|| text!("tutor-right-hidden"), |right| text!("tutor-right", value = right.words())));
}
