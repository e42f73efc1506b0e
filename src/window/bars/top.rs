//! The bar that is the same on every tab: the menus, the tabs, u0, γ(n, d) and the position.

use eframe::egui::{Align, Button, Layout, Panel, Popup, PopupCloseBehavior, Role, Ui, WidgetInfo};

use crate::exam::Task;
use crate::game::PieceCount;
use crate::generator::{BadSeed, Seed};
use crate::language::{Language, Text, text};
use crate::notation::{Origin, looks_like_a_line};
use crate::window::command::AppCommand;
use crate::window::loading;
use crate::window::locale::say;
use crate::window::navigation::Tab;
use crate::window::state::Change;
use crate::window::theme::{Icon, Look, Palette, size, space, stroke};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, Described, PositionField, Stepper};

/// Enough for ten digits.
const SEED_WIDTH: f32 = 92.0;
const MAX_SEED_CHARACTERS: usize = 24;
const MAX_GAME_NUMBER: u64 = 999_999_999;
const FILE_GROUPS: [&[AppCommand]; 3] = [
    &[AppCommand::NewGame, AppCommand::Open, AppCommand::RecentGames],
    &[AppCommand::Save, AppCommand::SaveAs, AppCommand::ExportBoard],
    &[AppCommand::CopyPosition, AppCommand::CopyGame, AppCommand::Paste],
];

pub struct TopBar {
    /// What has been typed for u0, while it is being typed or is not a u0.
    seed_draft: Option<String>,
    /// The n and d last shown. Typing one takes the other from here.
    gamma: (u64, u64),
    position: PositionField,
}

impl Default for TopBar {
    fn default() -> Self {
        Self { seed_draft: None, gamma: (Task::REFERENCE_N, 3), position: PositionField::default() }
    }
}

impl TopBar {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        widgets::bar(ui, Panel::top("bar"), |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::HAIR;
                file_menu(ui, view);
                Tab::ALL.into_iter().for_each(|tab| tab_button(ui, view, tab));
                ui.add_space(space::GAP);
                self.seed_field(ui, view);
                ui.add_space(space::GAP);
                self.gamma_fields(ui, view);
                ui.add_space(space::GAP);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    settings_menu(ui, view);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.position_field(ui, view));
                });
            });
        });
    }

    /// n and d show only while they describe the position.
    fn gamma_fields(&mut self, ui: &mut Ui, view: &View<'_>) {
        let shown = match view.lab.shown_gamma().filter(|_| !self.has_bad_seed()) {
            Some(Origin::Gamma { n, length, .. }) => Some((n, length.get().into())),
            _ => None,
        };
        self.gamma = shown.unwrap_or(self.gamma);
        let (last_n, last_d) = self.gamma;
        ui.label("γ(").on_hover_text(text!("gamma-fields-meaning"));
        let n = Stepper {
            symbol: "n",
            name: text!("gamma-n"),
            shown: shown.map(|(n, _)| n),
            last: last_n,
            most: MAX_GAME_NUMBER,
            width: 58.0,
        }
        .show(ui);
        ui.label(",");
        let d = Stepper {
            symbol: "d",
            name: text!("gamma-d"),
            shown: shown.map(|(_, d)| d),
            last: last_d,
            most: 16,
            width: 30.0,
        }
        .show(ui);
        ui.label(")");
        if n.or(d).is_some() {
            let length = PieceCount::clamped(d.unwrap_or(last_d) as u8);
            view.ask(Change::SetUp(Origin::gamma_under(n.unwrap_or(last_n), length, view.lab.rules())));
        }
    }

    pub fn has_bad_seed(&self) -> bool {
        self.seed_draft.as_ref().is_some_and(|draft| draft.parse::<Seed>().is_err())
    }

    /// Stands in for the tab, so that nothing is shown under a u0 other than its own.
    pub fn show_bad_seed(&mut self, ui: &mut Ui, view: &View<'_>) {
        widgets::page(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() / 3.0);
                ui.label(widgets::large(Text::from(&BadSeed)));
                if widgets::button(ui, Icon::Undo2, text!("seed-back", u0 = view.lab.seed())).clicked() {
                    self.seed_draft = None;
                }
            });
        });
    }

    fn seed_field(&mut self, ui: &mut Ui, view: &View<'_>) {
        let seed = view.lab.seed();
        // A file or an undo may have changed u0.
        self.seed_draft.take_if(|draft| draft.parse().is_ok_and(|typed: Seed| typed != seed));
        ui.label("u₀").on_hover_text(text!("seed-meaning"));
        ui.add_space(space::HAIR);
        let mut typed = self.seed_draft.clone().unwrap_or_else(|| seed.to_string());
        let colour = self.has_bad_seed().then(|| Palette::of(ui).trouble);
        let field = widgets::text_field(&mut typed).text_color_opt(colour).char_limit(MAX_SEED_CHARACTERS);
        let field = ui.add(field.desired_width(SEED_WIDTH)).named("u0".into()).on_hover_text(text!("seed-meaning"));
        if field.changed() {
            if let Ok(seed) = typed.parse() {
                view.ask(Change::Seed(seed));
            }
            self.seed_draft = Some(typed);
        }
    }

    fn position_field(&mut self, ui: &mut Ui, view: &View<'_>) {
        let read = |typed: &str| {
            loading::board(typed).map_err(|why| {
                if looks_like_a_line(typed) {
                    text!("not-a-game", cause = why)
                } else {
                    text!("not-a-position", cause = why)
                }
            })
        };
        if let Some(loaded) = view.typed(self.position.show(ui, text!("position"), view.lab.position(), read)) {
            view.ask(Action::Receive(loaded, None));
        }
    }
}

