//! A pair (ρ, π) as two pictures side by side.

use eframe::egui::Ui;

use super::piece_map;
use crate::game::{CellSet, PieceSet};
use crate::symmetry::Symmetry;
use crate::window::theme::space;
use crate::window::widgets;

/// What stands out in the two pictures.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lit {
    pub cells: CellSet,
    pub pieces: PieceSet,
}

pub fn show(ui: &mut Ui, Symmetry { rho, pi }: Symmetry, width: f32, lit: Lit) {
    let side = ((width - space::GAP) / (1.0 + piece_map::ASPECT)).floor();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = space::GAP;
        widgets::cell_arrows(ui, rho, side, lit.cells);
        piece_map::show(ui, pi, side, lit.pieces);
    });
}
