//! Why two positions are equivalent, or why they are not.

use eframe::egui::Ui;

use crate::game::Position;
use crate::language::{Text, text};
use crate::symmetry::{Difference, Symmetry, normal_form};
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, words};

/// Returns whether the user asks to see the motion again.
pub fn equivalent(ui: &mut Ui, Symmetry { rho, pi }: Symmetry) -> bool {
    let colour = Palette::of(ui).symmetry;
    let replay = ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::Check).color(colour));
        ui.label(widgets::large(text!("proof-equivalent")).color(colour));
        ui.label("B = π ∘ A ∘ ρ⁻¹").on_hover_text(text!("proof-formula-meaning"));
        widgets::icon_button(ui, Icon::RotateCcw, text!("replay"), false).on_hover_text(text!("replay"))
    });
    ui.label(text!("rho-is", name = rho.name()));
    table(ui, text!("proof-cell"), 'ρ', rho.table());
    ui.label(text!("pi-is", name = words::relabelling(pi)));
    table(ui, text!("proof-piece"), 'π', pi.table());
    replay.inner.clicked()
}

/// What `symbol` makes of each of sixteen things.
fn table(ui: &mut Ui, thing: Text, symbol: char, images: [u8; 16]) {
    let hex = |digits: [u8; 16]| digits.map(|digit| format!("{digit:x}")).join(" ");
    let things = hex(std::array::from_fn(|digit| digit as u8));
    ui.label(widgets::small_mono(format_args!("{:<6}{things}\n{symbol} →   {}", say(thing), hex(images))).weak());
}

pub fn different(ui: &mut Ui, view: &View<'_>, difference: Difference, positions: [(char, Position); 2]) {
    ui.label(widgets::large(text!("proof-not-equivalent", reason = &difference)));
    widgets::grid(ui, size::LARGE_PICTURE + size::ROW, &positions, |ui, &(letter, position)| {
        let normal = normal_form(position).position;
        let name = text!("proof-normal-form", letter = letter);
        widgets::caption(ui, name.clone(), text!("proof-normal-form-meaning"), normal);
        BoardView::new(normal.board(), size::PICTURE).show(ui, name);
        view.normal_code_row(ui, normal.board());
    });
}
