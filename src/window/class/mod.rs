//! The Class view of the Answer sheet tab: a grid of students by parts, and the class's results.

mod grid;
mod marking;
mod menus;
mod results;
mod script;

use eframe::egui::{Panel, Ui};

use self::marking::Marking;
use self::menus::SeedList;
use self::script::ScriptPanel;
use crate::exam::Part;
use crate::language::text;
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets;

pub use menus::table;

/// The height of a student's panel.
const SCRIPT_HEIGHT: f32 = 156.0;

#[derive(Default)]
pub struct ClassPage {
    marking: Marking,
    script: ScriptPanel,
    seeds: SeedList,
}

impl ClassPage {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.marking.follow(view);
        let is_empty = view.lab.classes().current().size() == 0;

        view.page_bar(ui, |ui| {
            if let Some(row) = menus::show(ui, view, self.marking.grades(view)) {
                self.script.open_name(row);
            }
            self.seeds.show(ui, view);
            menus::paper_menu(ui, view);
        });
        if is_empty {
            return widgets::page(ui, |ui| welcome(ui, view));
        }
        view.inspector(ui, |ui| self.results(ui, view));
        self.grid(ui, view);
    }

    fn results(&mut self, ui: &mut Ui, view: &View<'_>) {
        let summary = self.marking.summary(view);
        if let Some(place) = widgets::scrolling(ui, "results", |ui| results::show(ui, view, summary)) {
            self.open(ui, place);
        }
    }

    fn grid(&mut self, ui: &mut Ui, view: &View<'_>) {
        let roll = view.lab.classes().current();
        if let Some(place) = self.script.place(roll.size()) {
            let panel = Panel::bottom("script").exact_size(SCRIPT_HEIGHT);
            widgets::bar(ui, panel, |ui| self.script.show(ui, view, place, &self.marking));
        }
        widgets::page(ui, |ui| {
            let chosen = self.script.place(roll.size());
            let revealed = self.script.take_row_to_reveal(roll.size());
            if let Some(place) = grid::show(ui, roll, &self.marking, chosen, revealed) {
                self.open(ui, place);
            }
        });
    }

    fn open(&mut self, ui: &Ui, place: Place) {
        self.script.open(place);
        ui.request_repaint();
    }
}

fn welcome(ui: &mut Ui, view: &View<'_>) {
    widgets::scrolling(ui, "no class", |ui| {
        ui.set_max_width(ui.available_width().min(size::DIALOG));
        widgets::card(ui, |ui| {
            ui.heading(text!("class-welcome"));
            for step in [text!("class-step-deal"), text!("class-step-print"), text!("class-step-mark")] {
                ui.label(step);
            }
            ui.add_space(space::GAP);
            if widgets::main_button(ui, Icon::FolderOpen, text!("class-open")).clicked() {
                view.ask(menus::open());
            }
        });
    });
}

/// A cell of the class's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: usize,
    pub part: Part,
}

impl Place {
    pub fn start_of(row: usize) -> Self {
        Self { row, part: Part::all().next().expect("the exam has parts") }
    }
}
