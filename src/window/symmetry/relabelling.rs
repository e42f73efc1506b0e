//! Building any of the 384 relabellings, and its table.

use eframe::egui::{Grid, Ui};

use crate::game::{Attribute, Digit, Piece, Position};
use crate::language::text;
use crate::symmetry::{PieceSymmetry, best_relabelling};
use crate::window::theme::{Icon, size, space};
use crate::window::widgets::{self, Described, words};

/// `moved` is the position that `pi` will relabel. Returns `pi` as the user has left it.
pub fn show(ui: &mut Ui, mut pi: PieceSymmetry, moved: Position) -> PieceSymmetry {
    ui.label(widgets::strong(text!("pi-is", name = words::relabelling(pi)))).on_hover_text(text!("relabel-meaning"));
    Grid::new("attributes").spacing([space::GAP, 0.0]).min_col_width(0.0).show(ui, |ui| {
        for target in Attribute::ALL.into_iter().rev() {
            pi = attribute_row(ui, pi, target);
            ui.end_row();
        }
    });
    ui.horizontal_wrapped(|ui| {
        if ui.button(text!("relabel-best")).on_hover_text(text!("relabel-best-meaning")).clicked() {
            pi = best_relabelling(moved);
        }
        if ui.button(text!("relabel-reset")).clicked() {
            pi = PieceSymmetry::IDENTITY;
        }
    });
    ui.label(widgets::faint(text!("relabel-count")));
    table(ui, pi);
    pi
}

fn attribute_row(ui: &mut Ui, mut pi: PieceSymmetry, target: Attribute) -> PieceSymmetry {
    let source = pi.source(target);
    let digit = words::subscript(target.index() as u32);
    let label = ui.label(text!("relabel-source", digit = digit, source = source.name()));
    label.on_hover_text(text!("relabel-source-meaning", target = target.name(), source = source.name()));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (icon, name, offset) in [
            (Icon::ArrowUp, text!("relabel-up", attribute = source.name()), 1),
            (Icon::ArrowDown, text!("relabel-down", attribute = source.name()), -1),
        ] {
            let neighbour = target.index().checked_add_signed(offset).and_then(|index| Attribute::ALL.get(index));
            let button = |ui: &mut Ui| widgets::icon_button(ui, icon, name.clone(), false);
            let is_clicked = ui.add_enabled(neighbour.is_some(), button).on_hover_text(name).clicked();
            if let Some(&neighbour) = neighbour.filter(|_| is_clicked) {
                pi = pi.swapped(target, neighbour);
            }
        }
    });
    let invert = widgets::checkbox(ui, pi.inverts(source), text!("relabel-invert"));
    if invert.named(text!("relabel-invert-attribute", attribute = source.name())).changed() {
        pi.toggled(source)
    } else {
        pi
    }
}

fn table(ui: &mut Ui, pi: PieceSymmetry) {
    let side = ((ui.available_width() - 2.0 * size::CONTROL - space::PAD) / 8.0).min(32.0).floor();
    let pieces: Vec<Piece> = Piece::all().collect();
    Grid::new("relabelled").spacing([space::HAIR; 2]).min_col_width(side).min_row_height(size::LINE).show(ui, |ui| {
        for half in pieces.chunks(8) {
            for (name, relabel) in [("p", PieceSymmetry::IDENTITY), ("π(p)", pi)] {
                ui.label(widgets::faint(name));
                for &piece in half {
                    widgets::piece_icon(ui, relabel.piece(piece), side);
                }
                ui.end_row();
            }
            ui.label("");
            for &piece in half {
                ui.label(widgets::small_mono(format_args!("{piece}→{}", pi.piece(piece))));
            }
            ui.end_row();
        }
    });
}
