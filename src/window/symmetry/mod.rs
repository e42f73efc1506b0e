//! The Symmetry tab: the images of the current position, its normal form, and which positions are equivalent.

mod equivalence;
mod explore;
mod gallery;
mod maps;
mod same_game;
mod scan;
mod steps;

use eframe::egui::Ui;

use self::equivalence::Equivalence;
use self::explore::Explore;
use self::steps::NormalFormPage;
use crate::language::text;
use crate::window::command::StepCommand;
use crate::window::navigation::Page;
use crate::window::state::Change;
use crate::window::view::View;

#[derive(Default)]
pub struct SymmetryTab {
    explore: Explore,
    steps: NormalFormPage,
    equivalence: Equivalence,
}

impl SymmetryTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        match view.page {
            Page::NormalForm => {
                view.page_bar(ui, |ui| {
                    if view.veil.normal_form(position).is_some() && ui.link(text!("steps-see-in-explore")).clicked() {
                        self.explore.lead_to_normal_form(position);
                        view.ask(Change::Visit(Page::Explore));
                    }
                });
                self.steps.show(ui, view);
            }
            Page::Equivalence => {
                view.page_bar(ui, |ui| self.equivalence.controls(ui, position.rules(), view.lab.paper()));
                self.equivalence.show(ui, view);
            }
            _ => self.explore.show(ui, view),
        }
    }

    pub fn play_on_image(&mut self) {
        self.explore.play_on_image();
    }

    pub fn run(&mut self, command: StepCommand) {
        let step = self.steps.step;
        let other = match command {
            StepCommand::Previous => step.previous(),
            StepCommand::Next => step.next(),
        };
        self.steps.step = other.unwrap_or(step);
    }
}
