//! Normal form: the steps from γ to h(γ).

use eframe::egui::{RichText, Ui};

use super::arrange::{self, GUTTER, NOTES, Room};
use super::conditions;
use super::gallery::Gallery;
use super::word_table::WordTable;
use crate::game::{Attribute, Cell, CellSet, Position};
use crate::language::{Text, text};
use crate::symmetry::{self, NormalStep, PieceSymmetry, Relabelling, Stage, Symmetry, normal_form};
use crate::window::command::Command;
use crate::window::theme::{Icon, Palette, font, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, Slide};

#[derive(Default)]
pub struct NormalSteps {
    pub step: NormalStep,
    /// Another position starts again from the first step.
    followed: Option<Position>,
    /// The cell of the step's result that was pointed at in the last frame.
    lit: CellSet,
    slide: Slide<(Position, NormalStep)>,
}

fn title(step: NormalStep) -> Text {
    match step {
        NormalStep::Start => text!("steps-start"),
        NormalStep::MoveCells => text!("steps-move-cells"),
        NormalStep::Invert => text!("steps-invert"),
        NormalStep::SortWords => text!("steps-sort-words"),
        NormalStep::KeepLeast => text!("steps-keep-least"),
    }
}

/// What stands in for the steps while they would answer a question that is being practised.
pub fn hidden(ui: &mut Ui, view: &View<'_>) {
    widgets::page(ui, |ui| {
        widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, text!("steps-hidden"));
        conditions::counter_example_button(ui, view);
    });
}

