//! The Symmetry tab: three linked views of the current position.

mod compare;
mod explore;
mod gallery;
mod mapping;
mod normal_steps;
mod relabelling;
mod scan;

use eframe::egui::Ui;

use super::lab::Lab;
use super::widgets;
use crate::symmetry::normal_form;
use compare::Compare;
use explore::Explore;
use normal_steps::NormalSteps;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum View {
    #[default]
    Explore,
    NormalForm,
    Equivalence,
}

#[derive(Default)]
pub(super) struct SymmetryTab {
    explore: Explore,
    steps: NormalSteps,
    compare: Compare,
}

impl SymmetryTab {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let views = [(View::Explore, "Explore"), (View::NormalForm, "Normal form"), (View::Equivalence, "Equivalence")];
        let position = lab.position();
        widgets::view_bar(ui, &mut lab.views.symmetry, &views, |ui, view| match view {
            View::Explore => self.explore.controls(ui, position),
            View::NormalForm => _ = ui.weak("How h(γ), the least code in the class, comes about"),
            View::Equivalence => self.compare.controls(ui),
        });
        match lab.views.symmetry {
            View::Explore => self.explore.show(ui, lab),
            View::NormalForm => {
                if self.steps.show(ui, lab) {
                    (self.explore.symmetry, lab.views.symmetry) = (normal_form(position).symmetry, View::Explore);
                }
            }
            View::Equivalence => self.compare.show(ui, lab),
        }
    }
}
