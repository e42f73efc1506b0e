//! One frame.

use eframe::egui::{Context, Event, Ui, ViewportCommand};

use super::shell::App;
use crate::language::text;
use crate::window::bars::status;
use crate::window::command::{self, Input};
use crate::window::loading;
use crate::window::page::{Page, Tab};
use crate::window::speech::{self, say};
use crate::window::view::{Action, View};
use crate::window::zoom::Fit;

impl App {
    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.set_theme(self.lab.preferences.look);
        speech::speak(self.lab.preferences.language.unwrap_or(self.system_language));
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.lab.refresh();
        }
        self.reload_changed_files();
        let inputs = self.take_input(ui);
        let actions = self.draw(ui);
        if !inputs.is_empty() || !actions.is_empty() {
            ui.request_repaint();
        }
        self.perform_all(actions);
        inputs.into_iter().for_each(|input| self.obey(input));
        let dropped = ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        self.open_dropped(dropped);
        self.lab.preferences.tab = self.navigation.tab;
        self.lab.keep();
        self.name_window(ui);
    }

    /// It is taken before drawing, so that no control acts on it too.
    fn take_input(&self, ui: &Ui) -> Vec<Input> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return Vec::new();
        }
        let page = self.navigation.page();
        let is_a_sheet =
            |text: &str| page == Page::Written && text.trim().contains('\n') && loading::position(text).is_err();
        command::take_input(ui, page, is_a_sheet)
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let open_sides = self.panels.open(ui.content_rect().width());
        let view = View::new(&self.lab, &self.jobs, self.navigation.page(), open_sides);
        self.top_bar.show(ui, &view, self.offered_sides);
        status::show(ui, &view);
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
        self.dialog.take_if(|dialog| dialog.show(ui, &view));
        if self.offered_sides != view.offered_sides() {
            self.offered_sides = view.offered_sides();
            ui.request_repaint();
        }
        view.into_actions()
    }

    fn obey(&mut self, input: Input) {
        match input {
            Input::Command(command) => self.run(command),
            Input::Paste(text) => self.paste(&text),
            Input::Digit(digit) => {
                let actions = self.in_view(|tabs, view| tabs.board.type_digit(digit, view));
                self.perform_all(actions);
            }
        }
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

    /// Scales everything to the size that the desktop has given the window, and remembers that size.
    fn fit_window(&mut self, context: &Context) {
        let size = (context.viewport_rect().size() * context.zoom_factor()).round();
        self.lab.preferences.window_size = size.into();
        self.fit = Fit::of(size);
        context.set_zoom_factor(self.fit.scale(self.lab.preferences.zoom));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        self.fit_window(ui);
    }
}
