//! What each command does. One that belongs to a page goes to its tab.

use std::ops::Range;

use eframe::egui::ViewportCommand;

use super::App;
use crate::generator::Seed;
use crate::language::text;
use crate::window::class;
use crate::window::command::{AppCommand, Command, SheetCommand};
use crate::window::dialogs::Dialog;
use crate::window::loading::Wanted;
use crate::window::navigation::{Page, Tab};
use crate::window::sheet;
use crate::window::state::Change;

/// The u0 that "Prepare the exam" draws from: short enough to type in a program.
const FRESH_SEEDS: Range<u32> = 1000..100_000;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        self.lab.move_on();
        let time = self.context.input(|input| input.time);
        match command {
            Command::App(command) => self.run_own(command),
            Command::Board(command) => self.in_view(|tabs, view| tabs.board.run(command, view)),
            Command::Steps(command) => self.tabs.symmetry.run(command),
            Command::Tree(command) => self.tabs.search.run(command, time),
            Command::Sheet(SheetCommand::LoadAnswers) => self.show_dialog(self.open_dialog(Wanted::Answers)),
            Command::Sheet(SheetCommand::EarlierAnswers) => self.show_kept(Dialog::EarlierAnswers),
            Command::Sheet(SheetCommand::AllQuestions) => self.tabs.sheet.close_question(),
            Command::Sheet(SheetCommand::MarkAnswers) => {
                self.change(Change::Practice(true));
                self.tabs.sheet.receive_answers(Vec::new(), &self.lab);
            }
        }
    }

    fn run_own(&mut self, command: AppCommand) {
        match command {
            AppCommand::ShowBoard => self.show_tab(Tab::Board),
            AppCommand::ShowSymmetry => self.show_tab(Tab::Symmetry),
            AppCommand::ShowSearch => self.show_tab(Tab::Search),
            AppCommand::ShowSheet => self.show_tab(Tab::Sheet),
            AppCommand::NewGame => self.change(Change::NewGame),
            AppCommand::Open => self.show_dialog(self.open_dialog(self.wanted())),
            AppCommand::RecentGames => self.show_kept(Dialog::RecentGames(String::new())),
            AppCommand::Save | AppCommand::SaveAs if self.lab.page().tab() == Tab::Sheet => self.in_view(|_, view| {
                view.ask(if view.page == Page::Class { class::table(view) } else { sheet::export(view) });
            }),
            AppCommand::Save => self.save_game(),
            AppCommand::SaveAs => self.save_game_as(),
            AppCommand::ExportBoard => self.export_board(),
            AppCommand::CopyPosition => self.copy(self.lab.position().to_string(), text!("copied-position")),
            AppCommand::CopyGame => self.copy(self.lab.game().to_line(), text!("copied-game")),
            AppCommand::Paste => self.context.send_viewport_cmd(ViewportCommand::RequestPaste),
            AppCommand::Undo => {
                self.change(Change::Undo);
                self.tabs.sheet.forget_notes();
            }
            AppCommand::Redo => self.change(Change::Redo),
            AppCommand::ZoomIn => self.zoom_by(1.0),
            AppCommand::ZoomOut => self.zoom_by(-1.0),
            AppCommand::ZoomReset => self.lab.preferences.zoom = 1.0,
            AppCommand::Present => self.is_presenting = !self.is_presenting,
            AppCommand::Help => self.show_dialog(Dialog::Help),
            AppCommand::Rules => self.show_dialog(Dialog::Rules),
            AppCommand::PrepareExam => self.prepare_exam(),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        self.go_to(self.lab.page_of(tab));
    }

    /// With a u0 whose answers have not been seen, unless a practice is under way.
    fn prepare_exam(&mut self) {
        let earlier = self.lab.seed();
        let is_under_way = self.lab.preferences.practice && earlier != Seed::EXAMPLE;
        self.change(Change::Practice(true));
        self.go_to(Page::Sheet);
        self.tabs.sheet.close_question();
        let mut drawn = std::iter::repeat_with(|| Seed::try_from(u64::from(fastrand::u32(FRESH_SEEDS)))).flatten();
        if let Some(fresh) = drawn.find(|&seed| seed != earlier).filter(|_| !is_under_way) {
            self.change(Change::Seed(fresh));
            self.lab.tell(text!("practice-fresh-seed", u0 = fresh, earlier = earlier));
        }
    }

    fn show_kept(&mut self, dialog: Dialog) {
        self.lab.refresh();
        self.show_dialog(dialog);
    }

    fn zoom_by(&mut self, steps: f32) {
        self.lab.preferences.zoom = self.fit.stepped(self.lab.preferences.zoom, steps);
    }
}
