//! What is offered when a position is too large for the exam's search.

use eframe::egui::Ui;

use super::settings;
use crate::analysis::ladder;
use crate::game::{Move, Position};
use crate::language::text;
use crate::trace::{Settings, Tree};
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::theme::{Icon, space};
use crate::window::view::View;
use crate::window::widgets::{self, words};

#[derive(Default)]
pub struct TooLarge {
    /// The search whose best line the user has asked to follow.
    asked: Option<(Position, Settings)>,
    line: Job<(Position, Settings), Vec<Move>>,
}

impl TooLarge {
    /// `tree` has run out of nodes.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, tree: &Tree) {
        ui.label(widgets::large(text!("search-too-large")));
        let nodes = tree.report.statistics.nodes();
        ui.label(match tree.report.estimate {
            Some(estimate) => text!("search-out-of-nodes", count = nodes, estimate = words::two_figures(estimate)),
            None => text!("search-order-out-of-nodes"),
        });
        ui.add_space(space::TIGHT);
        ui.horizontal_wrapped(|ui| {
            let follow = |ui: &mut Ui| widgets::main_button(ui, Icon::Footprints, text!("search-follow"));
            if ui.add_enabled(view.lab.referee().is_free(), follow).clicked() {
                self.asked = Some((tree.root().position, tree.settings));
                self.line.clear();
            }
            settings::more_button(ui, view);
        });
    }

    /// Plays the line that was asked for, once it is known.
    pub fn update(&mut self, view: &View<'_>) {
        self.asked.take_if(|(root, _)| *root != view.lab.position());
        let Some(search) = self.asked else { return self.line.clear() };
        let line = self.line.long(view.jobs, text!("search-following"), search, |(root, settings), tools| {
            ladder::line_until_it_fits(tools.solver, root, settings, tools.progress)
        });
        if let Some(line) = line {
            view.ask(Change::Play(line.to_vec()));
            self.asked = None;
        }
    }
}
