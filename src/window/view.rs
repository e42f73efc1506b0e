//! What a view is drawn with: the state to read, and a place to leave what the user asks for.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Button, Frame, Label, Panel, ProgressBar, Response, RichText, Ui, vec2};

use crate::exam::Paper;
use crate::exam::export::Format;
use crate::files::FileKind;
use crate::game::{Board, Position};
use crate::language::{Text, text};
use crate::notation::{Origin, SeedRange};
use crate::window::command::{Command, Description, key_name};
use crate::window::document::Document;
use crate::window::job::{Jobs, Monitor, Status, Tools};
use crate::window::loading::{Loaded, Wanted};
use crate::window::locale::spoken;
use crate::window::navigation::{Page, Tab};
use crate::window::preferences::FileTopic;
use crate::window::state::{Change, Lab, Veil};
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::widgets::{self, Described, PlayerNames, PositionField, Typed};

pub struct View<'a> {
    pub lab: &'a Lab,
    pub veil: &'a Veil,
    pub jobs: &'a Jobs,
    pub page: Page,
    /// Then there is no bar and no inspector, and a page shows one caption over its picture.
    pub is_presenting: bool,
    actions: RefCell<Vec<Action>>,
}

/// What a view can ask for. It is done once the frame has been drawn.
pub enum Action {
    Run(Command),
    Change(Change),

    /// Makes a position the current one, and shows it on a page.
    Open(Origin, Page),
    /// Puts something on the clipboard, and says so.
    Copy(String, Text),
    Complain(Text),
    /// Takes the status line's message away.
    Dismiss,
    /// Shows the current position beside an image of it, to play on either.
    PlayOnImage,
    ChooseFile(Wanted),
    Export(Export),
    /// Something has been read, from a file or else from the clipboard.
    Receive(Loaded, Option<PathBuf>),
    Saved(Export, PathBuf),
}

