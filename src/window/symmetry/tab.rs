//! The pages of the Symmetry tab, and what its commands do.

use eframe::egui::Ui;

use super::equivalence::Equivalence;
use super::explore::Explore;
use super::normal_steps::NormalSteps;
use crate::language::text;
use crate::symmetry::normal_form;
use crate::window::command::Command;
use crate::window::page::Page;
use crate::window::view::{Action, View};

#[derive(Default)]
pub struct SymmetryTab {
    explore: Explore,
    steps: NormalSteps,
    equivalence: Equivalence,
}

impl SymmetryTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        match view.page {
            Page::NormalForm => {
                view.page_bar(ui, |ui| {
                    if ui.link(text!("steps-see-in-explore")).clicked() {
                        self.explore.symmetry = normal_form(position).symmetry;
                        view.ask(Action::Go(Page::Explore));
                    }
                });
                self.steps.show(ui, view);
            }
            Page::Equivalence => {
                view.page_bar(ui, |ui| self.equivalence.controls(ui, position.rules()));
                self.equivalence.show(ui, view);
            }
            _ => {
                view.page_bar(ui, |ui| self.explore.controls(ui, position));
                self.explore.show(ui, view);
            }
        }
    }

    pub fn run(&mut self, command: Command) {
        let step = self.steps.step;
        match command {
            Command::PreviousStep => self.steps.step = step.previous().unwrap_or(step),
            Command::NextStep => self.steps.step = step.next().unwrap_or(step),
            _ => {}
        }
    }
}
