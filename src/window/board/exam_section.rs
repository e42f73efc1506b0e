//! All that the Board tab has for the exam, in one section that folds: γ(n, ℓ), g, the codes and the labels.

use eframe::egui::{CollapsingHeader, Rect, Shape, Slider, Stroke, Ui, lerp, pos2, vec2};

use crate::drawing::Labels;
use crate::game::{Outcome, PieceCount};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::window::state::Change;
use crate::window::theme::{Palette, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, section};

const MAX_GAME_NUMBER: u64 = 999_999_999;

/// The γ(n, ℓ) last chosen.
#[derive(Default)]
pub struct ExamSection {
    n: u64,
    length: PieceCount,
}

impl ExamSection {
    /// `outcome` is that of the current position, if it is known and may be shown.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, outcome: Option<Outcome>) {
        let is_open = view.lab.shows_exam();
        ui.add_space(space::GAP);
        let fold = CollapsingHeader::new(widgets::strong(text!("setup-exam"))).id_salt("exam").open(Some(is_open));
        if fold.show_unindented(ui, |ui| self.contents(ui, view, outcome)).header_response.clicked() {
            view.ask(Change::ShowExam(!is_open));
        }
    }

    fn contents(&mut self, ui: &mut Ui, view: &View<'_>, outcome: Option<Outcome>) {
        let position = view.lab.position();
        self.gamma(ui, view);
        if let Some(Outcome { value, .. }) = outcome {
            let value = text!("setup-value", value = value, player = position.player());
            ui.label(value).on_hover_text(text!("setup-value-meaning"));
        }
        view.code_row(ui, position.board());
        view.normal_code_row(ui, normal_form(position).position.board());
        labels(ui, view);
    }

    fn gamma(&mut self, ui: &mut Ui, view: &View<'_>) {
        section(ui, text!("setup-gamma")).on_hover_text(text!("setup-gamma-meaning"));
        let shown = view.lab.shown_gamma();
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

fn labels(ui: &mut Ui, view: &View<'_>) {
    let now = view.lab.preferences.labels;
    for (is_on, name, switched) in [
        (now.coordinates, text!("setup-coordinates"), Labels { coordinates: !now.coordinates, ..now }),
        (now.piece_digits, text!("setup-piece-digits"), Labels { piece_digits: !now.piece_digits, ..now }),
    ] {
        if widgets::checkbox(ui, is_on, name).changed() {
            view.ask(Change::Labels(switched));
        }
    }
}
