//! The pages of the Answer sheet tab, and what its commands do.

use std::sync::Arc;

use eframe::egui::Ui;

use super::export::KeyExport;
use super::oral::Oral;
use super::paper::PaperStrip;
use super::practice::Practice;
use super::question::QuestionPage;
use super::{cases, form};
use crate::exam::{Function, Listing, Note, Paper, Sheet};
use crate::generator::Seed;
use crate::language::text;
use crate::window::command::Command;
use crate::window::job::Job;
use crate::window::loading::Wanted;
use crate::window::page::Page;
use crate::window::state::{Change, Lab};
use crate::window::view::{self, View};
use crate::window::widgets;

#[derive(Default)]
pub struct SheetTab {
    pub paper: PaperStrip,
    sheet: Job<(Paper, Seed), Sheet>,
    /// The question that is open, in place of the form.
    question: Option<QuestionPage>,
    practice: Practice,
    oral: Oral,
    export: KeyExport,
}

impl SheetTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        view.page_bar(ui, |ui| self.controls(ui, view));
        if view.page == Page::Written && view.lab.preferences.practice {
            let sheet = self.sheet(view);
            self.practice.keep_marking(view, sheet);
        }
        match (view.page, &mut self.question) {
            (Page::Oral, _) => self.oral.show(ui, view),
            (Page::Export, _) => widgets::page(ui, |ui| self.export.show(ui, view)),
            (_, Some(question)) => question.show(ui, view, &self.practice),
            (_, None) => widgets::page(ui, |ui| self.form(ui, view)),
        }
    }

    pub fn run(&mut self, command: Command, view: &View<'_>) {
        match command {
            Command::AllQuestions => self.question = None,
            Command::Undo => self.practice.show_notes(Vec::new()),
            Command::MarkAnswers => {
                self.question = None;
                self.practice.hand_in(view.lab);
                view.ask(Change::Practice(true));
            }
            _ => {}
        }
    }

    /// What a file or a paste is taken for on this tab.
    pub fn wanted(&self, paper: &Paper) -> Wanted {
        let task = self.question.as_ref().map(|question| question.task(paper));
        task.filter(|task| task.kind.counts()).map_or(Wanted::Answers, Wanted::Listing)
    }

    /// Marks the answers that have just been loaded into `lab`.
    pub fn receive_answers(&mut self, notes: Vec<Note>, lab: &Lab) {
        self.question = None;
        self.mark_again(notes, lab);
    }

    /// The same, on whatever page is open.
    pub fn mark_again(&mut self, notes: Vec<Note>, lab: &Lab) {
        self.practice.hand_in(lab);
        self.practice.show_notes(notes);
    }

    pub fn receive_listing(&mut self, listing: Listing, lab: &Lab) {
        if let Some(question) = &mut self.question {
            question.receive(listing, lab);
        }
    }

    fn controls(&mut self, ui: &mut Ui, view: &View<'_>) {
        if view.page != Page::Written {
            return;
        }
        let is_practice = view.lab.preferences.practice;
        if widgets::checkbox(ui, is_practice, text!("practice")).on_hover_text(text!("practice-meaning")).changed() {
            view.ask(Change::Practice(!is_practice));
        }
        if self.question.is_some() {
            return view.button(ui, Command::AllQuestions);
        }
        if is_practice {
            view.main_button(ui, Command::MarkAnswers);
        }
        view.folding_button(ui, Command::LoadAnswers, true);
        if is_practice {
            cases::button(ui, view, &Function::TESTED);
            view.icon_button(ui, Command::EarlierAnswers, true);
        } else {
            view.paper_menu(ui);
        }
    }

    fn sheet(&mut self, view: &View<'_>) -> Option<Arc<Sheet>> {
        let key = (view.lab.paper().clone(), view.lab.seed());
        self.sheet.long(view.jobs, text!("sheet-running"), key, |(paper, seed), tools| {
            Sheet::under(&paper, seed, tools.solver, tools.progress)
        })
    }

    fn form(&mut self, ui: &mut Ui, view: &View<'_>) {
        let sheet = self.sheet(view);
        view::stopped(ui, &mut self.sheet);
        let opened = if view.lab.preferences.practice {
            self.practice.form(ui, view)
        } else {
            form::key(ui, view, sheet.as_deref())
        };
        self.question = opened.map(QuestionPage::new);
    }
}
