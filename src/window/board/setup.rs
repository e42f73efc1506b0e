//! The panel for starting a game, choosing its rules and an opponent, and the exam's positions.

use eframe::egui::{Button, ComboBox, Rect, Shape, Slider, Stroke, Ui, lerp, pos2, vec2};

use crate::analysis::Level;
use crate::drawing::Labels;
use crate::game::{PieceCount, Player, Rules};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::window::command::Command;
use crate::window::state::Change;
use crate::window::theme::{Palette, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, section};

const MAX_GAME_NUMBER: u64 = 999_999_999;

/// The γ(n, ℓ) last chosen.
#[derive(Default)]
pub struct Setup {
    n: u64,
    length: PieceCount,
}

impl Setup {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, is_editing: bool) {
        ui.add_space(space::TIGHT);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            view.main_button(ui, Command::NewGame);
            let edit = Command::EditPosition;
            let button = Button::new(widgets::icon(edit.icon())).selected(is_editing);
            view.offer(ui.add(button).named(edit.name()), edit);
            let recent = Command::RecentGames;
            view.offer(ui.button(widgets::icon(recent.icon())).named(recent.name()), recent);
        });
        rules(ui, view);
        opponent(ui, view);
        self.gamma(ui, view);
        section(ui, text!("setup-codes"));
        let position = view.lab.position();
        view.code_row(ui, position.board());
        view.normal_code_row(ui, normal_form(position).position.board());
        labels(ui, view);
    }

    fn gamma(&mut self, ui: &mut Ui, view: &View<'_>) {
        section(ui, text!("setup-gamma")).on_hover_text(text!("setup-gamma-meaning"));
        let shown = view.lab.document().shown_gamma(view.lab.seed());
        if let Some(Origin::Gamma { n, length, .. }) = shown {
            *self = Self { n, length };
        }
        let mut is_chosen = false;
        ui.horizontal(|ui| {
            let typed = widgets::number(ui, "n", text!("setup-game-number"), self.n, 0..=MAX_GAME_NUMBER);
            self.n = typed.unwrap_or(self.n);
            is_chosen = typed.is_some() || shown.is_none() && ui.button(text!("setup-show")).clicked();
        });
        let slider = ui.horizontal(|ui| {
            let mut length = self.length.get();
            ui.label("ℓ").on_hover_text(text!("setup-length"));
            ui.spacing_mut().slider_width = ui.available_width() - size::CONTROL - space::GAP;
            let slider = ui.add(Slider::new(&mut length, 0..=16).show_value(false)).named(text!("setup-length"));
            ui.label(length.to_string());
            self.length = PieceCount::clamped(length);
            slider
        });
        if shown.is_some() {
            self.stop(ui, view, slider.inner.rect);
        } else {
            ui.label(widgets::faint(text!("setup-slide")));
        }
        if is_chosen || slider.inner.changed() {
            view.ask(Change::SetUp(Origin::gamma_under(self.n, self.length, view.lab.rules())));
        }
    }

    /// Says where the game stops, and marks that place on the `slider`.
    fn stop(&self, ui: &mut Ui, view: &View<'_>, slider: Rect) {
        let deal = view.lab.seed().deal(self.n);
        let rules = view.lab.rules();
        let Some(stop) = view.veil.stop(self.n, deal.stop_under(rules)) else {
            ui.label(widgets::faint(text!("setup-stop-hidden")));
            return;
        };
        // The handle's centre stops short of both ends by its radius.
        let travel = slider.x_range().shrink(slider.height() / 2.5);
        let tip = pos2(lerp(travel, f32::from(stop.get()) / 16.0), slider.bottom() - space::HAIR);
        let corners = [vec2(0.0, 0.0), vec2(space::TIGHT, space::GAP), vec2(-space::TIGHT, space::GAP)];
        let palette = Palette::of(ui);
        let (colour, ending) = if deal.board(stop).under(rules).is_won() {
            (palette.won, text!("setup-stop-win", length = stop))
        } else {
            (palette.faint, text!("setup-stop-draw", length = stop))
        };
        ui.painter().add(Shape::convex_polygon(corners.map(|corner| tip + corner).into(), colour, Stroke::NONE));
        ui.label(widgets::faint(ending));
    }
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
    for side in [None, Some(Player::Droite), Some(Player::Gauche)] {
        let name = side.map_or_else(|| text!("setup-no-engine"), |player| text!("setup-engine-as", player = player));
        if widgets::radio(ui, preferences.engine == side, name).clicked() {
            view.ask(Change::Engine(side));
        }
    }
    ui.horizontal_wrapped(|ui| {
        let levels = ComboBox::from_id_salt("level").selected_text(preferences.level.name()).show_ui(ui, |ui| {
            for level in Level::ALL {
                if ui.selectable_label(level == preferences.level, level.name()).on_hover_text(level.sight()).clicked()
                {
                    view.ask(Change::Level(level));
                }
            }
        });
        levels.response.described(text!("setup-level"));
        let hints = widgets::checkbox(ui, preferences.hints, text!("setup-hints"));
        if hints.on_hover_text(text!("setup-hints-meaning")).changed() {
            view.ask(Change::Hints(!preferences.hints));
        }
    });
}

fn labels(ui: &mut Ui, view: &View<'_>) {
    section(ui, text!("setup-labels"));
    let now = view.lab.preferences.labels;
    for (is_on, name, switched) in [
        (now.cell_numbers, text!("setup-cell-numbers"), Labels { cell_numbers: !now.cell_numbers, ..now }),
        (now.coordinates, text!("setup-coordinates"), Labels { coordinates: !now.coordinates, ..now }),
        (now.piece_digits, text!("setup-piece-digits"), Labels { piece_digits: !now.piece_digits, ..now }),
    ] {
        if widgets::checkbox(ui, is_on, name).changed() {
            view.ask(Change::Labels(switched));
        }
    }
}