fn tab_button(ui: &mut Ui, view: &View<'_>, tab: Tab) {
    let palette = Palette::of(ui);
    let is_selected = view.page.tab() == tab;
    let title = widgets::strong(tab.title()).color(if is_selected { palette.accent } else { palette.faint });
    let button = ui.add(Button::new(title).frame_when_inactive(false));
    button.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_selected, say(tab.title())));
    if is_selected {
        let underline = button.rect.x_range().shrink(space::TIGHT);
        ui.painter().hline(underline, button.rect.bottom() + space::TIGHT, (stroke::THICK, palette.accent));
    }
    view.offer(button, AppCommand::showing(tab));
}

fn file_menu(ui: &mut Ui, view: &View<'_>) {
    Popup::menu(&widgets::tool(ui, Icon::Menu, text!("menu-files"))).show(|ui| {
        for (index, group) in FILE_GROUPS.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|&command| view.menu_item(ui, command, true));
        }
    });
}

fn settings_menu(ui: &mut Ui, view: &View<'_>) {
    let menu = Popup::menu(&widgets::tool(ui, Icon::Settings, text!("menu-settings")));
    menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(size::MENU);
        language(ui, view);
        look(ui, view);
        labels(ui, view);
        widgets::section(ui, text!("zoom"));
        ui.horizontal(|ui| {
            view.icon_button(ui, AppCommand::ZoomOut, true);
            view.offer(
                ui.button(text!("percent", amount = (100.0 * view.lab.preferences.zoom).round() as u32)),
                AppCommand::ZoomReset,
            );
            view.icon_button(ui, AppCommand::ZoomIn, true);
        });
        ui.separator();
        view.menu_item(ui, AppCommand::Present, true);
        view.menu_item(ui, AppCommand::Help, true);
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

fn labels(ui: &mut Ui, view: &View<'_>) {
    let mut labels = view.lab.preferences.labels;
    widgets::section(ui, text!("labels"));
    labels.coordinates ^= widgets::checkbox(ui, labels.coordinates, text!("labels-coordinates")).changed();
    labels.piece_digits ^= widgets::checkbox(ui, labels.piece_digits, text!("labels-bits")).changed();
    if labels != view.lab.preferences.labels {
        view.ask(Change::Labels(labels));
    }
}
