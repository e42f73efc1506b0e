//! The two menus: files, and how the window looks.

use eframe::egui::{Popup, PopupCloseBehavior, Ui};

use crate::language::{Language, text};
use crate::window::command::Command;
use crate::window::state::Change;
use crate::window::theme::{Icon, Look};
use crate::window::view::View;
use crate::window::widgets;

const FILE_GROUPS: [&[Command]; 3] = [
    &[Command::NewGame, Command::Open, Command::RecentGames],
    &[Command::Save, Command::SaveAs, Command::ExportBoard],
    &[Command::CopyPosition, Command::CopyGame, Command::Paste],
];

pub fn files(ui: &mut Ui, view: &View<'_>) {
    Popup::menu(&widgets::tool(ui, Icon::Menu, text!("menu-files"))).show(|ui| {
        for (index, group) in FILE_GROUPS.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|&command| view.menu_item(ui, command));
        }
    });
}

pub fn settings(ui: &mut Ui, view: &View<'_>) {
    let menu = Popup::menu(&widgets::tool(ui, Icon::Settings, text!("menu-settings")));
    menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(280.0);
        language(ui, view);
        look(ui, view);
        widgets::section(ui, text!("zoom"));
        ui.horizontal(|ui| {
            for command in [Command::ZoomOut, Command::ZoomReset, Command::ZoomIn] {
                view.icon_button(ui, command, true);
            }
            ui.weak(text!("percent", amount = (100.0 * view.lab.preferences.zoom).round() as u32));
        });
        ui.separator();
        view.menu_item(ui, Command::Present);
        view.menu_item(ui, Command::Help);
    });
}

fn language(ui: &mut Ui, view: &View<'_>) {
    widgets::section(ui, text!("language"));
    let options = [
        (None, text!("language-system")),
        (Some(Language::French), text!("language-french")),
        (Some(Language::English), text!("language-english")),
    ];
    if let Some(language) = widgets::segmented(ui, view.lab.preferences.language, &options) {
        view.ask(Change::Language(language));
    }
}

fn look(ui: &mut Ui, view: &View<'_>) {
    widgets::section(ui, text!("look"));
    let options =
        [(Look::System, text!("look-system")), (Look::Light, text!("look-light")), (Look::Dark, text!("look-dark"))];
    if let Some(look) = widgets::segmented(ui, view.lab.preferences.look, &options) {
        view.ask(Change::Look(look));
    }
}
