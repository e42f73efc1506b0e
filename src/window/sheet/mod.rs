//! The Answer sheet tab: a key for teachers and a tutor for students.

mod cases;
mod census;
mod counting;
mod diagnosis;
mod form;
mod growth;
mod oral;
mod output;
mod paper;
mod picture;
mod practice;
mod question;
mod solution;
mod working;

use std::sync::Arc;

use eframe::egui::Ui;

use self::oral::Oral;
use self::paper::PaperStrip;
use self::practice::Practice;
use self::question::QuestionPage;
use crate::exam::{Function, Listing, Note, Paper, Part, Sheet};
use crate::files::FileKind;
use crate::generator::Seed;
use crate::language::text;
use crate::window::command::{AppCommand, SheetCommand};
use crate::window::job::Job;
use crate::window::loading::Wanted;
use crate::window::navigation::Page;
use crate::window::preferences::FileTopic;
use crate::window::state::{Change, Lab};
use crate::window::view::{Export, View};
use crate::window::widgets;

#[derive(Default)]
pub struct SheetTab {
    pub paper: PaperStrip,
    sheet: Job<(Paper, Seed), Sheet>,
    /// The question that is open, in place of the form.
    question: Option<QuestionPage>,
    practice: Practice,
    oral: Oral,
}

impl SheetTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        view.page_bar(ui, |ui| self.controls(ui, view));
        if view.page == Page::Sheet && view.lab.preferences.practice {
            let sheet = self.sheet(view);
            self.practice.keep_marking(view, sheet);
        }
        match (view.page, &mut self.question) {
            (Page::Oral, _) => self.oral.show(ui, view),

            (_, Some(question)) => question.show(ui, view, &self.practice),
            (_, None) => widgets::page(ui, |ui| self.form(ui, view)),
        }
    }

    pub fn close_question(&mut self) {
        self.question = None;
    }

    pub fn forget_notes(&mut self) {
        self.practice.show_notes(Vec::new());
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
        let is_practice = view.lab.preferences.practice;
        if widgets::checkbox(ui, is_practice, text!("practice")).on_hover_text(text!("practice-meaning")).changed() {
            view.ask(Change::Practice(!is_practice));
        }
        if view.page != Page::Sheet {
            return;
        }
        if self.question.is_some() {
            return view.button(ui, SheetCommand::AllQuestions, true);
        }
        if is_practice {
            view.main_button(ui, SheetCommand::MarkAnswers, true);
            widgets::menu(ui, text!("practice-answers"), |ui| {
                view.menu_item(ui, SheetCommand::LoadAnswers, true);
                view.menu_item(ui, SheetCommand::EarlierAnswers, true);
                view.menu_item(ui, AppCommand::Save, true);
            });
            cases::button(ui, view, &Function::TESTED);
        } else {
            view.main_button(ui, AppCommand::Save, true);
            view.button(ui, SheetCommand::LoadAnswers, true);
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
        let opened = if view.lab.preferences.practice {
            self.practice.form(ui, view)
        } else {
            form::key(ui, view, sheet.as_deref())
        };
        self.question = opened.map(QuestionPage::new);
    }
}

/// The sheet in sight, under a name that tells its u0: the key, or in practice the user's own answers.
pub fn export(view: &View<'_>) -> Export {
    let seed = view.lab.seed();
    if !view.lab.preferences.practice {
        return Export {
            name: Some(text!("file-name-sheet", u0 = seed)),
            ..Export::keys(view.lab.paper(), vec![seed.into()])
        };
    }
    let answers = view.lab.answers().current().clone();
    let export = Export::new(FileTopic::Answers, &[FileKind::Text], move |_, out, _| {
        writeln!(out, "u0 = {seed}")?;
        let mut lines = Part::all().flat_map(|part| answers.text(part).lines().map(move |line| (part, line)));
        lines.try_for_each(|(part, line)| writeln!(out, "{part}\t{line}"))
    });
    Export { name: Some(text!("file-name-answers", u0 = seed)), ..export }
}
