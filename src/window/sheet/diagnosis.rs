//! What a wrong answer's page offers: the diagnosis, tests, and the same working for the example's u0.

use eframe::egui::Ui;

use super::cases::Cases;
use super::{picture, working};
use crate::exam::{Hint, Part, Task, Working};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::job::Job;
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::View;
use crate::window::widgets;

/// How many of the example's n are drawn.
const EXAMPLES: usize = 6;

#[derive(Default)]
pub struct DiagnosisPanel {
    cases: Cases,
    example: Job<Task, Working>,
}

impl DiagnosisPanel {
    /// Returns a part that is to be opened.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, part: Part, hint: &Hint) -> Option<Part> {
        let opened = widgets::card(ui, |ui| diagnosis(ui, view, part, hint));
        self.cases.show(ui, view, &hint.suspects);
        // For the example's own u0, its working is the answer.
        if view.lab.seed() != Seed::EXAMPLE {
            self.example(ui, view, view.lab.paper().task(part));
        }
        opened
    }

    fn example(&mut self, ui: &mut Ui, view: &View<'_>, task: Task) {
        let working = self.example.long(view.jobs, text!("question-running"), task, |task, tools| {
            task.working(Seed::EXAMPLE, tools.solver, tools.progress)
        });
        let Some(working) = working else { return };
        widgets::section(ui, text!("remedy-example", u0 = Seed::EXAMPLE, answer = working.answer));
        if !task.kind.counts() {
            return working::show(ui, view, Seed::EXAMPLE, task);
        }
        let first: Vec<_> = (0..).zip(&working.observations).take(EXAMPLES).collect();
        widgets::grid(ui, picture::width(size::PICTURE), &first, |ui, &(n, &seen)| {
            picture::of_seed(ui, view, Seed::EXAMPLE, (n, task.pieces), size::PICTURE, |ui| {
                if let Some(seen) = view.veil.value(Seed::EXAMPLE.gamma(n, task.pieces).into(), seen) {
                    ui.label(seen.words());
                }
            });
        });
    }
}

fn diagnosis(ui: &mut Ui, view: &View<'_>, part: Part, hint: &Hint) -> Option<Part> {
    let palette = Palette::of(ui);
    let written = Text::verbatim(view.lab.answers().current().text(part));
    widgets::note(ui, Icon::X, palette.bad, text!("remedy-yours", part = part, answer = written));
    for remark in hint.impossibility.iter().chain(&hint.component) {
        widgets::note(ui, Icon::Info, palette.text, remark.clone());
    }
    widgets::note(ui, Icon::Wrench, palette.text, hint.advice());
    if let Some(suggestion) = hint.suggestion.clone() {
        widgets::note(ui, Icon::Lightbulb, palette.text, suggestion);
    }
    let cause = hint.follows?;
    let name = if hint.slips.is_empty() {
        text!("remedy-may-follow", part = cause)
    } else {
        text!("remedy-follows", part = cause)
    };
    widgets::button(ui, Icon::CornerLeftUp, name).clicked().then_some(cause)
}
