//! The whole window. Each frame takes the input, brings the state up to date, draws the views, and then does what
//! they have asked for.

mod commands;
mod files;
mod watch;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    self, Align2, Area, Context, Event, Id, Key, Modifiers, ScrollArea, Ui, UiBuilder, Vec2, ViewportCommand, vec2,
};

use self::watch::Watch;
use crate::game::{Game, Player, Position};
use crate::language::{Language, Text, text};
use crate::window::Launch;
use crate::window::bars::{TopBar, status};
use crate::window::board::BoardTab;
use crate::window::class::ClassPage;
use crate::window::command::{self, AppCommand, Input};
use crate::window::dialogs::Dialog;
use crate::window::job::{Jobs, Waker};
use crate::window::loading;
use crate::window::locale::{self, say};
use crate::window::navigation::{Page, Tab};
use crate::window::search::SearchTab;
use crate::window::sheet::SheetTab;
use crate::window::state::{Change, Lab};
use crate::window::store::Store;
use crate::window::symmetry::SymmetryTab;
use crate::window::theme::{self, Icon, Palette, size, space, stroke};
use crate::window::view::{Action, View};
use crate::window::widgets;
use crate::window::zoom::Fit;

/// How often a frame is drawn while a job runs or the engine thinks.
const TICK: Duration = Duration::from_millis(100);

/// The whole window.
pub struct App {
    context: egui::Context,
    lab: Lab,
    jobs: Jobs,
    is_presenting: bool,
    fit: Fit,
    system_language: Language,
    system_chooser: rfd::FileDialog,
    /// As last given to the window.
    title: String,
    /// The first is in sight, and the others wait for it to finish its work.
    dialogs: VecDeque<Dialog>,
    top_bar: TopBar,
    tabs: Tabs,
    /// The file of answers and the program's output that were loaded last.
    watches: Vec<Watch>,
}

#[derive(Default)]
struct Tabs {
    board: BoardTab,
    symmetry: SymmetryTab,
    search: SearchTab,
    sheet: SheetTab,
    class: ClassPage,
}

impl App {
    pub(crate) const NAME: &str = "Quarto Lab";

    /// A window in the state that `store` kept, changed as `launch` asks.
    #[must_use]
    pub fn new(context: &egui::Context, store: Store, launch: Launch) -> Self {
        theme::install(context);
        let window = context.clone();
        let wake: Waker = Arc::new(move || window.request_repaint());
        store.wake_on_trouble(Arc::clone(&wake));
        let mut lab = Lab::new(store);
        start(&mut lab, launch);
        Self {
            context: context.clone(),
            jobs: Jobs::new(wake),
            is_presenting: false,
            fit: Fit::of(Vec2::from(lab.preferences.window_size)),
            system_language: locale::system_language(),
            system_chooser: rfd::FileDialog::new(),
            title: Self::NAME.to_owned(),
            dialogs: VecDeque::new(),
            top_bar: TopBar::default(),
            tabs: Tabs::default(),
            watches: Vec::new(),
            lab,
        }
    }

    /// The side that is called the engine.
    #[must_use]
    pub fn engine(&self) -> Option<Player> {
        self.lab.referee().engine()
    }

