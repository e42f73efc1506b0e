//! Normal form: the steps from γ to h(γ).

use eframe::egui::{RichText, Ui};

use super::conditions;
use crate::game::{Attribute, Position};
use crate::language::{Text, text};
use crate::symmetry::{self, NormalStep, PieceSymmetry, Stage, Symmetry};
use crate::window::command::Command;
use crate::window::panels::Side;
use crate::window::theme::{Palette, font, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, Slide, words};

/// What the explanation needs, beside the board or under it.
const LEAST_COLUMN: f32 = 230.0;

#[derive(Default)]
pub struct NormalSteps {
    pub step: NormalStep,
    slide: Slide<(Position, u8)>,
}

#[derive(Clone, Copy)]
enum Column {
    Board,
    Explanation,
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

impl NormalSteps {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        view.side_panel(ui, Side::Right, |ui| widgets::scrolling(ui, "conditions", |ui| conditions::show(ui, view)));
        widgets::page(ui, |ui| {
            self.stepper(ui, view);
            let stage = self.step.stage(view.lab.position());
            let tallest = (ui.available_height() - 5.0 * size::CONTROL).max(size::PICTURE);
            widgets::scrolling(ui, "step", |ui| {
                widgets::grid(ui, LEAST_COLUMN, &[Column::Board, Column::Explanation], |ui, column| match column {
                    Column::Board => {
                        self.board(ui, view, stage, (ui.available_width() - space::GAP).min(tallest).floor())
                    }
                    Column::Explanation => explanation(ui, view, self.step, stage),
                });
            });
        });
    }

    fn stepper(&mut self, ui: &mut Ui, view: &View<'_>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::HAIR;
            view.icon_button(ui, Command::PreviousStep, self.step.previous().is_some());
            view.icon_button(ui, Command::NextStep, self.step.next().is_some());
            let steps = NormalStep::ALL.map(|step| (step, title(step)));
            let chosen = ui.vertical(|ui| widgets::segmented(ui, self.step, &steps)).inner;
            self.step = chosen.unwrap_or(self.step);
        });
    }

    fn board(&mut self, ui: &mut Ui, view: &View<'_>, Stage { before, symmetry, after }: Stage, side: f32) {
        let progress = self.slide.progress(ui, (view.lab.position(), self.step as u8));
        let first_piece = after.board().occupied().highest().filter(|_| self.step == NormalStep::Invert);
        let board = BoardView::new(before.board(), side).moving(symmetry, progress);
        board
            .lit(first_piece.into_iter().collect())
            .labels(view.lab.preferences.labels)
            .show(ui, text!("steps-picture"));
        widgets::caption(ui, after.into(), text!("steps-picture-meaning"), after);
        match self.step {
            NormalStep::KeepLeast => view.normal_code_row(ui, after.board()),
            _ => view.code_row(ui, after.board()),
        }
    }
}

fn explanation(ui: &mut Ui, view: &View<'_>, step: NormalStep, stage: Stage) {
    let Symmetry { rho, pi } = stage.symmetry;
    let inverted = pi.inverted_attributes();
    let rules = view.lab.rules();
    let boards = rules.board_symmetries().len();
    ui.heading(title(step));
    ui.label(match step {
        NormalStep::Start => text!("steps-start-why", all = Symmetry::count_under(rules), boards = boards),
        NormalStep::MoveCells => text!("steps-move-cells-why", name = rho.name()),
        NormalStep::Invert if inverted.is_empty() => text!("steps-invert-nothing"),
        NormalStep::Invert => {
            text!("steps-invert-why", attributes = Text::list(inverted.into_iter().map(Attribute::name)))
        }
        NormalStep::SortWords if pi == PieceSymmetry::IDENTITY => text!("steps-sort-nothing"),
        NormalStep::SortWords => text!("steps-sort-why", name = words::relabelling(pi)),
        NormalStep::KeepLeast => text!("steps-keep-least-why", boards = boards),
    });
    match step {
        NormalStep::Start | NormalStep::MoveCells => return,
        NormalStep::Invert | NormalStep::SortWords => word_table(ui, stage),
        NormalStep::KeepLeast => candidates(ui, view),
    }
    if stage.before.hand().is_some() {
        ui.weak(text!("steps-hand"));
    }
}

/// Each word, and under it what the step makes of it.
fn word_table(ui: &mut Ui, Stage { before, after, .. }: Stage) {
    let palette = Palette::of(ui);
    ui.add_space(space::TIGHT);
    widgets::table("words").show(ui, |ui| {
        let pairs = symmetry::words(before).into_iter().zip(symmetry::words(after));
        for (attribute, (old, new)) in Attribute::ALL.into_iter().zip(pairs) {
            let name = format!("w{}", words::subscript(attribute.index() as u32));
            ui.label(name).on_hover_text(text!("steps-word-meaning", attribute = attribute.name()));
            ui.label(widgets::faint(text!("steps-before")));
            ui.label(widgets::mono(&old).weak());
            ui.end_row();
            ui.label("");
            ui.label(widgets::faint(text!("steps-after")));
            ui.label(widgets::mono(&new).color(if old == new { palette.text } else { palette.symmetry }));
            ui.end_row();
        }
    });
}

fn candidates(ui: &mut Ui, view: &View<'_>) {
    let palette = Palette::of(ui);
    let candidates = symmetry::candidates(view.lab.position());
    let (least, _) = candidates[0];
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 0.0;
    for (image, rho) in candidates {
        let colour = if image == least { palette.symmetry } else { palette.faint };
        let code = view.veil.code(image.board()).map_or_else(|| image.board().to_string(), |code| code.to_string());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(format!("{code:>25}")).font(font::mono(font::TINY)).color(colour));
            ui.label(RichText::from(rho.name()).size(font::TINY).color(colour));
        });
    }
}
