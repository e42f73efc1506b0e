//! Opening a class, adding to it, going back to an earlier one, and saving what is printed for it.

use std::sync::Arc;

use eframe::egui::{Popup, Response, ScrollArea, Ui};

use crate::class::{Class, Grades};
use crate::exam::export::{Format, Handout};
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::notation::excerpt;
use crate::window::loading::Wanted;
use crate::window::preferences::FileTopic;
use crate::window::speech::{say, spoken};
use crate::window::state::Change;
use crate::window::store::Roll;
use crate::window::theme::{Icon, size};
use crate::window::view::{Action, Export, View, Writer};
use crate::window::widgets;

pub const fn open() -> Action {
    Action::ChooseFile(Wanted::Class)
}

/// Returns the row of a student who is being added.
pub fn show(ui: &mut Ui, view: &View<'_>, grades: Option<&Arc<Grades>>) -> Option<usize> {
    let roll = view.lab.classes().current();
    let has_students = roll.size() > 0;
    if has_students && button(ui, Icon::FolderOpen, text!("class-open")).clicked() {
        view.ask(open());
    }
    let is_adding = button(ui, Icon::UserPlus, text!("class-add")).clicked();
    if is_adding {
        view.ask(Change::AddStudent(say(text!("class-new-student", number = roll.size() + 1))));
    }
    if has_students {
        let grades = grades.filter(|_| roll.class.has_answers());
        Popup::menu(&button(ui, Icon::Download, text!("class-save"))).show(|ui| exports(ui, view, roll, grades));
        if button(ui, Icon::FilePlus, text!("class-new")).clicked() {
            view.ask(Change::OpenClass(Arc::new(Roll::new(Class::under(view.lab.paper())))));
        }
    }
    if view.lab.classes().earlier().next().is_some() {
        let name = text!("class-earlier");
        let button = widgets::tool(ui, Icon::History, name);
        Popup::menu(&button).show(|ui| earlier(ui, view));
    }
    is_adding.then_some(roll.size())
}

/// With its name in a wide window, and as an icon elsewhere.
fn button(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    if ui.content_rect().width() >= size::WIDE_WINDOW {
        widgets::button(ui, icon, name)
    } else {
        widgets::tool(ui, icon, name)
    }
}

fn exports(ui: &mut Ui, view: &View<'_>, roll: &Arc<Roll>, grades: Option<&Arc<Grades>>) {
    let items = [
        (text!("class-save-table"), Some(table(roll))),
        (text!("class-save-forms"), Some(handout(roll, Handout::Forms, FileTopic::Forms))),
        (text!("class-save-keys"), Some(handout(roll, Handout::Keys, FileTopic::Keys))),
        (text!("class-save-overview"), Some(handout(roll, Handout::Overview, FileTopic::Overview))),
        (text!("class-save-grades"), grades.map(report)),
        (text!("class-save-feedback"), grades.map(feedback)),
    ];
    for (name, export) in items {
        let item = ui.add_enabled(export.is_some(), |ui: &mut Ui| ui.button(name));
        if let Some(export) = export.filter(|_| item.clicked()) {
            view.ask(export);
            ui.close();
        }
    }
}

fn table(roll: &Arc<Roll>) -> Export {
    let roll = Arc::clone(roll);
    let language = spoken();
    Export::new(FileTopic::Table, &Class::TABLE_KINDS, move |kind, out, _| roll.class.write_table(kind, language, out))
}

fn handout(roll: &Arc<Roll>, handout: Handout, topic: FileTopic) -> Export {
    let roll = Arc::clone(roll);
    let language = spoken();
    Export::new(topic, &[FileKind::Html, FileKind::Latex], move |kind, out, tools| {
        let format = if kind == FileKind::Latex { Format::Latex } else { Format::Html };
        roll.class.print(handout, format, language, tools.solver, tools.progress, out)
    })
}

fn report(grades: &Arc<Grades>) -> Export {
    let grades = Arc::clone(grades);
    let language = spoken();
    Export::new(FileTopic::Grades, &Grades::KINDS, move |kind, out, _| grades.write(kind, language, out))
}

fn feedback(grades: &Arc<Grades>) -> Export {
    let grades = Arc::clone(grades);
    let language = spoken();
    let writer =
        Writer::Folder(Arc::new(move |folder, may_replace| grades.save_feedback(folder, language, may_replace)));
    Export { topic: FileTopic::Feedback, kinds: vec![FileKind::Html], writer }
}

fn earlier(ui: &mut Ui, view: &View<'_>) {
    ScrollArea::vertical().max_height(size::LARGE_PICTURE).show(ui, |ui| {
        for kept in view.lab.classes().earlier() {
            let scripts = &kept.roll.joined.scripts;
            let name = text!(
                "class-earlier-item",
                when = widgets::when(kept.slot.stamp.time()),
                first = excerpt(&scripts[0].student.name),
                count = scripts.len(),
                answers = scripts.iter().map(|script| script.student.answers.answered()).sum::<usize>(),
            );
            if ui.button(name).clicked() {
                view.ask(Change::OpenClass(Arc::clone(&kept.roll)));
                ui.close();
            }
        }
    });
}
