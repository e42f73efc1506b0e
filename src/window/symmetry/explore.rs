//! Explore: one pair (ρ, π) at work, above the 32 images. It answers oral question 7.

use eframe::egui::{Button, Ui};

use super::gallery::{self, Gallery};
use super::maps::{self, Pipeline};
use super::same_game::SameGame;
use crate::game::{Attribute, CellSet, Outcome, Position, Rules};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{
    self, BoardSymmetry, PieceSymmetry, Rearrangement, Relabelling, SquareSymmetry, Stabiliser, Symmetry, normal_form,
};
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, Slide};

const UNCHANGED: Relabelling = Relabelling::Always(PieceSymmetry::IDENTITY);

pub struct Explore {
    rho: BoardSymmetry,
    relabelling: Relabelling,
    /// The cells of the position that were pointed at in the last frame.
    lit: CellSet,
    shows_ranks: bool,
    /// Present while the image is being played on.
    same_game: Option<SameGame>,
    slide: Slide<(Position, Symmetry)>,
    outcome: Job<Position, Outcome>,
    stabiliser: Job<Position, Stabiliser>,
}

impl Default for Explore {
    fn default() -> Self {
        Self {
            rho: BoardSymmetry::new(Rearrangement::Plain, SquareSymmetry::MirrorSideways),
            relabelling: UNCHANGED,
            lit: CellSet::EMPTY,
            shows_ranks: false,
            same_game: None,
            slide: Slide::default(),
            outcome: Job::default(),
            stabiliser: Job::default(),
        }
    }
}

impl Explore {
    fn symmetry(&self, position: Position) -> Symmetry {
        self.relabelling.after(self.rho, position)
    }

    pub fn lead_to_normal_form(&mut self, position: Position) {
        *self = Self {
            rho: normal_form(position).symmetry.rho,
            relabelling: Relabelling::Best,
            shows_ranks: true,
            ..Self::default()
        };
    }

    pub fn play_on_image(&mut self) {
        let relabelling = Relabelling::Always(PieceSymmetry::IDENTITY.toggled(Attribute::Colour));
        *self = Self { relabelling, same_game: Some(SameGame::default()), ..Self::default() };
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        let can_minimise = view.veil.normal_form(position).is_some();
        if !can_minimise && self.relabelling == Relabelling::Best {
            self.relabelling = UNCHANGED;
        }
        self.same_game.take_if(|_| !self.rho.keeps(position.rules()));
        view.page_bar(ui, |ui| self.controls(ui, position, can_minimise));
        let mut lit = CellSet::EMPTY;
        view.inspector(ui, |ui| lit = widgets::scrolling(ui, "image", |ui| self.inspector(ui, view, can_minimise)));
        let symmetry = self.symmetry(position);
        widgets::page(ui, |ui| match &mut self.same_game {
            Some(same_game) => {
                ui.label(widgets::large(text!("twin-invitation")));
                same_game.show(ui, view, symmetry);
            }
            None => lit = lit | self.pictures(ui, view),
        });
        widgets::light(ui, &mut self.lit, lit);
    }

    fn controls(&mut self, ui: &mut Ui, position: Position, can_rank: bool) {
        let play = |ui: &mut Ui| widgets::checkbox(ui, self.same_game.is_some(), text!("explore-play"));
        if ui.add_enabled(self.rho.keeps(position.rules()), play).changed() {
            self.same_game = self.same_game.is_none().then(SameGame::default);
            // The best relabelling would change at every move.
            self.relabelling = Relabelling::Always(self.symmetry(position).pi);
        }
        let ranks = |ui: &mut Ui| widgets::checkbox(ui, self.shows_ranks && can_rank, text!("explore-ranks"));
        let ranks = ui.add_enabled(can_rank && self.same_game.is_none(), ranks);
        self.shows_ranks ^= ranks.changed();
    }

    /// Returns the cells of the position that are pointed at.
    fn pictures(&mut self, ui: &mut Ui, view: &View<'_>) -> CellSet {
        let position = view.lab.position();
        let symmetry = self.symmetry(position);
        let images = symmetry::images(position, self.relabelling);
        ui.label(widgets::large(gallery::distinct(&images)));
        let bottom = ui.max_rect().bottom();
        let top = ui.cursor().top();
        widgets::scrolling(ui, "explore", |ui| {
            let start = ui.cursor().top();
            let progress = self.slide.progress(ui, (position, symmetry));
            let pipeline = Pipeline { position, symmetry, progress, lit: self.lit };
            let pointed = if view.is_presenting { CellSet::EMPTY } else { pipeline.show(ui) };
            let shows_ranks = self.shows_ranks && view.veil.code(position.board()).is_some();
            let gallery = Gallery { view, images: &images, chosen: self.rho, lit: self.lit, shows_ranks };
            if let Some(rho) = gallery.show(ui, bottom - top - (ui.cursor().top() - start)) {
                self.rho = rho;
                self.slide.restart();
            }
            pointed
        })
    }

