//! The pages of the Search tab, and the search that they share.

use std::sync::Arc;

use eframe::egui::Ui;

use super::inspector::Inspector;
use super::ladder::Ladder;
use super::room::Room;
use super::{examples, settings, statistics, verdict};
use crate::game::Position;
use crate::language::text;
use crate::trace::{Settings, Tree};
use crate::window::command::Command;
use crate::window::job::Job;
use crate::window::page::Page;
use crate::window::panels::Side;
use crate::window::preferences::Hints;
use crate::window::state::{Change, Goal};
use crate::window::theme::{Icon, size, space};
use crate::window::view::{self, Action, View};
use crate::window::widgets::{self, BoardView};

/// The most nodes that a search records at first.
const KEPT_NODES: usize = 1_000_000;

#[derive(Default)]
pub struct SearchTab {
    /// The first search, and the one beside it.
    searches: [Job<(Position, Settings), Tree>; 2],
    /// That of the last searches to have finished. It stays in sight, faded, while a long one runs.
    inspector: Option<Inspector>,
    ladder: Ladder,
}

impl SearchTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let setup = view.lab.search();
        let is_pair = setup.second.is_some() && view.page == Page::Tree;
        let is_hidden = |root| view.veil.search(root, ()).is_none();
        self.inspector.take_if(|inspector| is_hidden(inspector.root()) || setup.root.is_none_or(is_hidden));
        let Some(root) = setup.root else {
            self.searches = Default::default();
            return widgets::page(ui, |ui| widgets::scrolling(ui, "examples", |ui| examples::welcome(ui, view)));
        };
        // A demonstration and a pair need the width, and keep their settings behind a button.
        if setup.demonstration.is_none() && (!is_pair || self.inspector.is_none()) {
            view.side_panel(ui, Side::Left, |ui| widgets::scrolling(ui, "search settings", |ui| panel(ui, view, root)));
        }
        if is_hidden(root) {
            examples::guide(ui, view, false);
            return widgets::page(ui, |ui| hidden(ui, view));
        }
        let trees = self.trees(view, root);
        if let Some(trees) = &trees {
            self.inspector.get_or_insert_with(|| Inspector::new(trees, setup)).update(trees, setup);
        }
        view.page_bar(ui, |ui| {
            root_name(ui, root);
            match self.inspector.as_ref().filter(|_| trees.is_some()) {
                Some(_) if is_pair => {}
                Some(inspector) => summary(ui, view, inspector),
                None => self.waiting(ui),
            }
            if view.page == Page::Tree {
                settings::pair_button(ui, view);
            }
            if setup.demonstration.is_none() {
                settings::search_button(ui, view);
            }
        });
        examples::guide(ui, view, view.page == Page::Tree && Room::of(ui, view).has_lesson_above);
        let is_slow = |search: &Job<_, _>| {
            search.stop().is_some() || search.watch().is_some_and(|watch| watch.is_worth_showing())
        };
        let is_outdated = self.searches.iter().any(is_slow);
        match (view.page, &mut self.inspector) {
            (Page::Ladder, _) => widgets::page(ui, |ui| self.ladder.show(ui, view, root)),
            (_, None) => widgets::page(ui, |ui| first_search(ui, root)),
            (page, Some(inspector)) => {
                ui.add_enabled_ui(!is_outdated, |ui| match page {
                    Page::Tree => inspector.show(ui, view),
                    _ => widgets::page(ui, |ui| statistics::show(ui, view, inspector.recording())),
                });
            }
        }
    }

    /// The tree of each search, once all have ended.
    fn trees(&mut self, view: &View<'_>, root: Position) -> Option<Vec<Arc<Tree>>> {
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
        trees.into_iter().collect()
    }

    pub fn run(&mut self, command: Command, time: f64) {
        if let Some(inspector) = &mut self.inspector {
            inspector.run(command, time);
        }
    }

    fn waiting(&mut self, ui: &mut Ui) {
        if let Some(search) = self.searches.iter_mut().find(|search| search.stop().is_some()) {
            view::stopped(ui, search);
        } else {
            ui.weak(text!("search-running"));
        }
    }
}

fn panel(ui: &mut Ui, view: &View<'_>, root: Position) {
    if widgets::is_tall(ui) {
        widgets::caption(ui, text!("search-root"), text!("search-root-meaning"), root);
        BoardView::new(root.board(), size::PICTURE).show(ui, text!("search-root"));
    }
    settings::show(ui, view, 0);
    ui.add_space(space::GAP);
    examples::start_button(ui, view);
}

fn root_name(ui: &mut Ui, root: Position) {
    if ui.content_rect().width() >= size::WIDE_WINDOW {
        ui.weak(text!("search-root-label"));
    }
    ui.label(widgets::mono(root)).on_hover_text(text!("search-root-meaning"));
}

fn summary(ui: &mut Ui, view: &View<'_>, inspector: &Inspector) {
    let report = &inspector.recording().report;
    match view.page {
        Page::Tree => verdict::summary(ui, &inspector.scene(), size::CONTROL + space::GAP),
        _ => verdict::result(ui, report, Some(inspector.root().player()), 0.0),
    }
    if report.value.is_none() {
        settings::more_button(ui, view);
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
    ui.horizontal_wrapped(|ui| {
        let study = view.lab.study();
        if let Some(exercise) = study.open_exercise() {
            give_up_button(ui, view, &exercise.goal);
        } else if study.exercise.is_none() && widgets::button(ui, Icon::Eye, text!("hints-turn-on")).clicked() {
            view.ask(Change::Hints(Hints::Moves));
        }
        settings::search_button(ui, view);
    });
}

/// Turning hints on ends an exercise. Its solution is then the search of its position.
fn give_up_button(ui: &mut Ui, view: &View<'_>, goal: &Goal) {
    let name = match goal {
        Goal::Win(_) => text!("search-give-up-puzzle"),
        Goal::Improve(..) => text!("search-give-up-exercise"),
    };
    if widgets::button(ui, Icon::Eye, name).clicked() {
        view.ask(Change::Hints(Hints::Moves));
        view.ask(Change::Search(view.lab.search().rooted_at(view.lab.position())));
        view.ask(Action::Go(Page::Tree));
    }
}
