//! The panel for starting a game or a puzzle, and for choosing an opponent, the rules and the hints.

use eframe::egui::{Button, ComboBox, Ui};

use crate::analysis::Level;
use crate::game::{Player, Rules};
use crate::language::{Text, text};
use crate::window::command::Command;
use crate::window::preferences::Hints;
use crate::window::state::Change;
use crate::window::theme::space;
use crate::window::view::View;
use crate::window::widgets::{self, Described, section};

pub fn show(ui: &mut Ui, view: &View<'_>, is_editing: bool) {
    ui.add_space(space::TIGHT);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        view.button(ui, Command::NewGame);
        if !view.lab.shows_own_game() {
            return;
        }
        for (command, is_on) in [(Command::EditPosition, is_editing), (Command::RecentGames, false)] {
            let button = Button::new(widgets::icon(command.icon())).selected(is_on);
            view.offer(ui.add(button).named(command.name()), command);
        }
        if !view.lab.document().is_sample() {
            view.button(ui, Command::Puzzle);
        }
    });
    // These are the settings of the user's game, which is out of sight during a study.
    if view.lab.shows_own_game() {
        ui.scope(|ui| opponent(ui, view));
        rules(ui, view);
        hints(ui, view);
    }
    let open_lines = widgets::checkbox(ui, view.lab.preferences.open_lines, Command::OpenLines.name());
    view.offer(open_lines, Command::OpenLines);
}

fn rules(ui: &mut Ui, view: &View<'_>) {
    let current = view.lab.rules();
    let options = Rules::ALL.map(|rules| (rules, rules.name()));
    section(ui, text!("setup-rules")).on_hover_text(current.description());
    if let Some(rules) = widgets::segmented(ui, current, &options).filter(|&rules| rules != current) {
        view.ask(Change::Rules(rules));
    }
}

fn opponent(ui: &mut Ui, view: &View<'_>) {
    let preferences = &view.lab.preferences;
    section(ui, text!("setup-opponent"));
    ui.spacing_mut().item_spacing.y = space::HAIR;
    for (engine, name) in [
        (None, text!("setup-no-engine")),
        (Some(Player::Gauche), text!("setup-you-start")),
        (Some(Player::Droite), text!("setup-engine-starts")),
    ] {
        let meaning = engine.map_or_else(|| name.clone(), |player| text!("setup-engine-as", player = player));
        if widgets::radio(ui, preferences.engine == engine, name).on_hover_text(meaning).clicked() {
            view.ask(Change::Engine(engine));
        }
    }
    if preferences.engine.is_some() {
        level(ui, view);
    }
}

fn level(ui: &mut Ui, view: &View<'_>) {
    let chosen = view.lab.preferences.level;
    let levels = ComboBox::from_id_salt("level").selected_text(chosen.name()).show_ui(ui, |ui| {
        for level in Level::ALL {
            if ui.selectable_label(level == chosen, level.name()).on_hover_text(level.sight()).clicked() {
                view.ask(Change::Level(level));
                ui.close();
            }
        }
    });
    levels.response.described(text!("setup-level"));
}

fn hints(ui: &mut Ui, view: &View<'_>) {
    section(ui, text!("setup-hints")).on_hover_text(text!("setup-hints-meaning"));
    if let Some(hints) = widgets::segmented(ui, view.lab.hints(), &Hints::ALL.map(|hints| (hints, name(hints)))) {
        view.ask(Change::Hints(hints));
    }
}

fn name(hints: Hints) -> Text {
    match hints {
        Hints::Off => text!("setup-hints-off"),
        Hints::Outcome => text!("setup-hints-outcome"),
        Hints::Moves => text!("setup-hints-moves"),
    }
}
