//! The strip above the board, while its game is not the user's own: the sample, an exercise or a demonstration.

use eframe::egui::{Align, Layout, Panel, Ui};

use super::coach::Coach;
use crate::analysis::{PuzzleLength, Score};
use crate::game::Rules;
use crate::language::{Text, text};
use crate::window::command::Command;
use crate::window::page::Page;
use crate::window::state::Goal;
use crate::window::theme::Icon;
use crate::window::view::{Action, View};
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>, coach: &mut Coach) {
    let study = view.lab.study();
    if view.lab.shows_own_game() && !view.lab.document().is_sample() {
        return;
    }
    widgets::bar(ui, Panel::top("banner"), |ui| {
        ui.horizontal_wrapped(|ui| {
            match study.exercise.as_ref().map(|exercise| &exercise.goal) {
                _ if study.demonstration.is_some() => title(ui, text!("banner-line"), text!("banner-line-meaning")),
                Some(Goal::Win(puzzle)) => puzzles(ui, view, coach, puzzle.length),
                Some(Goal::Improve(mistakes, index)) => {
                    let place = text!("banner-mistake", number = index + 1, count = mistakes.len());
                    title(ui, Command::Retry.name(), place);
                }
                None => return welcome(ui, view),
            }
            if view.lab.rules() == Rules::Squares {
                ui.label(widgets::strong(Rules::Squares.name())).on_hover_text(Rules::Squares.description());
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| view.folding_button(ui, Command::Leave, true));
        });
    });
}

fn title(ui: &mut Ui, name: Text, detail: Text) {
    ui.label(widgets::strong(name));
    ui.weak(detail);
}

fn welcome(ui: &mut Ui, view: &View<'_>) {
    ui.label(widgets::strong(text!("banner-sample")));
    view.main_button(ui, Command::PlayEngine);
    view.button(ui, Command::Puzzle);
    if widgets::button(ui, Icon::ClipboardList, text!("banner-exam")).clicked() {
        view.ask(Action::Go(Page::Written));
    }
}

fn puzzles(ui: &mut Ui, view: &View<'_>, coach: &mut Coach, length: PuzzleLength) {
    ui.label(widgets::strong(text!("banner-puzzle")));
    let lengths = PuzzleLength::ALL.map(|length| (length, text!("banner-length", placements = length.placements())));
    if let Some(chosen) = widgets::segmented(ui, length, &lengths) {
        coach.order_puzzle(chosen, view);
    }
    let Score { solved, tried } = view.lab.preferences.puzzles.score(length);
    if tried > 0 {
        ui.weak(text!("banner-score", solved = solved, tried = tried)).on_hover_text(text!("banner-score-meaning"));
    }
}
