//! The bar above all the tabs: the tabs themselves, u0, and the current position.

use eframe::egui::{Align, Align2, Layout, Panel, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::menus;
use crate::generator::{BadSeed, Seed};
use crate::language::{Text, text};
use crate::notation::looks_like_a_line;
use crate::window::command::Command;
use crate::window::loading;
use crate::window::page::Tab;
use crate::window::panels::{Side, Sides};
use crate::window::speech::say;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, Described, PositionField};

/// Enough for ten digits.
const SEED_WIDTH: f32 = 92.0;
const MAX_SEED_CHARACTERS: usize = 24;
/// From this width of the window, the tab in sight has room for its title.
const ONE_TITLE_WIDTH: f32 = 780.0;

#[derive(Default)]
pub struct TopBar {
    /// What has been typed for u0, while it is being typed or is not a u0.
    seed_draft: Option<String>,
    position: PositionField,
}

impl TopBar {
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

    /// `offered` are the side panels that the page has.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, offered: Sides) {
        widgets::bar(ui, Panel::top("bar"), |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::HAIR;
                menus::files(ui, view);
                Tab::ALL.into_iter().for_each(|tab| tab_button(ui, view, tab));
                ui.add_space(space::GAP);
                if view.page.tab() != Tab::Board || view.lab.shows_exam() || self.has_bad_seed() {
                    self.seed_field(ui, view);
                    ui.add_space(space::GAP);
                }
                self.position_field(ui, view);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    menus::settings(ui, view);
                    panel_buttons(ui, view, offered);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.extras(ui, view));
                });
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

    /// The position's name as γ(n, ℓ) and its Copy button, as far as there is room.
    fn extras(&self, ui: &mut Ui, view: &View<'_>) {
        let gamma = view.lab.shown_gamma().filter(|_| !self.has_bad_seed());
        let name = gamma.map(|origin| Text::verbatim(format_args!(" = {origin} ")));
        let fits =
            |name: &Text| widgets::text_width(ui, name.clone(), font::regular(font::BODY)) < ui.available_width();
        if let Some(name) = name.filter(fits) {
            ui.label(RichText::from(name).color(Palette::of(ui).accent)).on_hover_text(text!("position-follows-seed"));
        }
        if ui.available_width() > size::CONTROL {
            view.icon_button(ui, Command::CopyPosition, true);
        }
    }
}

fn panel_buttons(ui: &mut Ui, view: &View<'_>, offered: Sides) {
    for (side, command) in [(Side::Right, Command::ToggleDetails), (Side::Left, Command::ToggleSettings)] {
        let is_on = offered.has(side) && view.is_open(side);
        let button = |ui: &mut Ui| widgets::icon_button(ui, command.icon(), command.name(), is_on);
        view.offer(ui.add_enabled(offered.has(side), button), command);
    }
}

fn tab_button(ui: &mut Ui, view: &View<'_>, tab: Tab) {
    let palette = Palette::of(ui);
    let command = Command::showing(tab);
    let is_selected = view.page.tab() == tab;
    let window = ui.content_rect().width();
    let has_title = window >= size::WIDE_WINDOW || is_selected && window >= ONE_TITLE_WIDTH;
    let title_font = font::bold(font::BODY);
    let title_width =
        if has_title { widgets::text_width(ui, tab.title(), title_font.clone()) + space::GAP } else { 0.0 };
    let width = size::ICON + 2.0 * space::GAP + title_width;
    let (rect, response) = ui.allocate_exact_size(vec2(width, size::CONTROL + space::HAIR), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_selected, say(tab.title())));

    let colour = if is_selected { palette.accent } else { palette.faint };
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette.control);
    }
    let icon_centre = rect.left_center() + vec2(space::GAP + size::ICON / 2.0, 0.0);
    widgets::paint_icon(
        ui.painter(),
        Rect::from_center_size(icon_centre, Vec2::splat(size::ICON)),
        command.icon(),
        colour,
    );
    if has_title {
        let place = (Align2::RIGHT_CENTER, rect.right_center() - vec2(space::GAP, 0.0));
        widgets::paint_text(ui.painter(), place, tab.title(), title_font, colour);
    }
    if is_selected {
        let underline = rect.x_range().shrink(space::TIGHT);
        ui.painter().hline(underline, rect.bottom() + space::TIGHT + stroke::THIN, (stroke::THICK, palette.accent));
    }
    widgets::focus_ring(ui, &response);
    view.offer(response, command);
}
