//! Choosing any of the 384 piece symmetries, and any board symmetry by its name.

use eframe::egui::{ComboBox, Ui};

use crate::game::{Attribute, Rules};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, PieceSymmetry};
use crate::window::theme::{size, space};
use crate::window::widgets::{self, Described};

const LIST_HEIGHT: f32 = 310.0;

/// A row for each attribute: whether it is inverted, and which it becomes. Returns `pi` as the user has left it.
pub fn piece_symmetry(ui: &mut Ui, symbol: &str, mut pi: PieceSymmetry) -> PieceSymmetry {
    widgets::table(symbol).spacing([space::GAP, space::HAIR]).show(ui, |ui| {
        for source in Attribute::ALL.into_iter().rev() {
            ui.label(source.name());
            let invert = widgets::checkbox(ui, pi.inverts(source), text!("relabel-invert"));
            if invert.named(text!("relabel-invert-attribute", attribute = source.name(), symbol = symbol)).changed() {
                pi = pi.toggled(source);
            }
            ui.weak("→");
            let target = pi.inverse().source(source);
            let name = text!("relabel-target", attribute = source.name(), symbol = symbol);
            let targets = Attribute::ALL.into_iter().rev().map(|target| (target, target.name()));
            let chosen = list(ui, name, size::PICTURE, (target, target.name()), targets);
            pi = pi.swapped(target, chosen);
            ui.end_row();
        }
    });
    pi
}

/// Returns `rho` as the user has left it.
pub fn board_symmetry(ui: &mut Ui, symbol: &str, rho: BoardSymmetry, rules: Rules) -> BoardSymmetry {
    let options = rules.board_symmetries().iter().map(|&rho| (rho, rho.name()));
    list(ui, text!("compose-choose", symbol = symbol), ui.available_width(), (rho, rho.name()), options)
}

fn list<T: PartialEq>(
    ui: &mut Ui,
    name: Text,
    width: f32,
    (mut chosen, shown): (T, Text),
    options: impl Iterator<Item = (T, Text)>,
) -> T {
    let list = ComboBox::from_id_salt(name.to_string()).width(width).height(LIST_HEIGHT).selected_text(shown);
    let list = list.wrap().show_ui(ui, |ui| {
        for (option, name) in options {
            if ui.selectable_value(&mut chosen, option, name).clicked() {
                // A list closes by itself after a click, but not after Enter.
                ui.close();
            }
        }
    });
    list.response.named(name);
    chosen
}