impl NormalSteps {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        if self.followed.replace(position) != Some(position) {
            self.step = NormalStep::Start;
        }
        arrange::page(ui, "steps", |ui, room| {
            let (notes, steps) = room.split(NOTES);
            room.arrange(ui, |ui| {
                arrange::column(ui, steps, |ui| {
                    self.stepper(ui, view, room);
                    self.stage(ui, view, room);
                });
                let shown = self.step.stage(position).after;
                if arrange::column(ui, notes, |ui| widgets::card(ui, |ui| conditions::show(ui, view, shown))) {
                    self.step = NormalStep::Start;
                }
            });
        });
    }

    /// The five steps as pictures. A low window names the step alone, with what the conditions say of it.
    fn stepper(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let position = view.lab.position();
        if widgets::is_tall(ui) {
            ui.horizontal_top(|ui| {
                self.buttons(ui, view);
                let pitch = ui.available_width() / NormalStep::ALL.len() as f32 - space::HAIR;
                let side = (0.2 * room.height).min(pitch - space::PAD).floor();
                for step in NormalStep::ALL {
                    arrange::centred_column(ui, pitch, |ui| self.thumbnail(ui, step, position, side));
                }
            });
        } else {
            ui.horizontal_wrapped(|ui| {
                self.buttons(ui, view);
                ui.label(widgets::strong(title(self.step)));
                ui.add_space(space::WIDE);
                conditions::summary(ui, self.step.stage(position).after);
            });
        }
        ui.separator();
    }

    fn buttons(&self, ui: &mut Ui, view: &View<'_>) {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        view.icon_button(ui, Command::PreviousStep, self.step.previous().is_some());
        view.icon_button(ui, Command::NextStep, self.step.next().is_some());
    }

    fn thumbnail(&mut self, ui: &mut Ui, step: NormalStep, position: Position, side: f32) {
        ui.add_space(space::TIGHT);
        let board = BoardView::new(step.stage(position).after.board(), side);
        let (response, _) = board.clickable().show(ui, title(step));
        let name = RichText::from(title(step));
        if step == self.step {
            widgets::choice_ring(ui, &response, stroke::THICK);
            ui.label(name.font(font::bold(font::SMALL)));
        } else {
            ui.label(name.small().weak());
        }
        if response.clicked() {
            self.step = step;
        }
    }

    fn stage(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let stage = self.step.stage(view.lab.position());
        let width = ui.available_width();
        let height = room.height - ui.min_rect().height() - 2.0 * size::CONTROL - space::WIDE;
        let side = (0.4 * width).min(height).max(size::LARGE_PICTURE + space::WIDE).floor();
        let mut pointed = None;
        arrange::row(ui, |ui| {
            pointed = arrange::column(ui, side, |ui| self.board(ui, view, stage, side));
            arrange::column(ui, width - side - GUTTER, |ui| {
                ui.label(widgets::with_formulas(reason(self.step, stage)));
                ui.add_space(space::TIGHT);
                pointed = pointed.or(self.evidence(ui, view, stage));
                let is_empty = stage.before.board().occupied().is_empty();
                if stage.before.hand().is_some() && (self.step == NormalStep::Start || is_empty) {
                    ui.weak(text!("steps-hand"));
                }
            });
        });
        widgets::light(ui, &mut self.lit, pointed.into_iter().collect());
    }

    /// Returns the cell that is pointed at.
    fn board(&mut self, ui: &mut Ui, view: &View<'_>, stage: Stage, side: f32) -> Option<Cell> {
        let Stage { before, symmetry, after } = stage;
        let progress = self.slide.progress(ui, (view.lab.position(), self.step));
        let first_piece = after.board().occupied().highest().filter(|_| self.step == NormalStep::Invert);
        let lit = if self.lit.is_empty() { first_piece.into_iter().collect() } else { self.lit };
        let board = BoardView::new(before.board(), side).moving(symmetry, progress).lit(lit);
        let (_, pointed) = board.labels(view.lab.labels()).show(ui, text!("steps-picture"));
        widgets::caption(ui, after.into(), text!("steps-picture-meaning"), after);
        match self.step {
            NormalStep::KeepLeast => view.normal_code_row(ui, after.board()),
            _ => view.code_row(ui, after.board()),
        }
        pointed
    }

    /// What the step works on. Returns the cell that is pointed at.
    fn evidence(&self, ui: &mut Ui, view: &View<'_>, Stage { before, symmetry, after }: Stage) -> Option<Cell> {
        let unmarked = WordTable { position: after, marked: [false; 4], lit: self.lit };
        match self.step {
            NormalStep::Start => unmarked.show(ui, 'γ'.into()),
            NormalStep::MoveCells => {
                let side = size::LARGE_PICTURE.min(ui.available_width());
                widgets::cell_arrows(ui, symmetry.rho, side, symmetry.rho.inverse().cells(self.lit));
                unmarked.show(ui, text!("steps-after"))
            }
            NormalStep::Invert | NormalStep::SortWords => {
                let [old, new] = [before, after].map(symmetry::words);
                let marked = std::array::from_fn(|k| old[k] != new[k]);
                // A low window has room for one table: that of the board beside it.
                let earlier = widgets::is_tall(ui).then_some(WordTable { position: before, marked, ..unmarked });
                let above = earlier.and_then(|table| table.show(ui, text!("steps-before")));
                let below = WordTable { marked, ..unmarked }.show(ui, text!("steps-after"));
                above.or(below)
            }
            NormalStep::KeepLeast => {
                let position = view.lab.position();
                let images = symmetry::images(position, Relabelling::Best);
                let chosen = normal_form(position).symmetry.rho;
                Gallery { view, images: &images, chosen, lit: CellSet::EMPTY }.show_ranked(ui);
                None
            }
        }
    }
}

fn reason(step: NormalStep, stage: Stage) -> Text {
    let Symmetry { rho, pi } = stage.symmetry;
    let inverted = pi.inverted_attributes();
    let rules = stage.before.rules();
    let boards = rules.board_symmetries().len();
    match step {
        NormalStep::Start => text!("steps-start-why", all = Symmetry::count_under(rules), boards = boards),
        NormalStep::MoveCells => text!("steps-move-cells-why", name = rho.name()),
        NormalStep::Invert if inverted.is_empty() => text!("steps-invert-nothing"),
        NormalStep::Invert => {
            text!("steps-invert-why", attributes = Text::conjunction(inverted.into_iter().map(Attribute::name)))
        }
        NormalStep::SortWords if pi == PieceSymmetry::IDENTITY => text!("steps-sort-nothing"),
        NormalStep::SortWords => text!("steps-sort-why", name = pi.description()),
        NormalStep::KeepLeast => text!("steps-keep-least-why", boards = boards),
    }
}
