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
    let mut attributes = Attribute::ALL;
    attributes.reverse();
    widgets::table(symbol).spacing([space::GAP, space::HAIR]).show(ui, |ui| {
        for source in attributes {
            ui.label(source.name());
            let invert = widgets::checkbox(ui, pi.inverts(source), text!("relabel-invert"));
            if invert.named(text!("relabel-invert-attribute", attribute = source.name(), symbol = symbol)).changed() {
                pi = pi.toggled(source);
            }
            ui.weak("→");
            let target = pi.inverse().source(source);
            let name = text!("relabel-target", attribute = source.name(), symbol = symbol);
            let chosen = list(ui, name, size::PICTURE, target, &attributes, Attribute::name);
            pi = pi.swapped(target, chosen);
            ui.end_row();
        }
    });
    pi
}

/// Returns `rho` as the user has left it.
pub fn board_symmetry(ui: &mut Ui, symbol: &str, rho: BoardSymmetry, rules: Rules) -> BoardSymmetry {
    let name = text!("compose-choose", symbol = symbol);
    list(ui, name, ui.available_width(), rho, rules.board_symmetries(), BoardSymmetry::name)
}

fn list<T: Copy + PartialEq>(ui: &mut Ui, name: Text, width: f32, chosen: T, options: &[T], title: fn(T) -> Text) -> T {
    let rows = options.iter().map(|&option| (option, title(option)));
    let list = ComboBox::from_id_salt(name.to_string()).width(width).height(LIST_HEIGHT).selected_text(title(chosen));
    let list = list.wrap().show_ui(ui, |ui| widgets::open_list(ui, chosen, rows));
    list.response.named(name);
    list.inner.flatten().unwrap_or(chosen)
}