type FileWriter = dyn Fn(FileKind, &mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync;
/// It is given the folder, and what tells whether a file there may be replaced.
type FolderWriter = dyn Fn(&Path, &dyn Fn(&Path) -> Result<(), Text>) -> Result<(), Text> + Send + Sync;

#[derive(Clone)]
pub enum Writer {
    File(Arc<FileWriter>),
    Folder(Arc<FolderWriter>),
}

/// Something to save.
#[derive(Clone)]
pub struct Export {
    pub topic: FileTopic,
    /// The formats on offer. The file's name chooses among them, and the first is for a name that promises none.
    pub kinds: Vec<FileKind>,
    pub writer: Writer,
    /// The name to suggest, without its extension, in place of the last one used.
    pub name: Option<Text>,
    /// The game that it holds, which then belongs to that file.
    pub document: Option<Document>,
}

impl Export {
    /// The answers for each of `seeds`, ready to print unless the file's name asks for another format.
    pub fn keys(paper: &Paper, seeds: Vec<SeedRange>) -> Self {
        let paper = paper.clone();
        let language = spoken();
        let others = Format::ALL.into_iter().filter(|&format| format != Format::Html);
        let kinds: Vec<FileKind> = [Format::Html].into_iter().chain(others).map(FileKind::from).collect();
        Self::new(FileTopic::Key, &kinds, move |kind, out, tools| {
            let format = Format::ALL.into_iter().find(|&format| FileKind::from(format) == kind).unwrap_or(Format::Html);
            format.write_key(&paper, &seeds, language, tools.solver, tools.progress, out)
        })
    }

    pub fn new(
        topic: FileTopic,
        kinds: &[FileKind],
        write: impl Fn(FileKind, &mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { topic, kinds: kinds.to_vec(), writer: Writer::File(Arc::new(write)), name: None, document: None }
    }

    pub const fn is_folder(&self) -> bool {
        matches!(self.writer, Writer::Folder(_))
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<Export> for Action {
    fn from(export: Export) -> Self {
        Self::Export(export)
    }
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Run(command.into())
    }
}

impl<'a> View<'a> {
    pub fn new(lab: &'a Lab, jobs: &'a Jobs, is_presenting: bool) -> Self {
        Self { lab, veil: lab.veil(), jobs, page: lab.page(), is_presenting, actions: RefCell::default() }
    }

    pub fn ask(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    /// All that has been asked for, in order.
    pub fn into_actions(self) -> Vec<Action> {
        self.actions.into_inner()
    }

    pub fn names(&self) -> PlayerNames {
        PlayerNames { engine: self.lab.referee().engine() }
    }

    /// The row that chooses among the tab's pages, with the page's own controls after them.
    pub fn page_bar(&self, ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
        if self.is_presenting {
            return;
        }
        let pages: Vec<(Page, Text)> = self.page.tab().pages().iter().map(|&page| (page, page.title())).collect();
        widgets::bar(ui, Panel::top("pages"), |ui| {
            ui.horizontal(|ui| {
                if let Some(page) = widgets::segmented(ui, self.page, &pages) {
                    self.ask(Change::Visit(page));
                }
                ui.add_space(space::GAP);
                controls(ui);
            });
        });
    }

    /// The panel on the right.
    pub fn inspector(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        if self.is_presenting {
            return;
        }
        let width = size::INSPECTOR.clamp(0.27 * ui.max_rect().width()).round();
        let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(vec2(space::PAD, space::GAP));
        Panel::right("inspector")
            .exact_size(width)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| ui.push_id(self.page, contents));
    }

    /// It is there even while it cannot be used, so that nothing else takes its place under the pointer.
    pub fn button(&self, ui: &mut Ui, command: impl Into<Command>, is_enabled: bool) {
        self.command_button(ui, command.into(), is_enabled, widgets::button);
    }

    pub fn main_button(&self, ui: &mut Ui, command: impl Into<Command>, is_enabled: bool) {
        self.command_button(ui, command.into(), is_enabled, widgets::main_button);
    }

    pub fn icon_button(&self, ui: &mut Ui, command: impl Into<Command>, is_enabled: bool) {
        self.command_button(ui, command.into(), is_enabled, widgets::icon_button);
    }

    fn command_button(
        &self,
        ui: &mut Ui,
        command: Command,
        is_enabled: bool,
        button: fn(&mut Ui, Icon, Text) -> Response,
    ) {
        let Description { icon, name, .. } = command.description();
        self.offer(ui.add_enabled(is_enabled, |ui: &mut Ui| button(ui, icon, name)), command);
    }

    pub fn menu_item(&self, ui: &mut Ui, command: impl Into<Command>, is_enabled: bool) {
        let command = command.into();
        let Description { icon, name, help, .. } = command.description();
        let item =
            Button::new((widgets::icon(icon), name.clone())).shortcut_text(key_name(ui, command).unwrap_or_default());
        if ui.add_enabled(is_enabled, item).named(name).on_hover_text(help).clicked() {
            self.ask(command);
            // A menu closes by itself after a click, but not after Enter.
            ui.close();
        }
    }

    /// Makes `control` run `command`, and tell its name, key and help when it is pointed at.
    pub fn offer(&self, control: Response, command: impl Into<Command>) {
        let command = command.into();
        let tooltip = |ui: &mut Ui| {
            let Description { name, help, .. } = command.description();
            ui.horizontal(|ui| {
                ui.label(widgets::strong(name));
                ui.weak(key_name(ui, command).unwrap_or_default());
            });
            ui.label(help);
        };
        if control.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.ask(command);
        }
    }

    /// s of `board`. A click copies it.
    pub fn code_row(&self, ui: &mut Ui, board: Board) {
        self.copiable_code(ui, 's', text!("code-s-meaning"), board);
    }

    /// The same for h, given the normal form.
    pub fn normal_code_row(&self, ui: &mut Ui, normal_form: Board) {
        self.copiable_code(ui, 'h', text!("code-h-meaning"), normal_form);
    }

    fn copiable_code(&self, ui: &mut Ui, symbol: char, meaning: Text, board: Board) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = space::HAIR;
            ui.label(widgets::mono(symbol)).on_hover_text(meaning.clone());
            let Some(code) = self.veil.code(board) else {
                ui.label(widgets::faint(text!("hidden-in-practice")));
                return;
            };
            let button = ui.add(Button::new(widgets::small_mono(code)).frame_when_inactive(false));
            let button = button.named(text!("code-copy", symbol = symbol, code = code));
            if button.on_hover_text(text!("click-to-copy", meaning = meaning)).clicked() {
                self.ask(Action::Copy(code.to_string(), text!("copied-code", symbol = symbol)));
            }
        });
    }

    /// Links that make `origin` the current position in another tab.
    pub fn open_links(&self, ui: &mut Ui, origin: Origin) {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = size::LINE;
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                ui.label(widgets::faint(text!("open-in")));
                for tab in [Tab::Board, Tab::Symmetry, Tab::Search] {
                    let name = text!("open-in-tab", position = origin, tab = tab.title());
                    if ui.link(RichText::from(tab.title()).small()).described(name).clicked() {
                        self.ask(Action::Open(origin, tab.first_page()));
                    }
                }
            });
        });
    }

    /// Returns a position that has been typed in `field`, and is possible under the current u0.
    pub fn position_field(
        &self,
        ui: &mut Ui,
        field: &mut PositionField,
        name: Text,
        shown: Position,
    ) -> Option<Origin> {
        let read = |typed: &str| {
            let origin: Origin = typed.parse().map_err(|why| text!("not-a-position", cause = &why))?;
            match origin.position(self.lab.seed()) {
                Ok(_) => Ok(origin),
                Err(why) => Err(text!("position-impossible", position = origin, cause = &why)),
            }
        };
        self.typed(field.show(ui, name, shown, read))
    }

    /// What has been read in a field. A refusal goes to the status line.
    pub fn typed<T>(&self, typed: Option<Typed<T>>) -> Option<T> {
        match typed? {
            Typed::Read(read) => return Some(read),
            Typed::Refused(why) => self.ask(Action::Complain(why)),
            Typed::Withdrawn => self.ask(Action::Dismiss),
        }
        None
    }
}

/// The one way to show a job: its progress and Cancel while it runs, and why it has stopped if it gives no result.
pub fn job(ui: &mut Ui, monitor: &Monitor) {
    if !monitor.is_worth_showing() {
        return;
    }
    let title = monitor.title.clone().unwrap_or_default();
    let ending = match monitor.status() {
        Status::Running | Status::Done => None,
        Status::Cancelled => Some(text!("job-cancelled")),
        Status::Failed(cause) => Some(text!("job-failed", cause = cause)),
    };
    ui.horizontal(|ui| {
        if let Some(ending) = ending {
            if ui.small_button(text!("try-again")).clicked() {
                monitor.retry();
                ui.request_repaint();
            }
            ui.add(Label::new(widgets::faint(ending)).truncate());
            return;
        }
        if ui.small_button(text!("cancel")).clicked() {
            monitor.progress.cancel();
        }
        if let Some(fraction) = monitor.progress.fraction() {
            let bar = ProgressBar::new(fraction).desired_width(size::THUMBNAIL).desired_height(space::GAP);
            ui.add(bar.fill(Palette::of(ui).accent)).named(title.clone());
        }
        if let nodes @ 1.. = monitor.progress.searched() {
            ui.label(widgets::faint(text!("node-count", count = nodes)));
        }
        ui.label(widgets::faint(title));
    });
}
