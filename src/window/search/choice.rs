//! A choice among a few named options.

use eframe::egui::containers::menu::{self, MenuButton, SubMenuButton};
use eframe::egui::{Button, Ui};

use crate::language::{Text, text};
use crate::window::theme::Icon;
use crate::window::widgets::{self, Described};

/// A button that shows one of `options` and opens the list of all. Unlike a combo box, it works inside a menu.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: Text, mut chosen: T, options: &[(T, Text)]) -> T {
    let shown = options.iter().find(|(option, _)| *option == chosen).map(|(_, name)| name.clone()).unwrap_or_default();
    let button = Button::new((shown.clone(), widgets::icon(Icon::ChevronDown)));
    let list = |ui: &mut Ui| {
        for (option, name) in options {
            if ui.selectable_value(&mut chosen, *option, name.clone()).clicked() {
                ui.close();
            }
        }
    };
    let (response, _) = if menu::is_in_menu(ui) {
        SubMenuButton::from_button(button).ui(ui, list)
    } else {
        MenuButton::from_button(button).ui(ui, list)
    };
    response.named(text!("stats-figure", name = name.clone(), figure = shown)).on_hover_text(name);
    chosen
}
