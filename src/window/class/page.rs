//! The page, and how its parts share the window.

use eframe::egui::{Panel, Ui};

use super::grid;
use super::marking::Marking;
use super::place::Place;
use super::script::ScriptPanel;
use super::{menus, results};
use crate::language::text;
use crate::window::panels::Side;
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets;

/// The height of a student's panel, in a tall window and in a short one.
const SCRIPT_HEIGHTS: [f32; 2] = [156.0, 92.0];

/// What a narrow window shows. A wide one shows both.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Half {
    #[default]
    Grid,
    Results,
}

#[derive(Default)]
pub struct ClassPage {
    marking: Marking,
    script: ScriptPanel,
    half: Half,
}

impl ClassPage {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.marking.follow(view);
        let is_empty = view.lab.classes().current().size() == 0;
        let is_wide = ui.content_rect().width() >= size::WIDE_WINDOW;
        view.page_bar(ui, |ui| {
            if let Some(row) = menus::show(ui, view, self.marking.grades(view)) {
                self.half = Half::Grid;
                self.script.open_name(row);
            }
            if !is_wide && !is_empty {
                let halves = [(Half::Grid, text!("class-grid")), (Half::Results, text!("class-results"))];
                self.half = widgets::segmented(ui, self.half, &halves).unwrap_or(self.half);
            }
            view.paper_menu(ui);
        });
        if is_empty {
            return widgets::page(ui, |ui| welcome(ui, view));
        }
        if is_wide {
            view.side_panel(ui, Side::Right, |ui| self.results(ui, view));
        } else if self.half == Half::Results {
            return widgets::page(ui, |ui| self.results(ui, view));
        }
        self.grid(ui, view);
    }

    fn results(&mut self, ui: &mut Ui, view: &View<'_>) {
        let summary = self.marking.summary(view);
        if let Some(place) = widgets::scrolling(ui, "results", |ui| results::show(ui, view, summary)) {
            self.half = Half::Grid;
            self.open(ui, place);
        }
    }

    fn grid(&mut self, ui: &mut Ui, view: &View<'_>) {
        let roll = view.lab.classes().current();
        if let Some(place) = self.script.place(roll.size()) {
            let [tall, short] = SCRIPT_HEIGHTS;
            let panel = Panel::bottom("script").exact_size(if widgets::is_tall(ui) { tall } else { short });
            widgets::bar(ui, panel, |ui| self.script.show(ui, view, place, &self.marking));
        }
        widgets::page(ui, |ui| {
            self.marking.show_stop(ui);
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
