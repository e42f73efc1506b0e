//! The examples: small searches that each show one technique.

use eframe::egui::{Button, Ui};

use crate::language::text;
use crate::trace::{EXAMPLES, Example, Settings};
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, Described};

/// Enough for every example, with any techniques.
const LEAST_BUDGET: u64 = 1_000_000;
const LEAST_CARD_WIDTH: f32 = 360.0;

fn load(example: &Example, view: &View<'_>) {
    let max_nodes = view.lab.search().settings.max_nodes.max(LEAST_BUDGET);
    let settings = Settings { max_nodes, ..example.settings() };
    view.ask(Change::Search(SearchSetup { root: Some(example.position()), settings }));
}

pub fn buttons(ui: &mut Ui, view: &View<'_>) {
    let is_shown = |example: &Example| view.lab.search().root == Some(example.position());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        for example in &EXAMPLES {
            let button = ui.add(Button::new(example.name()).selected(is_shown(example)));
            if button.named(text!("example-name", name = example.name())).clicked() {
                load(example, view);
            }
        }
    });
    if let Some(example) = EXAMPLES.iter().find(|example| is_shown(example)) {
        ui.label(widgets::faint(example.lesson()));
    }
}

/// What the tab shows before its first search.
pub fn welcome(ui: &mut Ui, view: &View<'_>) {
    ui.heading(text!("examples-title"));
    ui.label(text!("examples-introduction"));
    if widgets::main_button(ui, Icon::Search, text!("search-this-position")).clicked() {
        view.ask(Change::Search(SearchSetup { root: Some(view.lab.position()), ..view.lab.search() }));
    }
    ui.add_space(space::TIGHT);
    widgets::grid(ui, LEAST_CARD_WIDTH, &EXAMPLES, |ui, example| {
        widgets::card(ui, |ui| ui.horizontal_top(|ui| card(ui, view, example)));
    });
}

fn card(ui: &mut Ui, view: &View<'_>, example: &Example) {
    let side = (0.38 * ui.available_width()).min(size::LARGE_PICTURE).floor();
    BoardView::new(example.position().board(), side).show(ui, example.name());
    ui.vertical(|ui| {
        ui.label(widgets::large(example.name()));
        ui.label(example.lesson());
        let run = widgets::button(ui, Icon::Play, text!("example-run"));
        if run.named(text!("example-run-name", name = example.name())).clicked() {
            load(example, view);
        }
    });
}
