//! The guided path: its first page, and the strip that leads from one example to the next.

use eframe::egui::{Align, Layout, Panel, Ui};

use super::settings;
use crate::language::{Text, text};
use crate::trace::{EXAMPLES, Example};
use crate::window::page::Page;
use crate::window::state::Change;
use crate::window::theme::{Icon, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView, Described, choice};

const LEAST_CARD_WIDTH: f32 = 290.0;

fn load(example: Example, view: &View<'_>) {
    view.ask(Change::Search(view.lab.search().showing(example)));
    view.ask(Action::Go(Page::Tree));
}

fn numbered(example: Example) -> Text {
    let title = text!("example-numbered", number = example as usize + 1, name = example.name());
    match example.oral_question() {
        Some(question) => text!("example-for-oral", title = title, question = question),
        None => title,
    }
}

pub fn start_button(ui: &mut Ui, view: &View<'_>) {
    if widgets::button(ui, Icon::Signpost, text!("examples-start")).clicked() {
        load(EXAMPLES[0], view);
    }
}

/// The strip over a demonstration, with its settings and the way out of it.
pub fn guide(ui: &mut Ui, view: &View<'_>, has_lesson: bool) {
    let setup = view.lab.search();
    if setup.demonstration.is_none() {
        return;
    }
    widgets::bar(ui, Panel::top("guide"), |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        ui.horizontal(|ui| {
            if let Some(example) = setup.example() {
                steps(ui, view, example);
            } else {
                ui.label(widgets::large(text!("example-demonstration")));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::tool(ui, Icon::X, text!("example-leave")).clicked() {
                    view.ask(Change::Search(setup.own()));
                }
                if setup.second.is_none() || view.page != Page::Tree {
                    settings::menu(ui, view, 0, 0.0);
                }
            });
        });
        if has_lesson {
            lesson(ui, view);
        }
    });
}

/// The ways to the example before and the one after, and the list of all.
fn steps(ui: &mut Ui, view: &View<'_>, example: Example) {
    let step = |ui: &mut Ui, other: Option<Example>, icon, name| {
        let button = ui.add_enabled(other.is_some(), |ui: &mut Ui| widgets::tool(ui, icon, name));
        other.filter(|_| button.clicked())
    };
    ui.spacing_mut().item_spacing.x = space::HAIR;
    // The arrows come first, so that they stay under the pointer whatever the length of the title.
    let previous = step(ui, example.previous(), Icon::ChevronLeft, text!("example-previous"));
    let next = step(ui, example.next(), Icon::ChevronRight, text!("example-next"));
    let listed = choice(ui, text!("examples-path"), example, &EXAMPLES.map(|other| (other, numbered(other))));
    if let Some(other) = previous.or(next).or((listed != example).then_some(listed)) {
        load(other, view);
    }
}

/// What the example shows, as long as its settings are its own.
pub fn lesson(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let Some(example) = setup.example() else { return };
    if setup.untouched_example().is_some() {
        ui.label(widgets::with_formulas(example.lesson()));
    } else if ui.link(text!("example-restore")).clicked() {
        load(example, view);
    }
}

/// What the tab shows before its first search.
pub fn welcome(ui: &mut Ui, view: &View<'_>) {
    ui.heading(text!("examples-title"));
    ui.label(text!("examples-introduction"));
    ui.horizontal_wrapped(|ui| {
        if widgets::main_button(ui, Icon::Signpost, text!("examples-start")).clicked() {
            load(EXAMPLES[0], view);
        }
        if widgets::button(ui, Icon::Search, text!("search-this-position")).clicked() {
            view.ask(Change::Search(view.lab.search().rooted_at(view.lab.position())));
        }
    });
    ui.add_space(space::GAP);
    widgets::grid(ui, LEAST_CARD_WIDTH, &EXAMPLES, |ui, &example| widgets::card(ui, |ui| card(ui, view, example)));
}

fn card(ui: &mut Ui, view: &View<'_>, example: Example) {
    ui.vertical_centered(|ui| {
        BoardView::new(example.position().board(), size::PICTURE).show(ui, example.name());
        let run = ui.button(numbered(example)).named(text!("example-run-name", name = example.name()));
        if run.on_hover_text(example.lesson()).clicked() {
            load(example, view);
        }
    });
}
