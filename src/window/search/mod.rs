//! The Search tab: watch the exam's search work, and measure what each technique saves.

mod canvas;
mod card;
mod compare;
mod detail;
mod icicle;
mod inspector;
mod outline;
mod replay;
mod settings;
mod statistics;

use std::sync::Arc;

use eframe::egui::{Panel, RichText, Ui};

use super::job::Job;
use super::lab::Lab;
use super::theme::Palette;
use super::widgets::{self, words};
use crate::game::Position;
use crate::notation::grouped;
use crate::trace::{Settings, Tree};
use compare::Compare;
use inspector::Inspector;

/// The most nodes that a search records at first.
const KEPT_NODES: usize = 1_000_000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum View {
    #[default]
    Tree,
    Statistics,
    Compare,
}

#[derive(Default)]
pub(super) struct SearchTab {
    /// It stays until the user asks for another.
    root: Option<Position>,
    search: Job<(Position, Settings), Tree>,
    inspector: Option<Inspector>,
    compare: Compare,
}

impl SearchTab {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        self.root = lab.search_request.take().or(self.root);
        widgets::side_panel(ui, Panel::left("search settings"), 216.0, |ui| {
            widgets::scrolling(ui, "search settings", |ui| {
                self.root = settings::show(ui, lab, self.root).or(self.root)
            });
        });
        let Some(root) = self.root else {
            return widgets::page(ui, |ui| {
                widgets::scrolling(ui, "examples", |ui| self.root = settings::welcome(ui, lab))
            });
        };
        if lab.hides(root) {
            return widgets::page(ui, |ui| hidden(ui, lab));
        }
        let tree =
            self.search.long(&mut lab.jobs, "Searching", (root, lab.settings.search), |(root, settings), tools| {
                Tree::record(root, settings, KEPT_NODES, tools.progress)
            });
        let views = [(View::Tree, "Tree"), (View::Statistics, "Statistics"), (View::Compare, "Compare")];
        widgets::view_bar(ui, &mut lab.views.search, &views, |ui, _| {
            tree.as_ref().inspect(|tree| summary(ui, tree, &mut lab.settings.search));
        });
        let Some(tree) = tree else {
            self.inspector = None;
            return match lab.views.search {
                View::Compare => self.compare.show(ui, lab, root),
                _ => widgets::page(ui, |ui| self.search.show_absence(ui)),
            };
        };
        if self.inspector.as_ref().is_none_or(|inspector| !Arc::ptr_eq(inspector.recording(), &tree)) {
            self.inspector = Some(Inspector::new(Arc::clone(&tree)));
        }
        match (lab.views.search, &mut self.inspector) {
            (View::Tree, Some(inspector)) => inspector.show(ui, lab),
            (View::Compare, _) => self.compare.show(ui, lab, root),
            _ => widgets::page(ui, |ui| statistics::show(ui, lab, &tree.report)),
        }
    }
}

fn summary(ui: &mut Ui, tree: &Tree, settings: &mut Settings) {
    let (report, nodes) = (&tree.report, words::count(tree.report.statistics.nodes(), "node"));
    if let Some(value) = report.value {
        let player = tree.root().position.player();
        ui.label(widgets::strong(format!("g = {value} for {player}"), 14.0))
            .on_hover_text("The root's value: 1 a win, 0 a draw, −1 a loss.");
        ui.weak(format!("{nodes}, {}", words::duration(report.time)));
        return;
    }
    let estimate = words::roughly(report.estimate.unwrap_or_default());
    ui.label(
        RichText::new(format!("No value: out of nodes. Estimated full size: {estimate}")).color(Palette::of(ui).bad),
    )
    .on_hover_text(format!("The search stopped after {nodes}. The estimate is a rough guess, not a count."));
    let more = settings.max_nodes.saturating_mul(10).min(settings::MAX_BUDGET);
    if more > settings.max_nodes
        && ui.button("Budget × 10").on_hover_text(format!("Search again with {} nodes", grouped(more))).clicked()
    {
        settings.max_nodes = more;
    }
}

fn hidden(ui: &mut Ui, lab: &mut Lab) {
    ui.heading("Hints are off");
    ui.label("This search starts from a position of the current game, so it would give that game's values away.");
    lab.settings.hints |= ui.button("Turn hints on").clicked();
}
