//! Building any of the 384 relabellings, and its table.

use eframe::egui::{Grid, RichText, Ui, vec2};

use crate::game::{Attribute, Digit, Piece, Position};
use crate::symmetry::{PieceSymmetry, best_relabelling};
use crate::window::widgets::{self, icon_button};

/// `moved` is the position that `pi` will relabel.
pub(super) fn show(ui: &mut Ui, pi: &mut PieceSymmetry, moved: Position) {
    ui.label(widgets::strong(format!("π = {pi}"), 14.0))
        .on_hover_text("The piece symmetry. ¬ marks an inverted attribute.");
    Grid::new("attributes").spacing([8.0, 1.0]).show(ui, |ui| {
        for target in Attribute::ALL.into_iter().rev() {
            let source = pi.source(target);
            ui.label(format!("p{} {}", target.index(), target.name()));
            ui.label(format!("← {}", source.name())).on_hover_text(format!(
                "The new {} is the old {}.",
                target.name(),
                source.name()
            ));
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (icon, way, step) in [("↑", "up", 1), ("↓", "down", -1)] {
                    let neighbour = target.index().checked_add_signed(step).and_then(|index| Attribute::ALL.get(index));
                    let clicked =
                        icon_button(ui, neighbour.is_some(), icon, &format!("Move {} {way}", source.name())).clicked();
                    if let (true, Some(&neighbour)) = (clicked, neighbour) {
                        *pi = pi.swapped(target, neighbour);
                    }
                }
            });
            if ui
                .checkbox(&mut pi.inverts(source), "invert")
                .accessible_name(format!("Invert {}", source.name()))
                .changed()
            {
                *pi = pi.toggled(source);
            }
            ui.end_row();
        }
    });
    ui.horizontal(|ui| {
        if ui.button("Best").on_hover_text("The relabelling that makes s least under this ρ").clicked() {
            *pi = best_relabelling(moved);
        }
        if ui.button("Reset").clicked() {
            *pi = PieceSymmetry::IDENTITY;
        }
        ui.label(RichText::new("4! orders × 2⁴ inversions = 384").small().weak());
    });
    table(ui, *pi);
}

fn table(ui: &mut Ui, pi: PieceSymmetry) {
    let side = ((ui.available_width() - 60.0) / 8.0).min(29.0).floor();
    Grid::new("relabelled").spacing(vec2(3.0, 1.0)).min_col_width(side).min_row_height(14.0).show(ui, |ui| {
        for half in Piece::all().collect::<Vec<_>>().chunks(8) {
            for (name, relabel) in [("p", PieceSymmetry::IDENTITY), ("π(p)", pi)] {
                ui.weak(name);
                half.iter().for_each(|&piece| _ = widgets::piece_icon(ui, relabel.piece(piece), side));
                ui.end_row();
            }
            ui.label("");
            half.iter().for_each(|&piece| {
                _ = ui.label(RichText::new(format!("{piece}→{}", pi.piece(piece))).monospace().size(12.0))
            });
            ui.end_row();
        }
    });
}
