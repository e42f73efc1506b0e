//! The shell: the bar, the tabs, the status line, and the input that belongs to no tab.

use std::path::Path;

use eframe::egui::{self, Align, Event, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea, Ui, Vec2};

use super::board::BoardTab;
use super::document::Document;
use super::file_dialog::{FileDialog, Loaded, Wanted};
use super::lab::{Lab, Notice};
use super::search::SearchTab;
use super::sheet::SheetTab;
use super::store::Snapshot;
use super::symmetry::SymmetryTab;
use super::theme::{self, Palette};
use super::top_bar::TopBar;
use super::{Launch, SMALLEST_WINDOW, Store, Tab, help, widgets};
use crate::game::{Game, Position};

/// The whole window.
pub struct App {
    lab: Lab,
    store: Store,
    top_bar: TopBar,
    help_is_open: bool,
    board: BoardTab,
    symmetry: SymmetryTab,
    search: SearchTab,
    sheet: SheetTab,
}

impl App {
    /// A window in the state that `store` kept, changed as `launch` asks.
    pub fn new(context: &egui::Context, store: Store, launch: Launch) -> Self {
        let Snapshot { settings, document } = store.latest.clone();
        theme::install(context);
        context.set_zoom_factor(settings.zoom.clamp(0.2, 5.0));
        let mut lab = Lab::new(context, settings, document);
        lab.set_seed(launch.seed.unwrap_or(lab.seed()));
        lab.settings.tab = launch.tab.unwrap_or(lab.settings.tab);
        if let Some(origin) = launch.origin {
            lab.open(origin, lab.settings.tab);
        }
        Self {
            top_bar: TopBar::new(&lab),
            lab,
            store,
            help_is_open: false,
            board: BoardTab::default(),
            symmetry: SymmetryTab::default(),
            search: SearchTab::default(),
            sheet: SheetTab::default(),
        }
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        &self.lab.document().game
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.lab.position()
    }

    /// Whether no background job is running.
    pub fn is_idle(&self) -> bool {
        self.lab.jobs.is_idle()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (room, least) = (ui.available_size(), Vec2::from(SMALLEST_WINDOW));
        if room.x + 1.0 >= least.x && room.y + 1.0 >= least.y {
            return self.contents(ui);
        }
        // Zoom or a tiling window manager can leave less room than the layout needs.
        ScrollArea::both().show(ui, |ui| {
            ui.allocate_ui(room.max(least), |ui| {
                ui.set_min_size(room.max(least));
                self.contents(ui);
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        ui.set_theme(self.lab.settings.look);
        if let Some(trouble) = self.store.troubles() {
            self.lab.complain(trouble);
        }
        if self.lab.dialog.is_none() && !self.help_is_open {
            self.shortcuts(ui);
        }
        let bar = |ui: &Ui, margin| {
            egui::Frame::new().fill(Palette::of(ui).panel).inner_margin(egui::Margin::symmetric(12, margin))
        };
        Panel::top("bar").frame(bar(ui, 8)).show(ui, |ui| self.top_bar.show(ui, &mut self.lab, &mut self.help_is_open));
        Panel::bottom("status").frame(bar(ui, 2)).show(ui, |ui| self.status_line(ui));
        match self.lab.settings.tab {
            // Nothing is shown under a u0 other than its own.
            _ if self.top_bar.has_bad_seed() => widgets::page(ui, |ui| self.top_bar.show_bad_seed(ui, &self.lab)),
            Tab::Board => self.board.show(ui, &mut self.lab),
            Tab::Symmetry => self.symmetry.show(ui, &mut self.lab),
            Tab::Search => self.search.show(ui, &mut self.lab),
            Tab::Sheet => self.sheet.show(ui, &mut self.lab),
        }
        if let Some(loaded) = FileDialog::show(ui, &mut self.lab) {
            self.receive(loaded);
            ui.request_repaint();
        }
        help::show(ui, &mut self.help_is_open);
        self.lab.settings.zoom = ui.zoom_factor();
        self.lab.settings.window_size = (ui.viewport_rect().size() * ui.zoom_factor()).round().into();
        self.store.keep(ui, &self.lab.settings, self.lab.document());
    }

    fn status_line(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.set_min_height(ui.spacing().interact_size.y);
            self.lab.jobs.show(ui);
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let (colour, text) = match &self.lab.notice {
                    Some(Notice::News(news)) => (Palette::of(ui).text, news),
                    Some(Notice::Trouble(trouble)) => (Palette::of(ui).bad, trouble),
                    None => {
                        let tip = RichText::new(help::tip(&self.lab)).weak();
                        ui.horizontal(|ui| ui.add(Label::new(tip).truncate()));
                        return;
                    }
                };
                let dismissed = ui.horizontal_wrapped(|ui| {
                    ui.colored_label(colour, text);
                    ui.small_button("Dismiss").clicked()
                });
                if dismissed.inner {
                    self.lab.notice = None;
                }
            });
        });
    }

    fn shortcuts(&mut self, ui: &Ui) {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        for (tab, key) in Tab::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4]) {
            if pressed(Modifiers::COMMAND, key) {
                self.lab.settings.tab = tab;
            }
        }
        self.help_is_open |= pressed(Modifiers::NONE, Key::F1);
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.open_dropped(file.path());
        }
        if ui.text_edit_focused() {
            return;
        }
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            self.lab.redo();
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.lab.undo();
        } else if pressed(Modifiers::COMMAND, Key::O) {
            self.lab.dialog = Some(FileDialog::open(Wanted::Game));
        } else if pressed(Modifiers::COMMAND, Key::S) {
            self.lab.dialog = Some(FileDialog::save_game(self.lab.game()));
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => widgets::copy(ui, &mut self.lab, "the position", Lab::position),
                Event::Paste(text) => match Wanted::Game.read(&text) {
                    Ok(loaded) => self.receive(loaded),
                    Err(why) => self.lab.complain(format!("What you pasted was not opened: {why}")),
                },
                _ => {}
            }
        }
    }

    fn open_dropped(&mut self, path: &Path) {
        let wanted = if self.lab.settings.tab == Tab::Sheet { self.sheet.wanted_file() } else { Wanted::Game };
        self.lab.dialog = Some(FileDialog::open(wanted).confirmed(path));
    }

    fn receive(&mut self, loaded: Loaded) {
        match loaded {
            Loaded::Game(game) => {
                self.lab.replace(Document::of_game(game));
                (self.lab.settings.tab, self.lab.settings.engine) = (Tab::Board, None);
            }
            Loaded::Position(origin) => _ = self.lab.set_up(origin),
            Loaded::Answers(submission) => self.sheet.receive_answers(submission, &mut self.lab),
            Loaded::Listing(listing) => self.sheet.receive_listing(listing, &mut self.lab),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