    /// Returns the cells of the line that is pointed at.
    fn inspector(&mut self, ui: &mut Ui, view: &View<'_>, can_minimise: bool) -> CellSet {
        let position = view.lab.position();
        let symmetry = self.symmetry(position);
        if self.same_game.is_some() {
            ui.label(widgets::strong("φ = (ρ, π)"));
            maps::pair(ui, symmetry, ui.available_width());
            ui.label(widgets::faint(text!(
                "stabiliser-both",
                rho = symmetry.rho.name(),
                pi = symmetry.pi.description()
            )));
            widgets::fold(ui, text!("twin-proof-title"), false, |ui| {
                ui.label(widgets::with_formulas(text!("twin-proof")))
            });
        } else {
            self.image(ui, view);
        }
        widgets::fold(ui, text!("explore-384"), true, |ui| self.piece_symmetries(ui, position, can_minimise));
        let title = text!("explore-32", count = position.rules().board_symmetries().len());
        let lit = widgets::fold(ui, title, position.rules() == Rules::Squares, |ui| {
            self.board_symmetries(ui, position.rules())
        });
        widgets::fold(ui, text!("stabiliser-title"), false, |ui| {
            let stabiliser = self.stabiliser.quick(view.jobs, position, |position, _| Ok(Stabiliser::of(position)));
            if let Some(member) = stabiliser.and_then(|found| members(ui, view, &found, symmetry)) {
                self.rho = member.rho;
                self.relabelling = Relabelling::Always(member.pi);
            }
        });
        lit.unwrap_or_default()
    }

    fn image(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        let image = self.symmetry(position).apply(position);
        ui.label(widgets::strong(text!("explore-image-title")));
        ui.label(widgets::with_formulas(text!("explore-image-meaning")));
        if let Some(square) = maps::torn_square(self.rho, position.rules()) {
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
    }

    fn piece_symmetries(&mut self, ui: &mut Ui, position: Position, can_minimise: bool) {
        ui.label(widgets::with_formulas(text!("explore-why-384")));
        let pi = self.symmetry(position).pi;
        let edited = edit(ui, pi);
        if edited != pi {
            self.relabelling = Relabelling::Always(edited);
        }
        let is_best = self.relabelling == Relabelling::Best;
        let is_offered = can_minimise && self.same_game.is_none();
        if is_offered
            && widgets::checkbox(ui, is_best, text!("explore-best"))
                .on_hover_text(text!("explore-best-meaning"))
                .changed()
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
        ui.label(widgets::with_formulas(why));
        for first in [Rearrangement::MiddleSwap, Rearrangement::InsideOut] {
            ui.label(first.definition());
        }
        ui.add_space(space::HAIR);
        let list = ui.collapsing(text!("mapping-lines"), |ui| maps::lines(ui, self.rho, rules));
        list.body_returned.unwrap_or_default()
    }
}

/// A row for each attribute: whether it is inverted, and which it becomes. Returns `pi` as the user has left it.
fn edit(ui: &mut Ui, mut pi: PieceSymmetry) -> PieceSymmetry {
    let mut attributes = Attribute::ALL.map(|attribute| (attribute, attribute.name()));
    attributes.reverse();
    widgets::table("relabelling").spacing([space::GAP, space::HAIR]).show(ui, |ui| {
        for (source, name) in attributes.clone() {
            ui.label(name.clone());
            let invert = widgets::checkbox(ui, pi.inverts(source), text!("relabel-invert"));
            if invert.named(text!("relabel-invert-attribute", attribute = name.clone())).changed() {
                pi = pi.toggled(source);
            }
            ui.weak("→");
            let target = pi.inverse().source(source);
            pi =
                pi.swapped(target, widgets::choice(ui, text!("relabel-target", attribute = name), target, &attributes));
            ui.end_row();
        }
    });
    pi
}

/// A stabiliser with more members is listed by board symmetry.
const LONGEST_LIST: usize = 16;

/// The symmetries that leave the position as it is. Returns one that the user has asked to watch.
fn members(ui: &mut Ui, view: &View<'_>, stabiliser: &Stabiliser, watched: Symmetry) -> Option<Symmetry> {
    let rules = view.lab.rules();
    let count = stabiliser.members.len();
    let all = Symmetry::count_under(rules);
    ui.label(text!("stabiliser-count", count = count));
    ui.label(widgets::with_formulas(text!(
        "stabiliser-class",
        all = all,
        count = count,
        size = normal_form(view.lab.position()).class_size()
    )));
    if count == 1 {
        if ui.button(text!("stabiliser-example")).clicked() {
            view.ask(Change::SetUp(Origin::Fixed(Stabiliser::example().board().under(rules).into())));
        }
        return None;
    }
    let listed: Vec<Symmetry> = if count <= LONGEST_LIST {
        stabiliser.members.clone()
    } else {
        ui.weak(text!("stabiliser-grouped", count = count / stabiliser.by_board_symmetry().count()));
        stabiliser.by_board_symmetry().map(|members| members[0]).collect()
    };
    widgets::section(ui, text!("stabiliser-members"));
    ui.spacing_mut().item_spacing.y = space::HAIR;
    let mut chosen = None;
    for member in listed {
        if ui.add(Button::selectable(member == watched, in_words(member)).wrap()).clicked() {
            chosen = Some(member);
        }
    }
    chosen
}

fn in_words(Symmetry { rho, pi }: Symmetry) -> Text {
    match (rho == BoardSymmetry::IDENTITY, pi == PieceSymmetry::IDENTITY) {
        (true, true) => text!("stabiliser-nothing"),
        (true, false) => text!("stabiliser-pieces", pi = pi.description()),
        (false, true) => text!("stabiliser-cells", rho = rho.name()),
        (false, false) => text!("stabiliser-both", rho = rho.name(), pi = pi.description()),
    }
}
