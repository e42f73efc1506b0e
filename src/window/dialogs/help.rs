//! Help: the rules, the notation and the keys.

use eframe::egui::{Label, ScrollArea, Ui, vec2};

use crate::game::{Digit, Outcome, Piece, Value};
use crate::language::{Text, text};
use crate::window::command::{Command, Scope, key_name};
use crate::window::page::Page;
use crate::window::theme::{size, space};
use crate::window::widgets::{self, badge, section};

const KEY_WIDTH: f32 = 110.0;

/// Returns whether it is to close.
pub fn show(ui: &Ui) -> bool {
    widgets::dialog(ui, concat!("Quarto Lab ", env!("CARGO_PKG_VERSION")).into(), |ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            section(ui, text!("help-rules-title"));
            ui.label(text!("help-rules"));
            section(ui, text!("help-notation-title"));
            ui.label(text!("help-notation"));
            pieces(ui);
            section(ui, text!("help-values-title"));
            values(ui);
            keys(ui);
        });
    })
}

fn pieces(ui: &mut Ui) {
    let side = (ui.available_width() - space::PAD) / 16.0 - space::HAIR;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        for piece in Piece::all() {
            ui.vertical(|ui| {
                widgets::piece_icon(ui, piece, side.floor());
                ui.add_sized(vec2(side.floor(), size::LINE), Label::new(widgets::mono(piece)));
            });
        }
    });
}

fn values(ui: &mut Ui) {
    ui.label(text!("help-values"));
    for (value, distance, meaning) in
        [(Value::Win, 3, text!("help-win")), (Value::Loss, 4, text!("help-loss")), (Value::Draw, 0, text!("help-draw"))]
    {
        ui.horizontal_top(|ui| {
            badge::show(ui, Outcome { value, distance });
            ui.label(meaning);
        });
    }
}

fn keys(ui: &mut Ui) {
    let mut scope = None;
    for &command in Command::ALL {
        let Some(key) = key_name(ui, command) else { continue };
        if scope.replace(command.scope()) != scope {
            section(ui, scope_title(command.scope()));
            if command.scope() == Scope::On(Page::Board) {
                key_row(ui, "0…9, a…f", text!("help-piece-digits"), text!("help-digits-help"));
                key_row(ui, "0…15", text!("help-cell-digits"), text!("help-cell-digits-help"));
            }
        }
        key_row(ui, &key, command.name(), command.help());
    }
    ui.add_space(space::GAP);
    ui.weak(text!("help-focus"));
}

fn scope_title(scope: Scope) -> Text {
    match scope {
        Scope::Everywhere => text!("help-keys-everywhere"),
        Scope::On(Page::Board) => text!("help-keys-in-tab", tab = Page::Board.title()),
        Scope::On(page) => text!("help-keys-on-page", tab = page.tab().title(), page = page.title()),
    }
}

fn key_row(ui: &mut Ui, key: &str, name: Text, help: Text) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(KEY_WIDTH);
            ui.label(widgets::mono(key));
        });
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = size::LINE;
            ui.horizontal_wrapped(|ui| {
                ui.label(name);
                ui.label(widgets::faint(help));
            });
        });
    });
}
