//! What each command does. One that belongs to a page goes to its tab.

use std::sync::Arc;

use eframe::egui::ViewportCommand;

use super::shell::App;
use crate::language::text;
use crate::window::command::Command;
use crate::window::dialogs::Dialog;
use crate::window::loading::Wanted;
use crate::window::page::{Page, Tab};
use crate::window::panels::Side;
use crate::window::state::Change;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        self.lab.move_on();
        match command {
            Command::ShowBoard => self.navigation.tab = Tab::Board,
            Command::ShowSymmetry => self.navigation.tab = Tab::Symmetry,
            Command::ShowSearch => self.navigation.tab = Tab::Search,
            Command::ShowSheet => self.navigation.tab = Tab::Sheet,
            Command::NewGame => {
                self.go_to(Page::Board);
                self.tabs.board.stop_editing();
                self.change(Change::NewGame);
            }
            Command::Open => self.dialog = Some(self.open_dialog(self.wanted()).into()),
            Command::LoadAnswers => self.dialog = Some(self.open_dialog(Wanted::Answers).into()),
            Command::RecentGames => self.show_kept(Dialog::RecentGames(String::new())),
            Command::EarlierAnswers => self.show_kept(Dialog::EarlierAnswers),
            Command::Save => self.save_game(),
            Command::SaveAs => self.save_game_as(),
            Command::ExportBoard => self.export_board(),
            Command::CopyPosition => self.copy(self.lab.position().to_string(), text!("copied-position")),
            Command::CopyGame => self.copy(self.lab.game().to_line(), text!("copied-game")),
            Command::Paste => self.context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Undo => {
                self.step_in_history(Change::Undo);
                self.run_in_tab(command);
            }
            Command::Redo => self.step_in_history(Change::Redo),
            Command::Comment => {
                self.panels.show_details();
                self.run_in_tab(command);
            }
            Command::ZoomIn => self.zoom_by(1.0),
            Command::ZoomOut => self.zoom_by(-1.0),
            Command::ZoomReset => self.lab.preferences.zoom = 1.0,
            Command::ToggleSettings => self.toggle(Side::Left),
            Command::ToggleDetails => self.toggle(Side::Right),
            Command::Present => self.panels.is_presenting = !self.panels.is_presenting,
            Command::Help => self.dialog = Some(Dialog::Help),
            _ => self.run_in_tab(command),
        }
    }

    fn run_in_tab(&mut self, command: Command) {
        let time = self.context.input(|input| input.time);
        let actions = self.in_view(|tabs, view| match view.page.tab() {
            Tab::Board => tabs.board.run(command, view),
            Tab::Symmetry => tabs.symmetry.run(command),
            Tab::Search => tabs.search.run(command, time),
            Tab::Sheet => tabs.sheet.run(command, view),
        });
        self.perform_all(actions);
    }

    /// The class and one's own answers share a history, and what it changes must be in sight.
    fn step_in_history(&mut self, step: Change) {
        let class = Arc::clone(self.lab.classes().current());
        let answers = self.lab.answers().current().clone();
        self.change(step);
        if !Arc::ptr_eq(&class, self.lab.classes().current()) {
            self.navigation.go_to(Page::Class);
        } else if self.navigation.page() == Page::Class && answers != *self.lab.answers().current() {
            self.navigation.go_to(Page::Written);
        }
    }

    fn show_kept(&mut self, dialog: Dialog) {
        self.lab.refresh();
        self.dialog = Some(dialog);
    }

    fn zoom_by(&mut self, steps: f32) {
        self.lab.preferences.zoom = self.fit.stepped(self.lab.preferences.zoom, steps);
    }

    fn toggle(&mut self, side: Side) {
        self.panels.toggle(side, self.context.content_rect().width());
    }
}
