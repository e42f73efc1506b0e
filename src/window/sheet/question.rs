//! One question opened: its statement, its parameters, its answer and its working.

use std::sync::Arc;

use eframe::egui::{Button, ScrollArea, Ui};

use super::counting::Rows;
use super::diagnosis::DiagnosisPanel;
use super::output::{self, OutputComparison};
use super::practice::{self, Practice};
use super::solution::Solution;
use super::working;
use crate::exam::{Hint, Listing, Mark, Paper, Part, Task, Working};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::job::Job;
use crate::window::state::{Change, Lab};
use crate::window::theme::{Icon, Palette};
use crate::window::view::View;
use crate::window::widgets;

/// The largest N that can be tried: each n keeps a row.
const MAX_COUNTED: u64 = Paper::MAX_N;
const MAX_N: u64 = 1_000_000_000_000;

pub struct QuestionPage {
    part: Part,
    /// Other parameters that are being tried.
    experiment: Option<Task>,
    job: Job<(Task, Seed), Working>,
    rows: Rows,
    output: OutputComparison,
    diagnosis: DiagnosisPanel,
    solution: Solution,
    below: Below,
}

/// What is under a counting question, when a program's output differs.
#[derive(Clone, Copy, PartialEq)]
enum Below {
    Differences,
    Working,
}

impl QuestionPage {
    pub fn new(part: Part) -> Self {
        Self {
            part,
            experiment: None,
            job: Job::default(),
            rows: Rows::default(),
            output: OutputComparison::default(),
            diagnosis: DiagnosisPanel::default(),
            solution: Solution::default(),
            below: Below::Differences,
        }
    }

    pub fn task(&self, paper: &Paper) -> Task {
        self.experiment.unwrap_or(paper.task(self.part))
    }

    pub fn receive(&mut self, listing: Listing, lab: &Lab) {
        self.output.receive(listing, self.task(lab.paper()), lab.seed());
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, practice: &Practice) {
        let task = self.task(view.lab.paper());
        let working =
            self.job.long(view.jobs, text!("question-running"), (task, view.lab.seed()), |(task, seed), tools| {
                task.working(seed, tools.solver, tools.progress)
            });
        if task.kind.counts() {
            return self.counting(ui, view, practice, working);
        }
        widgets::page(ui, |ui| {
            widgets::scrolling(ui, "working", |ui| {
                self.heading(ui, view);
                self.outcome(ui, view, practice, working.as_deref());
                ui.separator();
                if let Some(task) = view.veil.answer(task, task) {
                    working::show(ui, view, view.lab.seed(), task);
                } else if let Some(hint) = self.hint(view, practice) {
                    self.diagnosis(ui, view, hint);
                }
            });
        });
    }

    fn counting(&mut self, ui: &mut Ui, view: &View<'_>, practice: &Practice, working: Option<Arc<Working>>) {
        let task = self.task(view.lab.paper());
        let is_open = view.veil.answer(task, ()).is_some();
        view.inspector(ui, |ui| {
            widgets::scrolling(ui, "output", |ui| {
                if let Some(n) = self.output.show(ui, view, task, working.as_deref()) {
                    self.rows.jump_to(n);
                }
                if is_open {
                    self.rows.details(ui, view, task, working.as_ref());
                }
            });
        });
        widgets::page(ui, |ui| {
            let tallest = ui.available_height() * if is_open { 0.4 } else { 0.55 };
            let heading = ScrollArea::vertical().id_salt("heading").max_height(tallest).auto_shrink([false, true]);
            heading.min_scrolled_height(0.0).show(ui, |ui| self.heading(ui, view));
            self.outcome(ui, view, practice, working.as_deref());
            ui.separator();
            if let Some(working) = &working
                && let Some(comparison) = self.output.differing(working)
            {
                let count = comparison.differences.len();
                let choices = [
                    (Below::Differences, text!("differences-title", count = count)),
                    (Below::Working, text!("differences-other")),
                ];
                self.below = widgets::segmented(ui, self.below, &choices).unwrap_or(self.below);
                if self.below == Below::Differences {
                    return output::differences(ui, view, working, comparison);
                }
            }
            if is_open {
                self.rows.show(ui, view, task, working.as_ref(), self.output.listing(task, view.lab.seed()));
            } else if let Some(hint) = self.hint(view, practice) {
                widgets::scrolling(ui, "diagnosis", |ui| self.diagnosis(ui, view, hint));
            } else {
                ui.weak(text!("question-table-hidden"));
            }
        });
    }

