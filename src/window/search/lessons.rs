//! The lessons: their menu, and the words over a lesson's tree.

use eframe::egui::Ui;

use crate::language::{Text, text};
use crate::trace::{EXAMPLES, Example};
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::Icon;
use crate::window::view::View;
use crate::window::widgets;

fn title(example: Example) -> Text {
    let title = text!("example-numbered", number = example as usize + 1, name = example.name());
    match example.oral_question() {
        Some(question) => text!("example-for-oral", title = title, question = question),
        None => title,
    }
}

pub fn menu(ui: &mut Ui, view: &View<'_>) {
    widgets::menu(ui, text!("lessons"), |ui| {
        let lessons = EXAMPLES.into_iter().map(|example| (Some(example), title(example)));
        if let Some(chosen) = widgets::open_list(ui, view.lab.lesson(), lessons) {
            view.ask(Change::Lesson(chosen));
        }
    });
}

/// The arrows come first, so that they stay under the pointer whatever the length of the title.
pub fn show(ui: &mut Ui, view: &View<'_>, example: Example) {
    ui.horizontal(|ui| {
        let steps = [
            (example.previous(), Icon::ChevronLeft, text!("example-previous")),
            (example.next(), Icon::ChevronRight, text!("example-next")),
        ];
        for (other, icon, name) in steps {
            if ui.add_enabled(other.is_some(), |ui: &mut Ui| widgets::tool(ui, icon, name)).clicked() {
                view.ask(Change::Lesson(other));
            }
        }
        ui.label(widgets::large(title(example)));
        if !view.is_presenting && ui.link(text!("example-leave")).clicked() {
            view.ask(Change::Lesson(None));
        }
    });
    if view.lab.search() != SearchSetup::of(example) {
        if ui.link(text!("example-restore")).clicked() {
            view.ask(Change::Lesson(Some(example)));
        }
    } else if !view.is_presenting {
        ui.label(widgets::with_formulas(example.lesson()));
    }
}
