//! The page's menus: the students, what is printed for them, a list of u0, and the paper.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use crate::class::{Class, Grades};
use crate::exam::Paper;
use crate::exam::export::{Format, Handout};
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::notation::{excerpt, parse_seed_list};
use crate::window::loading::Wanted;
use crate::window::locale::{say, spoken};
use crate::window::preferences::FileTopic;
use crate::window::state::Change;
use crate::window::store::Roll;
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::{Action, Export, View, Writer};
use crate::window::widgets::{self, Described};

pub const fn open() -> Action {
    Action::ChooseFile(Wanted::Class)
}

/// Returns the row of a student who is being added.
pub fn show(ui: &mut Ui, view: &View<'_>, grades: Option<&Arc<Grades>>) -> Option<usize> {
    let roll = view.lab.classes().current();
    let mut added = None;
    widgets::menu(ui, text!("class-students"), |ui| {
        if item(ui, text!("class-open")) {
            view.ask(open());
        }
        if item(ui, text!("class-add")) {
            view.ask(Change::AddStudent(say(text!("class-new-student", number = roll.size() + 1))));
            added = Some(roll.size());
        }
        if roll.size() > 0 && item(ui, text!("class-new")) {
            view.ask(Change::OpenClass(Arc::new(Roll::new(Class::under(view.lab.paper())))));
        }
        if view.lab.classes().earlier().next().is_some() {
            widgets::section(ui, text!("class-earlier"));
            earlier(ui, view);
        }
    });
    ui.add_enabled_ui(roll.size() > 0, |ui| {
        widgets::menu(ui, text!("class-save"), |ui| {
            exports(ui, view, roll, grades.filter(|_| roll.class.has_answers()))
        });
    });
    added
}

/// Returns whether it was chosen, which closes its menu.
fn item(ui: &mut Ui, name: Text) -> bool {
    let is_chosen = ui.button(name).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}

fn exports(ui: &mut Ui, view: &View<'_>, roll: &Arc<Roll>, grades: Option<&Arc<Grades>>) {
    let items = [
        (text!("class-save-table"), Some(table(view))),
        (text!("class-save-forms"), Some(handout(roll, Handout::Forms, FileTopic::Forms))),
        (text!("class-save-keys"), Some(handout(roll, Handout::Keys, FileTopic::Keys))),
        (text!("class-save-overview"), Some(handout(roll, Handout::Overview, FileTopic::Overview))),
        (text!("class-save-grades"), grades.map(report)),
        (text!("class-save-feedback"), grades.map(feedback)),
    ];
    for (name, export) in items {
        let is_chosen = ui.add_enabled_ui(export.is_some(), |ui| item(ui, name)).inner;
        if let Some(export) = export.filter(|_| is_chosen) {
            view.ask(export);
        }
    }
}

pub fn table(view: &View<'_>) -> Export {
    let roll = Arc::clone(view.lab.classes().current());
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
    Export { topic: FileTopic::Feedback, kinds: vec![FileKind::Html], writer, name: None, document: None }
}

fn earlier(ui: &mut Ui, view: &View<'_>) {
    ScrollArea::vertical().max_height(size::LARGE_PICTURE).show(ui, |ui| {
        for kept in view.lab.classes().earlier() {
            let scripts = &kept.work.joined.scripts;
            let name = text!(
                "class-earlier-item",
                when = widgets::when(kept.slot.stamp.time()),
                first = excerpt(&scripts[0].student.name),
                count = scripts.len(),
                answers = scripts.iter().map(|script| script.student.answers.answered()).sum::<usize>(),
            );
            if item(ui, name) {
                view.ask(Change::OpenClass(Arc::clone(&kept.work)));
            }
        }
    });
}

/// Keys for a list of u0, with no names.
#[derive(Default)]
pub struct SeedList {
    typed: String,
}

impl SeedList {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        widgets::menu(ui, text!("export-list"), |ui| {
            let field =
                widgets::text_field(&mut self.typed).hint_text("75, 2027, 100..130").desired_width(f32::INFINITY);
            ui.add(field).named(text!("export-field"));
            match parse_seed_list(&self.typed) {
                Ok(ranges) if ranges.is_empty() => {
                    ui.weak(text!("export-field-help"));
                }
                Ok(ranges) => {
                    let sheets: u64 = ranges.iter().map(|range| range.count()).sum();
                    if widgets::main_button(ui, Icon::Save, text!("export-go", count = sheets)).clicked() {
                        view.ask(Export {
                            name: Some(text!("file-name-key")),
                            ..Export::keys(view.lab.paper(), ranges)
                        });
                        ui.close();
                    }
                    ui.weak(text!("export-workbook"));
                }
                Err(why) => widgets::note(
                    ui,
                    Icon::TriangleAlert,
                    Palette::of(ui).trouble,
                    text!("export-nothing", cause = &why),
                ),
            }
        });
    }
}

pub fn paper_menu(ui: &mut Ui, view: &View<'_>) {
    let menu = widgets::menu(ui, text!("paper-menu"), |ui| {
        if item(ui, text!("paper-save")) {
            view.ask(paper_file(view.lab.paper()));
        }
        if item(ui, text!("paper-open")) {
            view.ask(Action::ChooseFile(Wanted::Paper));
        }
    });
    menu.on_hover_text(text!("paper-meaning"));
}

fn paper_file(paper: &Paper) -> Export {
    let paper = paper.clone();
    let language = spoken();
    Export::new(FileTopic::Paper, &Paper::KINDS, move |_, out, _| out.write_all(paper.file(language).as_bytes()))
}
