//! Opening and saving files. The path can always be typed, since the system's chooser may be missing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Align, Layout, Ui};

use super::purpose::{self, Purpose};
use super::task::FileTask;
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::window::job::{Job, Status, Tools};
use crate::window::loading::{Loaded, Wanted};
use crate::window::preferences::Preferences;
use crate::window::theme::{Icon, Palette, space};
use crate::window::view::{self, Action, Export, View};
use crate::window::widgets::{self, Described};

enum Step {
    /// The field is to get the focus.
    Starting,
    Typing,
    Browsing(Sought),
    /// The chooser was cancelled, or is missing: it does not tell which.
    Unchosen,
    AskingToReplace(PathBuf),
    /// The dialog shows only if this fails or takes long.
    Working(PathBuf),
}

/// Not every system has a chooser that takes both.
#[derive(Clone, Copy)]
enum Sought {
    File,
    Folder,
}

pub struct FileDialog {
    purpose: Purpose,
    step: Step,
    typed: String,
    /// The other files that were dropped with the one that is being opened.
    companions: Vec<PathBuf>,
    /// Where a bare name is.
    folder: PathBuf,
    trouble: Option<Text>,
    /// It knows its parent window.
    system_chooser: rfd::FileDialog,
    browsing: Job<(), Option<PathBuf>>,
    work: Job<PathBuf, Result<Option<Loaded>, Text>>,
}

impl FileDialog {
    pub fn open(wanted: Wanted, preferences: &Preferences, system_chooser: rfd::FileDialog) -> Self {
        Self::new(Purpose::Open(wanted), system_chooser).suggesting(&purpose::to_open(wanted.topic(), preferences))
    }

    pub fn save(export: Export, preferences: &Preferences, system_chooser: rfd::FileDialog) -> Self {
        let path = purpose::to_save(&export, preferences);
        let path = if export.is_folder() && !path.is_dir() { path.with_extension("") } else { path };
        Self::new(Purpose::Save(export), system_chooser).suggesting(&path)
    }

    pub fn suggesting(self, path: &Path) -> Self {
        Self { typed: path.display().to_string(), folder: purpose::split(path).0.to_owned(), ..self }
    }

    /// The same dialog, going ahead with `path` at once.
    pub fn confirmed(self, path: &Path) -> Self {
        Self { step: Step::Working(path.to_owned()), ..self.suggesting(path) }
    }

    /// The same dialog, opening `companions` too.
    pub fn along_with(self, companions: &[PathBuf]) -> Self {
        Self { companions: companions.to_vec(), ..self }
    }

    /// The same dialog, saying first what replacing `path` would lose.
    pub fn warning(self, path: &Path, loss: Text) -> Self {
        Self { step: Step::AskingToReplace(path.to_owned()), trouble: Some(loss), ..self.suggesting(path) }
    }

    fn new(purpose: Purpose, system_chooser: rfd::FileDialog) -> Self {
        Self {
            purpose,
            step: Step::Starting,
            typed: String::new(),
            companions: Vec::new(),
            folder: PathBuf::new(),
            trouble: None,
            system_chooser,
            browsing: Job::default(),
            work: Job::default(),
        }
    }

    pub const fn is_working(&self) -> bool {
        matches!(self.step, Step::Working(_))
    }

    /// Returns whether it is to close.
    pub fn show(&mut self, ui: &Ui, view: &View<'_>) -> bool {
        if let Step::Browsing(sought) = self.step {
            self.browse(sought, view);
        }
        if let Step::Working(path) = &self.step {
            if let Some(done) = self.work(path.clone(), view) {
                view.ask(done);
                return true;
            }
            let is_quick = self.work.monitor().is_some_and(|monitor| !monitor.is_worth_showing());
            if is_quick && !ui.memory(|memory| memory.top_modal_layer().is_some()) {
                return false;
            }
        }
        widgets::dialog(ui, self.purpose.title(), |ui, _| self.contents(ui))
    }

    fn fail(&mut self, trouble: Text) {
        self.trouble = Some(trouble);
        self.step = Step::Starting;
    }

