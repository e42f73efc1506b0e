//! The Answer sheet tab: a key for teachers and a tutor for students.

mod counting;
mod export;
mod form;
mod oral;
mod practice;
mod question;
mod tutor;
mod working;

use eframe::egui::{Key, Ui};

use super::file_dialog::Wanted;
use super::job::Job;
use super::lab::Lab;
use super::widgets;
use crate::exam::{Listing, Sheet, Submission};
use crate::generator::Seed;
use export::Export;
use oral::Oral;
use practice::Practice;
use question::QuestionPage;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum View {
    #[default]
    Written,
    Oral,
    Export,
}

#[derive(Default)]
pub(super) struct SheetTab {
    sheet: Job<Seed, Sheet>,
    /// The question that is open, in place of the form.
    question: Option<QuestionPage>,
    practice: Practice,
    oral: Oral,
    export: Export,
}

impl SheetTab {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let views = [(View::Written, "Written part"), (View::Oral, "Oral part"), (View::Export, "Export")];
        let mut view = lab.views.sheet;
        widgets::view_bar(ui, &mut view, &views, |ui, view| match view {
            View::Written if self.question.is_some() => {
                self.question.take_if(|_| ui.button("◀ All questions").clicked() || widgets::pressed(ui, Key::Escape));
            }
            View::Written if lab.settings.practice => self.practice.controls(ui, lab),
            _ => {}
        });
        lab.views.sheet = view;
        widgets::page(ui, |ui| match (view, &mut self.question) {
            (View::Written, Some(question)) => question.show(ui, lab, &mut self.practice),
            (View::Written, None) => self.form(ui, lab),
            (View::Oral, _) => self.oral.show(ui, lab),
            (View::Export, _) => self.export.show(ui, lab),
        });
    }

    /// What a file dropped on this tab is taken for.
    pub fn wanted_file(&self) -> Wanted {
        let kind = self.question.as_ref().map(|question| question.task().kind);
        kind.filter(|kind| kind.counts()).map_or(Wanted::Answers, Wanted::Listing)
    }

    pub fn receive_answers(&mut self, submission: Submission, lab: &mut Lab) {
        (self.question, lab.views.sheet, lab.settings.practice) = (None, View::Written, true);
        self.practice.load(submission, lab);
    }

    pub fn receive_listing(&mut self, listing: Listing, lab: &mut Lab) {
        lab.views.sheet = View::Written;
        if let Some(question) = &mut self.question {
            question.receive(listing, lab.seed());
        }
    }

    fn form(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let seed = lab.seed();
        let sheet = self.sheet.long(&mut lab.jobs, "Computing the sheet", seed, |seed, tools| {
            tools.progress.plan(Sheet::steps());
            Sheet::new(seed, tools.solver, tools.progress)
        });
        if self.sheet.has_stopped() {
            self.sheet.show_absence(ui);
        }
        let opened = if lab.settings.practice {
            self.practice.form(ui, lab, sheet)
        } else {
            form::key(ui, seed, sheet.as_deref())
        };
        self.question = opened.map(QuestionPage::new);
    }
}
