//! One pair at work, from left to right: the position, ρ, π, and the image.

use eframe::egui::Ui;

use super::arrange::{self, GUTTER};
use super::{piece_map, torn};
use crate::game::{CellSet, Line, Position};
use crate::language::{Text, text};
use crate::symmetry::Symmetry;
use crate::window::theme::{size, space};
use crate::window::widgets::{self, BoardView};

pub struct Pipeline {
    pub position: Position,
    pub symmetry: Symmetry,
    /// How far the pieces have come on their way to the image.
    pub progress: f32,
    /// Cells of the position.
    pub lit: CellSet,
}

impl Pipeline {
    /// Returns the cells of the position that are pointed at, in any of the four pictures.
    pub fn show(&self, ui: &mut Ui) -> CellSet {
        let Self { position, symmetry, progress, .. } = *self;
        let Symmetry { rho, pi } = symmetry;
        let board = position.board();
        let side = ((ui.available_width() - 3.0 * GUTTER) / (3.0 + piece_map::ASPECT)).floor();
        let torn = torn::square(rho, position.rules()).filter(|_| self.lit.is_empty());
        let lit = torn.map_or(self.lit, Line::cells);
        let mut pointed = Vec::new();
        arrange::row(ui, |ui| {
            stage(ui, side, 'γ'.into(), Some(position), |ui| {
                pointed.extend(BoardView::new(board, side).lit(lit).show(ui, text!("explore-original")).1);
                text!("explore-original-meaning")
            });
            stage(ui, side, text!("explore-cells"), None, |ui| {
                pointed.extend(widgets::cell_arrows(ui, rho, side, lit).1);
                rho.name()
            });
            stage(ui, piece_map::ASPECT * side, text!("explore-pieces"), None, |ui| {
                let pieces = lit.iter().filter_map(|cell| board.piece_on(cell)).collect();
                pointed.extend(piece_map::show(ui, pi, side, pieces).and_then(|piece| board.cell_of(piece)));
                pi.description()
            });
            stage(ui, side, "π ∘ γ ∘ ρ⁻¹".into(), Some(symmetry.apply(position)), |ui| {
                let image = BoardView::new(board, side).lit(rho.cells(lit)).moving(symmetry, progress);
                pointed.extend(image.show(ui, text!("explore-image")).1.map(|cell| rho.inverse().cell(cell)));
                text!("explore-image-title")
            });
        });
        pointed.into_iter().collect()
    }
}

/// A title, with the piece in hand of `position`, and then a `picture`, which returns its caption.
fn stage(ui: &mut Ui, width: f32, title: Text, position: Option<Position>, picture: impl FnOnce(&mut Ui) -> Text) {
    arrange::column(ui, width, |ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        ui.horizontal(|ui| {
            ui.label(widgets::strong(title));
            widgets::in_hand(ui, position.and_then(Position::hand));
        });
        let caption = picture(ui);
        // Room for the longest name, so that nothing jumps under the pointer when another is chosen.
        ui.vertical(|ui| {
            ui.set_min_height(2.5 * size::LINE);
            ui.label(widgets::faint(caption));
        });
    });
}