    fn browse(&mut self, sought: Sought, view: &View<'_>) {
        let start = purpose::typed(&self.typed, &self.folder).unwrap_or_else(|_| self.folder.clone());
        let chooser = self.purpose.set_up(self.system_chooser.clone(), &start);
        let is_saving = matches!(self.purpose, Purpose::Save(_));
        let choose = move |(), _: Tools<'_>| match sought {
            Sought::File if is_saving => Ok(chooser.save_file()),
            Sought::File => Ok(chooser.pick_file()),
            Sought::Folder => Ok(chooser.pick_folder()),
        };
        match self.browsing.quick(view.jobs, (), choose).as_deref() {
            None if matches!(self.browsing.status(), Some(Status::Running | Status::Done)) => return,
            Some(Some(path)) => self.take_chosen(path),
            _ => self.step = Step::Unchosen,
        }
        self.browsing.clear();
    }

    /// The chooser has asked before replacing a file, but not one whose name we complete.
    fn take_chosen(&mut self, chosen: &Path) {
        let path = self.purpose.completed(chosen);
        self.typed = path.display().to_string();
        self.step = if path != chosen && path.exists() { Step::AskingToReplace(path) } else { Step::Working(path) };
    }

    /// Returns what is left to do once the file has been read or written.
    fn work(&mut self, path: PathBuf, view: &View<'_>) -> Option<Action> {
        let task = FileTask {
            purpose: self.purpose.clone(),
            companions: std::mem::take(&mut self.companions),
            seed: view.lab.seed(),
            roll: Arc::clone(view.lab.classes().current()),
        };
        let perform = move |path: PathBuf, tools: Tools<'_>| task.perform(&path, tools);
        let result = self.work.long(view.jobs, text!("file-working"), path.clone(), perform);
        match self.work.status() {
            Some(Status::Cancelled) => self.step = Step::Starting,
            Some(Status::Failed(cause)) => self.fail(text!("job-failed", cause = cause)),
            _ => {}
        }
        if !self.is_working() {
            self.work.clear();
        }
        let result = Arc::unwrap_or_clone(result?);
        self.work.clear();
        match (result, &self.purpose) {
            (Ok(Some(loaded)), _) => Some(Action::Receive(loaded, Some(path))),
            (Ok(None), Purpose::Save(export)) => Some(Action::Saved(export.clone(), path)),
            (Ok(None), Purpose::Open(_)) => None,
            (Err(trouble), _) => {
                self.fail(trouble);
                None
            }
        }
    }

    fn contents(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let is_busy = matches!(self.step, Step::Browsing(_) | Step::Working(_));
        let was_entered = ui.add_enabled_ui(!is_busy, |ui| self.path_row(ui)).inner;
        match (&self.trouble, &self.step) {
            (Some(trouble), _) => widgets::note(ui, Icon::TriangleAlert, palette.trouble, trouble.clone()),
            (None, Step::AskingToReplace(_)) => widgets::note(ui, Icon::Info, palette.text, text!("file-exists")),
            (None, Step::Unchosen) => widgets::note(ui, Icon::Info, palette.faint, text!("file-none-chosen")),
            (None, _) => {}
        }
        self.purpose.show_format(ui);
        self.work.monitor().inspect(|monitor| view::job(ui, monitor));
        ui.add_space(space::TIGHT);
        let (icon, verb) = match (&self.purpose, &self.step) {
            (Purpose::Open(_), _) => (Icon::FolderOpen, text!("file-open")),
            (Purpose::Save(_), Step::AskingToReplace(_)) => (Icon::Save, text!("file-replace")),
            (Purpose::Save(_), _) => (Icon::Save, text!("file-save")),
        };
        if ui.add_enabled(!is_busy, |ui: &mut Ui| widgets::main_button(ui, icon, verb)).clicked() || was_entered {
            self.confirm();
        }
    }

    /// Returns whether Enter was pressed in the field.
    fn path_row(&mut self, ui: &mut Ui) -> bool {
        let row = |ui: &mut Ui| {
            let browse = |sought| (sought, text!("file-browse"));
            let buttons = match &self.purpose {
                Purpose::Open(Wanted::Class) => {
                    vec![(Sought::Folder, text!("file-browse-folder")), browse(Sought::File)]
                }
                Purpose::Save(export) if export.is_folder() => vec![browse(Sought::Folder)],
                _ => vec![browse(Sought::File)],
            };
            for (sought, name) in buttons {
                if ui.button(name).clicked() {
                    self.trouble = None;
                    self.step = Step::Browsing(sought);
                }
            }
            let field =
                ui.add(widgets::text_field(&mut self.typed).desired_width(f32::INFINITY)).named(text!("file-path"));
            let is_starting = matches!(self.step, Step::Starting) && ui.is_enabled() && !ui.is_sizing_pass();
            if is_starting {
                field.request_focus();
                self.step = Step::Typing;
            }
            if field.changed() {
                self.trouble = None;
                self.step = Step::Typing;
            }
            widgets::was_entered(&field)
        };
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
    }

    fn confirm(&mut self) {
        self.trouble = None;
        self.work.clear();
        if let Step::AskingToReplace(path) = &self.step {
            self.step = Step::Working(path.clone());
            return;
        }
        let path = match purpose::typed(&self.typed, &self.folder) {
            Ok(path) => self.purpose.completed(&path),
            Err(trouble) => return self.fail(trouble),
        };
        let would_replace = |export: &Export| path.is_file() && FileKind::for_name(&path, &export.kinds).is_ok();
        self.step = match &self.purpose {
            Purpose::Save(export) if would_replace(export) => Step::AskingToReplace(path),
            _ => Step::Working(path),
        };
    }
}
