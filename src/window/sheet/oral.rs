//! The oral part: the model answers, with live evidence and links to the other tabs.

use std::collections::HashSet;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Button, Layout, TextFormat, Ui};

use super::census::Census;
use super::growth::Growth;
use crate::exam::oral::{self, OralQuestion, Remainders};
use crate::game::{CellSet, PieceCount};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{BoardSymmetry, PaperConditions, Rearrangement, SquareSymmetry};
use crate::trace::{Example, TableSize};
use crate::window::navigation::Page;
use crate::window::state::Change;
use crate::window::theme::{Icon, font, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets;

pub struct Oral {
    questions: Vec<OralQuestion>,
    chosen: usize,
    /// The questions whose answers have been asked for, in practice.
    revealed: HashSet<usize>,
    census: Census,
    growth: Growth,
}

impl Default for Oral {
    fn default() -> Self {
        Self {
            questions: oral::questions(),
            chosen: 0,
            revealed: HashSet::new(),
            census: Census::default(),
            growth: Growth::default(),
        }
    }
}

impl Oral {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        view.inspector(ui, |ui| widgets::scrolling(ui, "oral questions", |ui| self.list(ui)));
        widgets::page(ui, |ui| {
            widgets::scrolling(ui, "oral answer", |ui| {
                ui.set_max_width(ui.available_width().min(size::PROSE));
                widgets::card(ui, |ui| self.answer(ui, view));
            });
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for (index, OralQuestion { number, title, .. }) in self.questions.iter().enumerate() {
                let name = text!("oral-numbered", number = *number, title = title.clone());
                if ui.add(Button::selectable(index == self.chosen, widgets::with_formulas(name)).wrap()).clicked() {
                    self.chosen = index;
                }
            }
        });
    }

    fn answer(&mut self, ui: &mut Ui, view: &View<'_>) {
        let OralQuestion { number, title, answer } = self.questions[self.chosen].clone();
        ui.heading(widgets::with_formulas(title));
        if view.lab.preferences.practice && !self.revealed.contains(&number) {
            ui.label(text!("oral-think-first"));
            if widgets::main_button(ui, Icon::Eye, text!("oral-reveal")).clicked() {
                self.revealed.insert(number);
            }
            return;
        }
        for paragraph in widgets::with_formulas(answer).split("\n\n") {
            ui.add_space(space::TIGHT);
            match paragraph.strip_prefix("```") {
                Some(code) => ui.label(prose(ui, &format!("`{}`", code.trim_matches(['`', '\n'])))),
                None => ui.label(prose(ui, &paragraph.replace('\n', " "))),
            };
        }
        ui.add_space(space::GAP);
        self.evidence(ui, view, number);
    }

    fn evidence(&mut self, ui: &mut Ui, view: &View<'_>, number: usize) {
        let mut link = |name: Text, action: Action| {
            if widgets::button(ui, Icon::ArrowRight, name).clicked() {
                view.ask(action);
            }
        };
        match number {
            1 => {
                widgets::fold(ui, text!("classes-title"), false, |ui| self.census.show(ui, view));
            }
            5 => link(text!("oral-watch-recurrence"), Change::Lesson(Some(Example::Recurrence)).into()),
            6 => recovery(ui, view),
            7 => {
                link(text!("oral-see-symmetries"), Change::Visit(Page::Explore).into());
                rearrangements(ui);
            }
            8 => link(
                text!("oral-open-counter-example"),
                Action::Open(Origin::Fixed(PaperConditions::counter_example()), Page::NormalForm),
            ),
            9 => link(text!("oral-see-values"), Action::PlayOnImage),
            10 => {
                let root = view.lab.seed().unwon(PieceCount::clamped(9)).next().unwrap_or_default();
                link(text!("oral-measure"), Action::Open(Origin::Fixed(root.into()), Page::Statistics));
                self.growth.show(ui, view);
            }
            _ => {}
        }
    }
}

/// A paragraph in which backticks set positions apart.
fn prose(ui: &Ui, paragraph: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    let fonts = [font::regular(font::BODY + 1.0), font::mono(font::BODY)];
    for (run, font) in paragraph.split('`').zip(fonts.into_iter().cycle()) {
        let format = TextFormat::simple(font, ui.visuals().text_color());
        job.append(run, 0.0, TextFormat { line_height: Some(1.5 * font::BODY), ..format });
    }
    job
}

/// The two moves that the square does not have: on the rows and the columns, and so on the cells.
fn rearrangements(ui: &mut Ui) {
    let moves = [Rearrangement::MiddleSwap, Rearrangement::InsideOut];
    widgets::grid(ui, 2.0 * size::PLOT + space::WIDE, &moves, |ui, &first| {
        ui.label(widgets::strong(first.name()));
        ui.horizontal(|ui| {
            widgets::rearrangement_arrows(ui, first, size::PLOT);
            widgets::cell_arrows(ui, BoardSymmetry::new(first, SquareSymmetry::Identity), size::PLOT, CellSet::EMPTY);
        });
    });
    ui.add_space(space::GAP);
}

/// Works question 6 through, on the current position if it has a code to show.
fn recovery(ui: &mut Ui, view: &View<'_>) {
    let current = view.lab.position().board();
    let is_usable = !current.occupied().is_empty() && view.veil.code(current).is_some();
    let board = if is_usable { current } else { PaperConditions::counter_example().board() };
    let size = TableSize::PAPER;
    let kept = Remainders::of(board.code(), size);
    widgets::section(ui, text!("oral-recovery", board = board, slots = u64::from(size)));
    for line in [
        format!("s = {}", board.code()),
        format!("a = s mod S = {}", kept.slot),
        format!("b = s mod 2⁵⁶ = {}", kept.low),
        format!("(2⁵⁶)⁻¹ mod S = {}", kept.inverse()),
        format!("k = (a − b) × (2⁵⁶)⁻¹ mod S = {}", kept.high()),
        format!("b + k × 2⁵⁶ = {}", kept.recover()),
    ] {
        ui.label(line);
    }
}
