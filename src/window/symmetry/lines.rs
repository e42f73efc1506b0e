//! Where a board symmetry sends each line.

use eframe::egui::{RichText, Ui};

use crate::game::{CellSet, Rules};
use crate::language::text;
use crate::symmetry::BoardSymmetry;
use crate::window::theme::{Palette, space};

/// Returns the cells of the line that is pointed at.
pub fn show(ui: &mut Ui, rho: BoardSymmetry, rules: Rules) -> CellSet {
    let palette = Palette::of(ui);
    let mut pointed = CellSet::EMPTY;
    ui.spacing_mut().item_spacing.y = space::HAIR;
    for &line in rules.lines() {
        let image = rho.try_line(line);
        let text = match image {
            Some(image) => text!("mapping-line", line = line.name(), image = image.name()),
            None => text!("mapping-torn", square = line.name()),
        };
        let colour = if image == Some(line) { palette.faint } else { palette.text };
        if ui.label(RichText::from(text).color(colour)).contains_pointer() {
            pointed = line.cells();
        }
    }
    pointed
}
