//! Explore: the 32 images, and one pair (ρ, π) at work.

use eframe::egui::{Button, Panel, RichText, Ui};

use super::gallery::Gallery;
use super::{mapping, relabelling};
use crate::game::{CellSet, Outcome, Position};
use crate::notation::{Origin, grouped};
use crate::symmetry::{BoardSymmetry, Symmetry, best_relabelling, normal_form};
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::widgets::{self, BoardView, Slide, words};

const WHY: &str = "A board symmetry must send lines to lines. It reorders the rows in one of 8 ways that keep the \
                   outer two and the inner two together, does the same or its mirror image to the columns, and may \
                   transpose: 8 × 2 × 2 = 32.";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Cells,
    Pieces,
}

#[derive(Default)]
pub(super) struct Explore {
    gallery: Gallery,
    pub symmetry: Symmetry,
    page: Page,
    /// The cells of the original that were pointed at in the last frame.
    lit: CellSet,
    slide: Slide<(Position, BoardSymmetry)>,
    outcome: Job<Position, Outcome>,
}

impl Explore {
    pub fn controls(&mut self, ui: &mut Ui, position: Position) {
        if self.gallery.controls(ui) {
            let best = self.gallery.relabelled.then(|| best_relabelling(self.symmetry.rho.apply(position)));
            self.symmetry.pi = best.unwrap_or_default();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let (position, mut lit) = (lab.position(), CellSet::EMPTY);
        let width = (0.3 * ui.available_width()).clamp(350.0, 560.0);
        widgets::side_panel(ui, Panel::right("image"), width, |ui| {
            widgets::scrolling(ui, "image", |ui| lit = self.detail(ui, lab))
        });
        widgets::page(ui, |ui| {
            let height = ui.available_height() - 50.0;
            widgets::scrolling(ui, "gallery", |ui| {
                let touch = ui.scope(|ui| self.gallery.show(ui, position, self.symmetry.rho, self.lit, height)).inner;
                lit = lit | touch.pointed.into_iter().collect();
                if let Some(rho) = touch.chosen {
                    let pi =
                        if self.gallery.relabelled { best_relabelling(rho.apply(position)) } else { self.symmetry.pi };
                    self.symmetry = Symmetry { rho, pi };
                    self.slide.restart();
                }
                let form = normal_form(position);
                let (size, fixing) = (words::count(form.class_size(), "position"), grouped(form.stabiliser()));
                ui.label(widgets::strong(
                    format!("{size} in the class × {fixing} fixing it = 12,288 symmetries = 32 × 384"),
                    14.0,
                ))
                .on_hover_text(
                    "Each position of the class is reached by as many symmetries as leave this one unchanged.",
                );
                ui.label(RichText::new(WHY).small().weak());
            });
        });
        if std::mem::replace(&mut self.lit, lit) != lit {
            ui.request_repaint();
        }
    }

    /// Returns the cells of the original that are pointed at.
    fn detail(&mut self, ui: &mut Ui, lab: &mut Lab) -> CellSet {
        let (position, symmetry) = (lab.position(), self.symmetry);
        let (image, side) = (symmetry.apply(position), ((ui.available_width() - 16.0) / 2.0).floor());
        let (progress, mut lit) = (self.slide.progress(ui, (position, symmetry.rho)), CellSet::EMPTY);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                widgets::caption(ui, "γ", "The current position", position);
                lit = BoardView::new(position.board(), side).lit(self.lit).show(ui, "Original").1.into_iter().collect();
            });
            ui.vertical(|ui| {
                widgets::caption(ui, "π ∘ γ ∘ ρ⁻¹", "The image: the piece p on cell c becomes π(p) on ρ(c)", image);
                let view = BoardView::new(position.board(), side)
                    .lit(self.lit.iter().map(|cell| symmetry.rho.cell(cell)).collect());
                let cell = view.moving(symmetry, progress).show(ui, "Image").1;
                lit = cell.iter().fold(lit, |lit, &cell| lit.with(symmetry.rho.inverse().cell(cell)));
            });
        });
        widgets::code_row(ui, lab, "s", image.board().code());
        self.value(ui, lab, image);
        ui.horizontal(|ui| {
            if ui.add_enabled(image != position, Button::new("Make it the current position")).clicked() {
                lab.set_up(Origin::Fixed(image));
                self.symmetry = Symmetry::default();
            }
            if ui.button("Replay").clicked() {
                self.slide.restart();
            }
        });
        ui.separator();
        widgets::segmented(
            ui,
            &mut self.page,
            &[(Page::Cells, "ρ moves the cells"), (Page::Pieces, "π relabels the pieces")],
        );
        match self.page {
            Page::Cells => lit | mapping::show(ui, symmetry.rho, self.lit),
            Page::Pieces => {
                relabelling::show(ui, &mut self.symmetry.pi, symmetry.rho.apply(position));
                lit
            }
        }
    }

    fn value(&mut self, ui: &mut Ui, lab: &mut Lab, image: Position) {
        if lab.hides(image) {
            ui.weak("Its value is hidden, since hints are off.");
            return;
        }
        let outcome =
            self.outcome.quick(&mut lab.jobs, image, |image, tools| tools.solver.try_outcome(image, tools.progress));
        let text = match outcome.as_deref() {
            Some(outcome) if image.is_finished() => format!("g = {}: the game is over.", outcome.value),
            Some(&outcome) => {
                format!("g = {} for {}. {}.", outcome.value, image.player(), words::outcome(image.player(), outcome))
            }
            None if self.outcome.has_stopped() => return self.outcome.show_absence(ui),
            None => "g = …".to_owned(),
        };
        ui.label(text).on_hover_text("The image's value under best play. Every image has the same.");
    }
}
