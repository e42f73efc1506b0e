//! Help: the rules, the notation and the keys.

use eframe::egui::{Label, ScrollArea, Ui, vec2};

use crate::game::{Digit, Outcome, Piece, Value};
use crate::language::{Text, text};
use crate::window::command::{Command, Description, key_name};
use crate::window::navigation::{Page, Tab};
use crate::window::theme::{size, space};
use crate::window::widgets::{self, badge, section};

const KEY_WIDTH: f32 = 110.0;

/// Returns whether it is to close.
pub fn show(ui: &Ui) -> bool {
    widgets::dialog(ui, concat!("Quarto Lab ", env!("CARGO_PKG_VERSION")).into(), |ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            section(ui, text!("help-rules-title"));
            widgets::rules(ui);
            section(ui, text!("help-notation-title"));
            ui.label(text!("help-notation"));
            pieces(ui);
            section(ui, text!("help-values-title"));
            values(ui);
            keys(ui);
        });
    })
}

/// The rules alone. Returns whether they are to close.
pub fn rules(ui: &Ui) -> bool {
    widgets::dialog(ui, text!("do-rules"), |ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, widgets::rules);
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
        let title = scope_title(command);
        if scope.replace(title.clone()) != scope {
            section(ui, title);
            if let Command::Board(_) = command {
                key_row(ui, "0…9, a…f", text!("help-piece-digits"), text!("help-digits-help"));
                key_row(ui, "0…15", text!("help-cell-digits"), text!("help-cell-digits-help"));
            }
        }
        let Description { name, help, .. } = command.description();
        key_row(ui, &key, name, help);
    }
    ui.add_space(space::GAP);
    ui.weak(text!("help-focus"));
}

fn scope_title(command: Command) -> Text {
    let on = |page: Page| text!("help-keys-on-page", tab = page.tab().title(), page = page.title());
    match command {
        Command::App(_) => text!("help-keys-everywhere"),
        Command::Board(_) => text!("help-keys-in-tab", tab = Tab::Board.title()),
        Command::Steps(_) => on(Page::NormalForm),
        Command::Tree(_) => on(Page::Tree),
        Command::Sheet(_) => on(Page::Sheet),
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