    /// The user's game, which waits out of sight during a puzzle.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.lab.document().game
    }

    /// The position in sight.
    #[must_use]
    pub fn position(&self) -> Position {
        self.lab.position()
    }

    /// The window's title, which names the game's file.
    #[must_use]
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether nothing is being computed or written in the background.
    #[must_use]
    pub fn is_idle(&self) -> bool {
        self.jobs.is_idle() && !self.is_writing()
    }

    /// Whether a change is still on its way to the disk.
    #[must_use]
    pub fn is_writing(&self) -> bool {
        !self.lab.store().is_idle()
    }

    pub(crate) fn set_system_chooser(&mut self, chooser: rfd::FileDialog) {
        self.system_chooser = chooser;
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.set_theme(self.lab.preferences.look);
        locale::speak(self.lab.preferences.language.unwrap_or(self.system_language));
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.lab.refresh();
        }
        self.reload_changed_files();
        self.lab.update(&self.jobs, ui.input(|input| input.time));
        let inputs = self.take_input(ui);
        let actions = scrolling_if_cramped(ui, |ui| self.draw(ui));
        if !inputs.is_empty() || !actions.is_empty() {
            ui.request_repaint();
        }
        self.perform_all(actions);
        inputs.into_iter().for_each(|input| self.obey(input));
        let dropped = ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        self.open_dropped(dropped);
        if !self.jobs.is_idle() || self.lab.referee().is_engine_thinking() {
            ui.request_repaint_after(TICK);
        }
        self.lab.keep();
        self.name_window(ui);
    }

    /// It is taken before drawing, so that no control acts on it too.
    fn take_input(&mut self, ui: &Ui) -> Vec<Input> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return Vec::new();
        }
        if self.is_presenting && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            self.is_presenting = false;
        }
        let page = self.lab.page();
        let is_a_sheet =
            |text: &str| page == Page::Sheet && text.trim().contains('\n') && loading::position(text).is_err();
        command::take_input(ui, page, is_a_sheet)
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let view = View::new(&self.lab, &self.jobs, self.is_presenting);
        if self.is_presenting {
            leave_button(ui, &view);
        } else {
            self.top_bar.show(ui, &view);
            status::show(ui, &view);
        }
        if view.page.tab() == Tab::Sheet {
            self.tabs.sheet.paper.show(ui, &view);
        }
        match view.page.tab() {
            _ if self.top_bar.has_bad_seed() => self.top_bar.show_bad_seed(ui, &view),
            Tab::Board => self.tabs.board.show(ui, &view),
            Tab::Symmetry => self.tabs.symmetry.show(ui, &view),
            Tab::Search => self.tabs.search.show(ui, &view),
            Tab::Sheet if view.page == Page::Class => self.tabs.class.show(ui, &view),
            Tab::Sheet => self.tabs.sheet.show(ui, &view),
        }
        if self.dialogs.pop_front_if(|dialog| dialog.show(ui, &view)).is_some() {
            ui.request_repaint();
        }
        view.into_actions()
    }

    fn obey(&mut self, input: Input) {
        match input {
            Input::Command(command) => self.run(command),
            Input::Paste(text) => self.paste(&text),
            Input::Digit(digit) => self.in_view(|tabs, view| tabs.board.type_digit(digit, view)),
        }
    }

    /// Runs `work` with a view of the state, and does what it has asked for.
    fn in_view(&mut self, work: impl FnOnce(&mut Tabs, &View<'_>)) {
        let view = View::new(&self.lab, &self.jobs, self.is_presenting);
        work(&mut self.tabs, &view);
        self.perform_all(view.into_actions());
    }

    fn perform_all(&mut self, actions: Vec<Action>) {
        for action in actions {
            match action {
                Action::Run(command) => self.run(command),
                Action::Change(change) => self.change(change),
                Action::Open(origin, page) => {
                    self.change(Change::SetUp(origin));
                    self.go_to(page);
                }
                Action::Copy(text, news) => self.copy(text, news),
                Action::Complain(trouble) => self.lab.complain(trouble),
                Action::PlayOnImage => {
                    self.tabs.symmetry.play_on_image();
                    self.go_to(Page::Explore);
                }
                Action::Dismiss => self.lab.notice = None,
                Action::ChooseFile(wanted) => self.show_dialog(self.open_dialog(wanted)),
                Action::Export(export) => self.show_dialog(self.save_dialog(export)),
                Action::Receive(loaded, file) => self.receive(loaded, file),
                Action::Saved(export, file) => self.note_saved(export, file),
            }
        }
    }

    fn change(&mut self, change: Change) {
        self.lab.apply(change);
    }

    fn go_to(&mut self, page: Page) {
        self.change(Change::Visit(page));
    }

    fn copy(&mut self, text: String, news: Text) {
        self.context.copy_text(text);
        self.lab.tell(news);
    }

    /// It takes the place of any other, but for one that is still reading or writing a file.
    fn show_dialog(&mut self, dialog: impl Into<Dialog>) {
        self.dialogs.retain(Dialog::is_working);
        self.dialogs.push_back(dialog.into());
    }

    /// Scales everything to the size that the desktop has given the window, and remembers that size.
    fn fit_window(&mut self, context: &Context) {
        let size = (context.viewport_rect().size() * context.zoom_factor()).round();
        self.lab.preferences.window_size = size.into();
        self.fit = Fit::of(size);
        context.set_zoom_factor(if self.is_presenting {
            self.fit.presenting
        } else {
            self.fit.scale(self.lab.preferences.zoom)
        });
    }

    fn name_window(&mut self, context: &Context) {
        let file = self.lab.document().file.as_ref().and_then(|path| path.file_name());
        let title = match file {
            Some(name) => say(text!("window-title", file = &*name.to_string_lossy(), product = Self::NAME)),
            None => Self::NAME.to_owned(),
        };
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        self.fit_window(ui);
    }
}

/// There is one layout. Where it does not fit, as at a high zoom, the window scrolls over it.
fn scrolling_if_cramped<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_size();
    let size = room.max(size::LEAST_LAYOUT);
    ui.spacing_mut().scroll.floating_allocated_width = 0.0;
    let area = ScrollArea::new([size.x > room.x + 1.0, size.y > room.y + 1.0]).id_salt("window").auto_shrink(false);
    let whole = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(size);
        // At a fractional scale, a pixel can fall between two panels.
        ui.painter().rect_filled(rect.expand(stroke::THIN), 0, Palette::of(ui).border);
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).style(ui.global_style())))
    };
    area.show(ui, whole).inner
}

fn leave_button(ui: &Ui, view: &View<'_>) {
    Area::new(Id::unique("leave")).anchor(Align2::RIGHT_TOP, vec2(-space::TIGHT, space::TIGHT)).show(ui, |ui| {
        view.offer(widgets::icon_button(ui, Icon::X, text!("present-leave")), AppCommand::Present);
    });
}

fn start(lab: &mut Lab, Launch { seed, origin, tab, language, paper }: Launch) {
    lab.preferences.language = language.or(lab.preferences.language);
    let changes = [seed.map(Change::Seed), paper.map(Change::Paper), origin.map(Change::SetUp)];
    changes.into_iter().flatten().for_each(|change| lab.apply(change));
    if let Some(tab) = tab.filter(|&tab| tab != lab.page().tab()) {
        lab.apply(Change::Visit(lab.page_of(tab)));
    }
}
