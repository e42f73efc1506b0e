//! Explore: the 32 images, and one pair (ρ, π) at work.

use eframe::egui::{Button, Ui};

use super::gallery::{self, Gallery, Relabelling};
use super::{mapping, relabelling, torn};
use crate::game::{CellSet, Line, Outcome, Position, Rules};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::{BoardSymmetry, PieceSymmetry, Symmetry, best_relabelling, normal_form};
use crate::window::job::Job;
use crate::window::panels::Side;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, BoardView, Slide};

/// Which half of the pair the details are about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Half {
    #[default]
    Cells,
    Pieces,
}

#[derive(Default)]
pub struct Explore {
    pub symmetry: Symmetry,
    relabelling: Relabelling,
    half: Half,
    /// The cells of the original that were pointed at in the last frame.
    lit: CellSet,
    slide: Slide<(Position, BoardSymmetry)>,
    outcome: Job<Position, Outcome>,
}

impl Explore {
    pub fn controls(&mut self, ui: &mut Ui, position: Position) {
        let options = [(Relabelling::None, text!("explore-raw")), (Relabelling::Best, text!("explore-best"))];
        if let Some(relabelling) = widgets::segmented(ui, self.relabelling, &options) {
            self.relabelling = relabelling;
            self.symmetry.pi = PieceSymmetry::IDENTITY;
            self.choose(self.symmetry.rho, position);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        let mut lit = CellSet::EMPTY;
        view.side_panel(ui, Side::Right, |ui| lit = widgets::scrolling(ui, "image", |ui| self.details(ui, view)));
        widgets::page(ui, |ui| {
            let height = ui.available_height() - 3.0 * size::ROW;
            widgets::scrolling(ui, "gallery", |ui| {
                let chosen = self.symmetry.rho;
                let gallery = Gallery { view, relabelling: self.relabelling, chosen, lit: self.lit };
                let touch = ui.scope(|ui| gallery.show(ui, height)).inner;
                lit = lit | touch.pointed.into_iter().collect();
                if let Some(rho) = touch.chosen {
                    self.choose(rho, position);
                    self.slide.restart();
                }
                ui.horizontal_wrapped(gallery::legend);
                let form = normal_form(position);
                let rules = position.rules();
                let count = text!(
                    "explore-count",
                    size = form.class_size(),
                    fixing = form.stabiliser(),
                    all = Symmetry::count_under(rules),
                    boards = rules.board_symmetries().len()
                );
                ui.label(widgets::strong(count)).on_hover_text(text!("explore-count-meaning"));
                ui.label(widgets::faint(match rules {
                    Rules::Classic => text!("explore-why"),
                    Rules::Squares => text!("explore-why-with-squares"),
                }));
            });
        });
        if self.lit != lit {
            self.lit = lit;
            ui.request_repaint();
        }
    }

    fn choose(&mut self, rho: BoardSymmetry, position: Position) {
        self.symmetry.rho = rho;
        if self.relabelling == Relabelling::Best {
            self.symmetry.pi = best_relabelling(rho.apply(position));
        }
    }

    /// Returns the cells of the original that are pointed at.
    fn details(&mut self, ui: &mut Ui, view: &View<'_>) -> CellSet {
        let position = view.lab.position();
        let Symmetry { rho, pi } = self.symmetry;
        let image = self.symmetry.apply(position);
        let pointed = self.boards(ui, position);
        if let Some(square) = torn::square(rho, position.rules()) {
            widgets::note(ui, Icon::Unlink, Palette::of(ui).text, text!("explore-lost", square = square.name()));
        }
        view.code_row(ui, image.board());
        self.value(ui, view, image);
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(image != position, Button::new(text!("explore-make-current"))).clicked() {
                view.ask(Change::SetUp(Origin::Fixed(image)));
                self.symmetry = Symmetry::default();
            }
            if widgets::icon_button(ui, Icon::RotateCcw, text!("replay"), false)
                .on_hover_text(text!("replay"))
                .clicked()
            {
                self.slide.restart();
            }
        });
        ui.separator();
        let halves = [(Half::Cells, text!("explore-cells")), (Half::Pieces, text!("explore-pieces"))];
        self.half = widgets::segmented(ui, self.half, &halves).unwrap_or(self.half);
        match self.half {
            Half::Cells => pointed | mapping::show(ui, rho, position.rules(), self.lit),
            Half::Pieces => {
                self.symmetry.pi = relabelling::show(ui, pi, rho.apply(position));
                pointed
            }
        }
    }

    /// The original and its image. Returns the cells of the original that are pointed at in either.
    fn boards(&mut self, ui: &mut Ui, position: Position) -> CellSet {
        let rho = self.symmetry.rho;
        let progress = self.slide.progress(ui, (position, rho));
        let side = ((ui.available_width() - 2.0 * space::GAP) / 2.0).floor();
        let board = || BoardView::new(position.board(), side);
        let torn = torn::square(rho, position.rules()).filter(|_| self.lit.is_empty());
        let lit = torn.map_or(self.lit, Line::cells);
        let mut pointed = Vec::new();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(side);
                widgets::caption(ui, 'γ'.into(), text!("explore-original-meaning"), position);
                let (_, cell) = board().lit(lit).show(ui, text!("explore-original"));
                pointed.extend(cell);
            });
            ui.vertical(|ui| {
                let image = self.symmetry.apply(position);
                widgets::caption(ui, "π ∘ γ ∘ ρ⁻¹".into(), text!("explore-image-meaning"), image);
                let (_, cell) =
                    board().lit(rho.cells(lit)).moving(self.symmetry, progress).show(ui, text!("explore-image"));
                pointed.extend(cell.map(|cell| rho.inverse().cell(cell)));
            });
        });
        pointed.into_iter().collect()
    }

    fn value(&mut self, ui: &mut Ui, view: &View<'_>, image: Position) {
        let Some(image) = view.veil.value(image, image) else {
            ui.weak(text!("explore-value-hidden"));
            return;
        };
        let player = image.player();
        let outcome =
            self.outcome.quick(view.jobs, image, |image, tools| tools.solver.try_outcome(image, tools.progress));
        let sentence = match outcome.as_deref() {
            Some(outcome) if image.is_finished() => text!("explore-value-finished", value = outcome.value),
            Some(outcome) => {
                text!("explore-value", value = outcome.value, player = player, outcome = outcome.sentence(player))
            }
            None => "g = …".into(),
        };
        ui.label(sentence).on_hover_text(text!("explore-value-meaning"));
        view::stopped(ui, &mut self.outcome);
    }
}
