//! One question opened: its statement, its parameters, its answer and its working.

use eframe::egui::{Button, Panel, RichText, Ui};

use super::counting::Rows;
use super::practice::{Practice, mark_style};
use super::tutor::Tutor;
use super::working;
use crate::exam::{Listing, Part, Task, Working};
use crate::generator::Seed;
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets;

/// The largest N that can be tried: each n keeps a row.
const MAX_COUNTED: u64 = 1_000_000;
const MAX_N: u64 = 1_000_000_000_000;

pub(super) struct QuestionPage {
    part: Part,
    /// Other parameters that are being tried.
    experiment: Option<Task>,
    job: Job<(Task, Seed), Working>,
    rows: Rows,
    tutor: Tutor,
}

impl QuestionPage {
    pub fn new(part: Part) -> Self {
        Self { part, experiment: None, job: Job::default(), rows: Rows::default(), tutor: Tutor::default() }
    }

    pub fn task(&self) -> Task {
        self.experiment.unwrap_or(self.part.task())
    }

    pub fn receive(&mut self, listing: Listing, seed: Seed) {
        self.tutor.receive(listing, self.task(), seed);
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, practice: &mut Practice) {
        self.heading(ui);
        let (task, seed) = (self.task(), lab.seed());
        let working = self.job.long(&mut lab.jobs, "Working", (task, seed), |(task, seed), tools| {
            task.working(seed, tools.solver, tools.progress)
        });
        // An experiment with some part's own parameters would give that part away.
        let is_hidden = |part: Part| lab.settings.practice && part.task() == task && !practice.is_revealed(seed, part);
        let hidden = Part::all().find(|&part| is_hidden(part));
        ui.horizontal_wrapped(|ui| {
            match (hidden, &working) {
                (Some(part), _) => {
                    if ui.button("Reveal the answer and its working").clicked() {
                        practice.reveal(seed, part);
                    }
                }
                (None, Some(working)) => {
                    let name =
                        if self.experiment.is_some() { "Result".to_owned() } else { format!("Answer {}", self.part) };
                    ui.label(widgets::strong(format!("{name} for u0 = {seed}:  {}", working.answer), 16.0));
                }
                (None, None) => self.job.show_absence(ui),
            }
            if let Some(mark) =
                practice.mark(lab, self.part).filter(|_| lab.settings.practice && self.experiment.is_none())
            {
                let (icon, colour) = mark_style(&Palette::of(ui), mark);
                let remark = mark.remark().map_or(String::new(), |remark| format!(": {remark}"));
                ui.colored_label(colour, format!("{icon} Yours is {}{remark}.", mark.word()));
            }
        });
        ui.separator();
        match working {
            Some(working) if task.kind.counts() => {
                widgets::bare_panel(
                    ui,
                    Panel::right("tutor").exact_size((0.4 * ui.available_width()).min(560.0)),
                    |ui| {
                        widgets::scrolling(ui, "tutor", |ui| {
                            if let Some(n) = self.tutor.show(ui, lab, &working) {
                                self.rows.jump_to(n);
                            }
                            if hidden.is_none() {
                                self.rows.side(ui, lab, &working);
                            }
                        });
                    },
                );
                widgets::bare_rest(ui, |ui| match hidden {
                    None => self.rows.show(ui, lab, &working, self.tutor.listing(&working)),
                    Some(_) => {
                        _ = ui.weak(
                            "The table of every n is hidden while you practise. Your program's output can still be \
                             checked.",
                        )
                    }
                });
            }
            None if hidden.is_some() => self.job.show_absence(ui),
            _ if hidden.is_none() && !task.kind.counts() => {
                widgets::scrolling(ui, "working", |ui| working::show(ui, lab, task))
            }
            _ => {}
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        let question = self.part.question();
        ui.heading(format!("Question {}: {}", question.number(), question.title()));
        ui.label(question.kind().statement());
        ui.horizontal_wrapped(|ui| {
            for part in question.parts() {
                let button = Button::new(format!("{})  {}", part.letter(), part.task().parameters()));
                if ui.add(button.selected(self.experiment.is_none() && part == self.part)).clicked() {
                    (self.part, self.experiment) = (part, None);
                }
            }
            ui.separator();
            if ui.add(Button::new("Other parameters").selected(self.experiment.is_some())).clicked() {
                self.experiment = self.experiment.is_none().then(|| self.part.task());
            }
            let Some(task) = &mut self.experiment else { return };
            let (meaning, most) = if task.kind.counts() {
                ("The last n, up to a million", MAX_COUNTED)
            } else {
                ("The n asked about", MAX_N)
            };
            widgets::number(ui, task.kind.n_symbol(), meaning, &mut task.n, 0..=most);
            if let Some(symbol) = task.kind.pieces_symbol() {
                widgets::pieces_field(ui, symbol, &mut task.pieces);
            }
            ui.label(RichText::new("Not on the official sheet").color(Palette::of(ui).gold));
        });
    }
}
