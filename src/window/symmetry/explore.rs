//! Explore: one pair (ρ, π) at work, above the 32 images. It answers oral question 7.

use eframe::egui::{Button, Ui};

use super::arrange::{self, NOTES, Room};
use super::gallery::{self, Gallery};
use super::pipeline::Pipeline;
use super::{editor, lines, torn};
use crate::game::{CellSet, Outcome, Position, Rules};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::{
    self, BoardSymmetry, PieceSymmetry, Rearrangement, Relabelling, SquareSymmetry, Symmetry, normal_form,
};
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, Slide};

const UNCHANGED: Relabelling = Relabelling::Always(PieceSymmetry::IDENTITY);

pub struct Explore {
    rho: BoardSymmetry,
    relabelling: Relabelling,
    /// The cells of the position that were pointed at in the last frame.
    lit: CellSet,
    slide: Slide<(Position, BoardSymmetry)>,
    outcome: Job<Position, Outcome>,
}

impl Default for Explore {
    fn default() -> Self {
        Self {
            rho: BoardSymmetry::new(Rearrangement::Plain, SquareSymmetry::MirrorSideways),
            relabelling: UNCHANGED,
            lit: CellSet::EMPTY,
            slide: Slide::default(),
            outcome: Job::default(),
        }
    }
}

impl Explore {
    pub fn symmetry(&self, position: Position) -> Symmetry {
        self.relabelling.after(self.rho, position)
    }

    pub fn lead_to_normal_form(&mut self, position: Position) {
        self.rho = normal_form(position).symmetry.rho;
        self.relabelling = Relabelling::Best;
    }

    /// In a low window the 32 are out of sight of the chosen one, so two buttons step through them.
    pub fn controls(&mut self, ui: &mut Ui) {
        if widgets::is_tall(ui) {
            return;
        }
        let count = BoardSymmetry::ALL.len();
        for (icon, name, offset) in
            [(Icon::ChevronLeft, text!("explore-previous"), count - 1), (Icon::ChevronRight, text!("explore-next"), 1)]
        {
            if widgets::tool(ui, icon, name).clicked() {
                self.rho = BoardSymmetry::ALL[(self.rho.index() + offset) % count];
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let can_minimise = view.veil.normal_form(view.lab.position()).is_some();
        if !can_minimise && self.relabelling == Relabelling::Best {
            self.relabelling = UNCHANGED;
        }
        let mut lit = CellSet::EMPTY;
        arrange::page(ui, "explore", |ui, room| {
            let (notes, pictures) = room.split(NOTES);
            room.arrange(ui, |ui| {
                lit = arrange::column(ui, pictures, |ui| self.pictures(ui, view, room));
                arrange::column(ui, notes, |ui| {
                    self.image(ui, view);
                    ui.separator();
                    ui.label(widgets::faint(text!("explore-oral")));
                    self.piece_symmetries(ui, view.lab.position());
                    if can_minimise {
                        self.minimising_switch(ui);
                    }
                    ui.separator();
                    lit = lit | self.board_symmetries(ui, view.lab.rules());
                });
            });
        });
        widgets::light(ui, &mut self.lit, lit);
    }

    /// Returns the cells of the position that are pointed at.
    fn pictures(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) -> CellSet {
        let position = view.lab.position();
        let progress = self.slide.progress(ui, (position, self.rho));
        let pointed = Pipeline { position, symmetry: self.symmetry(position), progress, lit: self.lit }.show(ui);
        let images = symmetry::images(position, self.relabelling);
        ui.label(gallery::legend(view, position, &images));
        let height = room.height - ui.min_rect().height();
        let gallery = Gallery { view, images: &images, chosen: self.rho, lit: self.lit };
        if let Some(rho) = gallery.show(ui, height) {
            self.rho = rho;
            self.slide.restart();
        }
        pointed
    }

    fn image(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        let image = self.symmetry(position).apply(position);
        arrange::note(ui, text!("explore-image-title"), text!("explore-image-meaning"));
        if let Some(square) = torn::square(self.rho, position.rules()) {
            widgets::note(ui, Icon::Unlink, Palette::of(ui).text, text!("explore-lost", square = square.name()));
        }
        // Two lines, so that the controls below stay where they are while the value is being found.
        ui.vertical(|ui| {
            ui.set_min_height(2.0 * size::LINE + space::HAIR);
            self.value(ui, view, image);
        });
        view.code_row(ui, image.board());
        if ui.add_enabled(image != position, Button::new(text!("explore-make-current"))).clicked() {
            view.ask(Change::SetUp(Origin::Fixed(image)));
            self.rho = BoardSymmetry::IDENTITY;
            self.relabelling = UNCHANGED;
        }
    }

    fn value(&mut self, ui: &mut Ui, view: &View<'_>, image: Position) {
        let Some(image) = view.veil.outcome(view.lab.position(), image) else {
            ui.weak(text!("explore-value-hidden"));
            return;
        };
        let outcome =
            self.outcome.quick(view.jobs, image, |image, tools| tools.solver.try_outcome(image, tools.progress));
        let player = image.player();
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

    fn piece_symmetries(&mut self, ui: &mut Ui, position: Position) {
        arrange::note(ui, text!("explore-384"), text!("explore-why-384"));
        let pi = self.symmetry(position).pi;
        let edited = editor::piece_symmetry(ui, "π", pi);
        if edited != pi {
            self.relabelling = Relabelling::Always(edited);
        }
    }

    fn minimising_switch(&mut self, ui: &mut Ui) {
        let is_best = self.relabelling == Relabelling::Best;
        if widgets::checkbox(ui, is_best, text!("explore-best")).on_hover_text(text!("explore-best-meaning")).changed()
        {
            self.relabelling = if is_best { UNCHANGED } else { Relabelling::Best };
        }
    }

    /// Returns the cells of the line that is pointed at.
    fn board_symmetries(&self, ui: &mut Ui, rules: Rules) -> CellSet {
        let why = match rules {
            Rules::Classic => text!("explore-why"),
            Rules::Squares => text!("explore-why-with-squares"),
        };
        arrange::note(ui, text!("explore-32", count = rules.board_symmetries().len()), why);
        for first in [Rearrangement::MiddleSwap, Rearrangement::InsideOut] {
            ui.label(first.definition());
        }
        ui.add_space(space::HAIR);
        let list = ui.collapsing(text!("mapping-lines"), |ui| lines::show(ui, self.rho, rules));
        list.body_returned.unwrap_or_default()
    }
}