    /// What the sheet tells of this part, if it has been marked wrong.
    fn hint<'a>(&self, view: &View<'_>, practice: &'a Practice) -> Option<&'a Hint> {
        self.mark(view, practice)?.hint()
    }

    fn mark<'a>(&self, view: &View<'_>, practice: &'a Practice) -> Option<&'a Mark> {
        practice.mark(view.lab, self.part).filter(|_| view.lab.preferences.practice && self.experiment.is_none())
    }

    fn diagnosis(&mut self, ui: &mut Ui, view: &View<'_>, hint: &Hint) {
        self.part = self.diagnosis.show(ui, view, self.part, hint).unwrap_or(self.part);
    }

    fn heading(&mut self, ui: &mut Ui, view: &View<'_>) {
        let question = self.part.question();
        ui.horizontal_wrapped(|ui| {
            ui.heading(text!("question-title", number = question.number(), title = question.title()));
            self.solution.show(ui, view, question);
        });
        ui.label(widgets::with_formulas(question.kind().statement()));
        ui.horizontal_wrapped(|ui| self.parameters(ui, view.lab.paper()));
    }

    fn outcome(&mut self, ui: &mut Ui, view: &View<'_>, practice: &Practice, working: Option<&Working>) {
        self.answer(ui, view, working);
        // A wrong answer has a card of its own, until the right one is revealed.
        let has_card =
            |mark: &Mark| mark.hint().is_some() && view.veil.answer(self.task(view.lab.paper()), ()).is_none();
        if let Some(mark) = self.mark(view, practice).filter(|mark| !has_card(mark)) {
            let (icon, colour) = widgets::mark_style(Palette::of(ui), mark);
            widgets::note(ui, icon, colour, practice::verdict(self.part, mark));
        }
    }

    fn answer(&self, ui: &mut Ui, view: &View<'_>, working: Option<&Working>) {
        if let Some(part) = view.veil.part_behind(self.task(view.lab.paper())) {
            if widgets::button(ui, Icon::Eye, text!("question-reveal", part = part)).clicked() {
                view.ask(Change::Reveal(part));
            }
            return;
        }
        let seed = view.lab.seed();
        // The parameters may have been changed in this very frame.
        let answer =
            working.filter(|working| working.task == self.task(view.lab.paper())).map(|working| working.answer);
        let answer = answer.map_or_else(|| '…'.into(), Text::from);
        ui.label(widgets::large(match self.experiment {
            Some(_) => text!("question-result", u0 = seed, answer = answer),
            None => text!("question-answer", part = self.part, u0 = seed, answer = answer),
        }));
    }

    fn parameters(&mut self, ui: &mut Ui, paper: &Paper) {
        for part in self.part.question().parts() {
            let name = text!("question-part", letter = part.letter(), parameters = paper.task(part).parameters());
            if ui.add(Button::new(name).selected(self.experiment.is_none() && part == self.part)).clicked() {
                self.part = part;
                self.experiment = None;
            }
        }
        if ui.add(Button::new(text!("question-other")).selected(self.experiment.is_some())).clicked() {
            self.experiment = self.experiment.is_none().then(|| paper.task(self.part));
        }
        let Some(task) = &mut self.experiment else { return };
        let (meaning, most) =
            if task.kind.counts() { (text!("question-last-n"), MAX_COUNTED) } else { (text!("question-n"), MAX_N) };
        task.n = widgets::number(ui, task.kind.n_symbol(), meaning, task.n, 0..=most).unwrap_or(task.n);
        if let Some(symbol) = task.kind.pieces_symbol() {
            task.pieces = widgets::pieces_field(ui, symbol, task.pieces).unwrap_or(task.pieces);
        }
        ui.weak(if paper.is_official() { text!("question-not-official") } else { text!("question-not-on-paper") });
    }
}
