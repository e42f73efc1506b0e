//! Why two positions are equivalent, or why they are not.

use eframe::egui::Ui;

use super::{arrange, pair};
use crate::game::Position;
use crate::language::text;
use crate::symmetry::{Difference, Symmetry};
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, words};

/// The width of the pictures of ρ and π.
const PICTURES: f32 = 420.0;

/// The verdict in a line. Returns whether the user asks to see the motion again.
pub fn headline(ui: &mut Ui, verdict: Result<Symmetry, Difference>) -> bool {
    if let Err(difference) = verdict {
        ui.label(widgets::large(text!("proof-not-equivalent", reason = &difference)));
        return false;
    }
    let colour = Palette::of(ui).symmetry;
    let replay = ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::Check).color(colour));
        ui.label(widgets::large(text!("proof-equivalent")).color(colour));
        ui.label("B = π ∘ A ∘ ρ⁻¹").on_hover_text(text!("proof-formula-meaning"));
        widgets::tool(ui, Icon::RotateCcw, text!("replay"))
    });
    replay.inner.clicked()
}

pub fn equivalent(ui: &mut Ui, witness: Symmetry) {
    let Symmetry { rho, pi } = witness;
    let names = |ui: &mut Ui| {
        ui.label(text!("rho-is", name = rho.name()));
        ui.label(text!("pi-is", name = pi.description()));
        ui.label(widgets::faint(words::relabelling(pi)));
    };
    let width = ui.available_width();
    if width < PICTURES + size::LARGE_PICTURE {
        pair::show(ui, witness, width.min(PICTURES), Default::default());
        names(ui);
    } else {
        arrange::row(ui, |ui| {
            pair::show(ui, witness, PICTURES, Default::default());
            arrange::column(ui, ui.available_width(), names);
        });
    }
}

pub fn different(ui: &mut Ui, view: &View<'_>, positions: [(char, Position); 2]) {
    widgets::grid(ui, size::LARGE_PICTURE + size::ROW, &positions, |ui, &(letter, position)| {
        let name = text!("proof-normal-form", letter = letter);
        let Some(normal) = view.veil.normal_form(position) else {
            ui.label(widgets::strong(name));
            return widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, text!("hidden-in-practice"));
        };
        widgets::caption(ui, name.clone(), text!("proof-normal-form-meaning"), normal);
        BoardView::new(normal.board(), size::PICTURE).show(ui, name);
        view.normal_code_row(ui, normal.board());
    });
}
