//! The strip that tells of a paper that is not the official one.

use eframe::egui::{Label, Panel, Popup, RichText, ScrollArea, Sides, Ui};

use crate::exam::{Paper, Warning};
use crate::language::{Text, text};
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// Stands under every page of the tab.
#[derive(Default)]
pub struct PaperStrip {
    same_answers: Job<Paper, Vec<Warning>>,
}

impl PaperStrip {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let paper = view.lab.paper();
        if paper.is_official() {
            return self.same_answers.clear();
        }
        let warnings = self.warnings(view);
        let title = |ui: &mut Ui| {
            let accent = Palette::of(ui).accent;
            ui.label(widgets::icon(Icon::ScrollText).color(accent)).named(text!("paper-heading"));
            ui.add(Label::new(widgets::strong(paper.title()).color(accent)).wrap());
        };
        let controls = |ui: &mut Ui| {
            let leave = widgets::button(ui, Icon::X, text!("paper-leave"));
            if leave.on_hover_text(text!("paper-leave-meaning")).clicked() {
                view.ask(Change::Paper(Paper::default()));
            }
            warnings_button(ui, warnings);
        };
        widgets::bar(ui, Panel::bottom("paper"), |ui| {
            Sides::new().height(size::CONTROL).shrink_left().wrap().show(ui, title, controls);
        });
    }

    /// That a part has the same answer for everyone gives that answer away.
    fn warnings(&mut self, view: &View<'_>) -> Vec<Warning> {
        let paper = view.lab.paper();
        let same_answers = self.same_answers.long(view.jobs, text!("paper-trying"), paper.clone(), |paper, tools| {
            paper.same_answers(tools.solver, tools.progress)
        });
        let unveiled = |&warning: &Warning| view.veil.answer(paper.task(warning.part()), warning);
        paper.slow_parts().chain(same_answers.iter().flat_map(|same| same.iter().filter_map(unveiled))).collect()
    }
}

fn warnings_button(ui: &mut Ui, warnings: Vec<Warning>) {
    if warnings.is_empty() {
        return;
    }
    let button = widgets::button(ui, Icon::TriangleAlert, text!("paper-warnings", count = warnings.len()));
    Popup::menu(&button).width(size::TOOLTIP).show(|ui| {
        ui.set_max_width(size::TOOLTIP);
        ScrollArea::vertical().max_height(size::LARGE_PICTURE).show(ui, |ui| {
            for warning in &warnings {
                ui.add(Label::new(RichText::from(Text::from(warning))).wrap());
            }
        });
    });
}
