//! A pair (ρ, π) as two pictures side by side.

use eframe::egui::Ui;

use super::piece_map;
use crate::game::{CellSet, PieceSet};
use crate::symmetry::Symmetry;
use crate::window::theme::space;
use crate::window::widgets;

/// In `width`, with some cells and pieces `lit`.
pub fn show(ui: &mut Ui, Symmetry { rho, pi }: Symmetry, width: f32, lit: (CellSet, PieceSet)) {
    let side = ((width - space::GAP) / (1.0 + piece_map::ASPECT)).floor();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = space::GAP;
        widgets::cell_arrows(ui, rho, side, lit.0);
        piece_map::show(ui, pi, side, lit.1);
    });
}
