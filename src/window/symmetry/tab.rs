//! The pages of the Symmetry tab, and what its commands do.

use eframe::egui::Ui;

use super::arrange;
use super::equivalence::Equivalence;
use super::explore::Explore;
use super::group::Group;
use super::normal_steps::{self, NormalSteps};
use super::same_game::SameGame;
use crate::language::text;
use crate::window::command::Command;
use crate::window::page::Page;
use crate::window::theme::Icon;
use crate::window::view::{Action, View};

#[derive(Default)]
pub struct SymmetryTab {
    explore: Explore,
    group: Group,
    steps: NormalSteps,
    equivalence: Equivalence,
    same_game: SameGame,
}

impl SymmetryTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        match view.page {
            Page::Group => {
                view.page_bar(ui, |ui| self.group.controls(ui));
                self.group.show(ui, view);
            }
            Page::NormalForm if view.veil.normal_form(position).is_none() => {
                view.page_bar(ui, |_| {});
                normal_steps::hidden(ui, view);
            }
            Page::NormalForm => {
                view.page_bar(ui, |ui| {
                    if arrange::bar_button(ui, Icon::Grid3x3, text!("steps-see-in-explore")).clicked() {
                        self.explore.lead_to_normal_form(position);
                        view.ask(Action::Go(Page::Explore));
                    }
                });
                self.steps.show(ui, view);
            }
            Page::Equivalence => {
                view.page_bar(ui, |ui| self.equivalence.controls(ui, position.rules(), view.lab.paper()));
                self.equivalence.show(ui, view);
            }
            Page::Mirror => {
                view.page_bar(ui, |ui| self.same_game.controls(ui, view));
                self.same_game.show(ui, view);
            }
            _ => {
                view.page_bar(ui, |ui| {
                    self.explore.controls(ui);
                    let symmetry = self.explore.symmetry(position);
                    let play = |ui: &mut Ui| arrange::bar_button(ui, Icon::Columns2, text!("explore-play"));
                    if ui.add_enabled(symmetry.rho.keeps(position.rules()), play).clicked() {
                        self.same_game.symmetry = symmetry;
                        view.ask(Action::Go(Page::Mirror));
                    }
                });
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
