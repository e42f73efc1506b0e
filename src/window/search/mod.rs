//! The Search tab: the exam's search of the current position, and what each technique saves.

mod canvas;
mod card;
mod detail;
mod lessons;
mod linked;
mod outline;
mod overview;
mod replay;
mod scene;
mod settings;
mod slots;
mod statistics;
mod svg;
mod too_large;
mod tree;

use eframe::egui::{Align, Layout, Ui};

use self::statistics::StatisticsPage;
use self::too_large::TooLarge;
use self::tree::TreePage;
use crate::game::Position;
use crate::language::text;
use crate::trace::{Settings, Tree};
use crate::window::command::TreeCommand;
use crate::window::job::{self, Job, Monitor};
use crate::window::navigation::Page;
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::{Icon, size};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// The most nodes that a search records at first.
const KEPT_NODES: usize = 1_000_000;

#[derive(Default)]
pub struct SearchTab {
    /// The first search, and the one beside it.
    searches: [Job<(Position, Settings), Tree>; 2],
    /// Always of the current position. It stays in sight, faded, while other settings are searched with.
    tree: Option<TreePage>,
    statistics: StatisticsPage,
    too_large: TooLarge,
}

impl SearchTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let root = view.veil.search(view.lab.position(), view.lab.position());
        self.tree.take_if(|page| Some(page.recording().root().position) != root).into_iter().for_each(job::discard);
        let is_current = root.is_some_and(|root| self.search(view, root));
        self.too_large.update(view);
        let mut is_exporting = false;
        view.page_bar(ui, |ui| is_exporting = controls(ui, view, is_current));
        if view.page == Page::Statistics {
            view.inspector(ui, |ui| widgets::scrolling(ui, "settings", |ui| inspector(ui, view)));
        }
        let Some(page) = &mut self.tree else {
            return widgets::page(ui, |ui| if root.is_some() { waiting(ui, view) } else { hidden(ui, view) });
        };
        let is_slow = self.searches.iter().filter_map(Job::monitor).any(Monitor::is_worth_showing);
        ui.add_enabled_ui(!is_slow, |ui| {
            if view.page == Page::Tree {
                return page.show(ui, view, &mut self.too_large, is_exporting);
            }
            widgets::page(ui, |ui| self.statistics.show(ui, view, page.recording(), &mut self.too_large));
            if is_exporting {
                view.ask(statistics::export(page.recording()));
            }
        });
    }

    /// Returns whether every search has ended.
    fn search(&mut self, view: &View<'_>, root: Position) -> bool {
        let setup = view.lab.search();
        let mut trees = Vec::new();
        for (search, settings) in self.searches.iter_mut().zip([Some(setup.settings), setup.second]) {
            let Some(settings) = settings else {
                search.clear();
                continue;
            };
            trees.push(search.long(view.jobs, text!("search-running"), (root, settings), |(root, settings), tools| {
                Tree::record(root, settings, KEPT_NODES, tools.progress)
            }));
        }
        let Some(trees) = trees.into_iter().collect::<Option<Vec<_>>>() else { return false };
        if !self.tree.as_ref().is_some_and(|page| page.is_of(&trees)) {
            let page = TreePage::new(&trees, view, self.tree.as_ref());
            job::discard(self.tree.replace(page));
        }
        true
    }

    pub fn run(&mut self, command: TreeCommand, time: f64) {
        if let Some(page) = &mut self.tree {
            page.run(command, time);
        }
    }
}

/// Returns whether what is in sight is to be exported.
fn controls(ui: &mut Ui, view: &View<'_>, can_export: bool) -> bool {
    let setup = view.lab.search();
    lessons::menu(ui, view);
    if view.page == Page::Tree {
        if widgets::checkbox(ui, setup.second.is_some(), text!("search-side-by-side")).changed() {
            let second = setup.second.is_none().then(|| setup.settings.contrasting());
            view.ask(Change::Search(SearchSetup { second, ..setup }));
        }
        if setup.second.is_none() {
            widgets::menu(ui, text!("settings-techniques"), |ui| settings::show(ui, view, 0));
        }
    }
    let export = |ui: &mut Ui| {
        ui.add_enabled(can_export, |ui: &mut Ui| widgets::button(ui, Icon::Download, text!("export"))).clicked()
    };
    ui.with_layout(Layout::right_to_left(Align::Center), export).inner
}

fn inspector(ui: &mut Ui, view: &View<'_>) {
    let position = view.lab.position();
    widgets::caption(ui, text!("search-root"), position.into(), position);
    BoardView::new(position.board(), size::LARGE_PICTURE).show(ui, text!("search-root"));
    widgets::section(ui, text!("settings-techniques"));
    settings::show(ui, view, 0);
}

fn waiting(ui: &mut Ui, view: &View<'_>) {
    ui.add_space((ui.available_height() - size::LARGE_PICTURE) / 3.0);
    ui.vertical_centered(|ui| {
        BoardView::new(view.lab.position().board(), size::LARGE_PICTURE).show(ui, text!("search-root"));
        ui.weak(text!("search-running"));
    });
}

fn hidden(ui: &mut Ui, view: &View<'_>) {
    ui.heading(text!("hints-off"));
    ui.label(text!("search-hidden"));
    let (name, change) = match view.lab.referee().exercise().filter(|exercise| exercise.is_open()) {
        Some(_) => (text!("search-give-up"), Change::ShowSolution),
        None => (text!("play-stop"), Change::Stop),
    };
    if widgets::button(ui, Icon::Eye, name).clicked() {
        view.ask(change);
    }
}
