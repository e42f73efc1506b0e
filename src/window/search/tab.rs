//! The pages of the Search tab, and the search that they share.

use std::sync::Arc;

use eframe::egui::Ui;

use super::inspector::Inspector;
use super::ladder::Ladder;
use super::{examples, settings, statistics};
use crate::game::Position;
use crate::language::text;
use crate::trace::{Settings, Tree};
use crate::window::command::Command;
use crate::window::job::Job;
use crate::window::page::Page;
use crate::window::panels::Side;
use crate::window::preferences::Hints;
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::{Icon, size};
use crate::window::view::{self, View};
use crate::window::widgets::{self, BoardView, words};

/// The most nodes that a search records at first.
const KEPT_NODES: usize = 1_000_000;

#[derive(Default)]
pub struct SearchTab {
    search: Job<(Position, Settings), Tree>,
    /// That of the last search to have finished. It stays in sight, faded, while a long one runs.
    inspector: Option<Inspector>,
    ladder: Ladder,
}

impl SearchTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let SearchSetup { root, settings } = view.lab.search();
        view.side_panel(ui, Side::Left, |ui| widgets::scrolling(ui, "search settings", |ui| settings::show(ui, view)));
        let Some(root) = root else {
            return widgets::page(ui, |ui| widgets::scrolling(ui, "examples", |ui| examples::welcome(ui, view)));
        };
        let Some(key) = view.veil.search(root, (root, settings)) else {
            self.inspector = None;
            return widgets::page(ui, |ui| hidden(ui, view));
        };
        let tree = self.search.long(view.jobs, text!("search-running"), key, |(root, settings), tools| {
            Tree::record(root, settings, KEPT_NODES, tools.progress)
        });
        self.inspector.take_if(|inspector| view.veil.search(inspector.root(), ()).is_none());
        if let Some(tree) = &tree
            && self.inspector.as_ref().is_none_or(|inspector| !Arc::ptr_eq(inspector.recording(), tree))
        {
            self.inspector = Some(Inspector::new(Arc::clone(tree)));
        }
        view.page_bar(ui, |ui| {
            match &tree {
                Some(tree) => summary(ui, view, tree),
                None => self.waiting(ui),
            }
            settings::search_button(ui, view);
        });
        let is_outdated = tree.is_none() && self.search.watch().is_none_or(|watch| watch.is_worth_showing());
        match (view.page, &mut self.inspector) {
            (Page::Ladder, _) => widgets::page(ui, |ui| self.ladder.show(ui, view, root)),
            (_, None) => widgets::page(ui, |ui| first_search(ui, root)),
            (page, Some(inspector)) => {
                ui.add_enabled_ui(!is_outdated, |ui| match page {
                    Page::Tree => inspector.show(ui, view),
                    _ => widgets::page(ui, |ui| statistics::show(ui, view, &inspector.recording().report)),
                });
            }
        }
    }

    pub fn run(&mut self, command: Command, time: f64) {
        if let Some(inspector) = &mut self.inspector {
            inspector.run(command, time);
        }
    }

    fn waiting(&mut self, ui: &mut Ui) {
        if self.search.stop().is_none() {
            ui.weak(text!("search-running"));
        }
        view::stopped(ui, &mut self.search);
    }
}

fn summary(ui: &mut Ui, view: &View<'_>, tree: &Tree) {
    let report = &tree.report;
    let nodes = report.statistics.nodes();
    if let Some(value) = report.value {
        let verdict = text!("search-value", value = value, player = tree.root().position.player());
        ui.label(widgets::strong(verdict)).on_hover_text(text!("search-value-meaning"));
        ui.weak(text!("search-cost", count = nodes, time = words::duration(report.time)));
        return;
    }
    let estimate = words::two_figures(report.estimate.unwrap_or_default());
    let verdict = ui.label(widgets::strong(text!("search-out-of-nodes", estimate = estimate)));
    verdict.on_hover_text(text!("search-out-of-nodes-meaning", count = nodes));
    let setup = view.lab.search();
    let more = setup.settings.max_nodes.saturating_mul(10).min(settings::MAX_BUDGET);
    if more > setup.settings.max_nodes
        && ui.button(text!("search-more")).on_hover_text(text!("search-more-meaning", count = more)).clicked()
    {
        view.ask(Change::Search(SearchSetup { settings: Settings { max_nodes: more, ..setup.settings }, ..setup }));
    }
}

/// What is being searched, until there is a tree to show.
fn first_search(ui: &mut Ui, root: Position) {
    let side = (0.6 * ui.available_size().min_elem()).min(2.0 * size::LARGE_PICTURE);
    ui.add_space((ui.available_height() - side) / 3.0);
    ui.vertical_centered(|ui| {
        BoardView::new(root.board(), side).show(ui, text!("search-root"));
        ui.label(widgets::mono(root).weak());
    });
}

fn hidden(ui: &mut Ui, view: &View<'_>) {
    ui.heading(text!("hints-off"));
    ui.label(text!("search-hidden"));
    if widgets::button(ui, Icon::Eye, text!("hints-turn-on")).clicked() {
        view.ask(Change::Hints(Hints::Moves));
    }
}
