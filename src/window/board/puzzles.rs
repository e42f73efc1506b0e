//! Puzzles: what is asked, and how the last try went.

use eframe::egui::Ui;

use super::explanation::{Explanation, drawn_move, turn_number};
use super::verdict;
use crate::analysis::{Attempt, Mistake, PuzzleLength, Score};
use crate::game::{StepId, Value};
use crate::language::{Text, text};
use crate::window::command::BoardCommand;
use crate::window::navigation::Page;
use crate::window::state::{Change, Ending, Exercise, Goal};
use crate::window::theme::{Icon, Palette, font, space};
use crate::window::view::View;
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>, exercise: &Exercise, explanation: Option<&Explanation>) {
    match &exercise.goal {
        Goal::Win(puzzle) => lengths(ui, view, puzzle.length),
        Goal::Improve(mistakes, index) => {
            ui.label(widgets::strong(text!("puzzle-mistake", number = index + 1, count = mistakes.len())));
        }
    }
    widgets::fixed_height(ui, "task", verdict::HEIGHT, |ui| {
        let palette = Palette::of(ui);
        let headline = widgets::large(headline(view, exercise));
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        ui.label(match exercise.ending {
            Some(Ending::Solved) => headline.color(palette.good),
            None if exercise.wrong_try.is_some() => headline.color(palette.bad),
            _ => headline,
        });
        match explanation {
            Some(explanation) => explanation.show(ui, view.names()),
            None if exercise.is_open() => widgets::sentence(ui, task(exercise), font::regular(font::BODY)),
            None => {}
        }
        if exercise.wrong_try.is_some() {
            ui.label(widgets::faint(text!("puzzle-refutation")));
        }
    });
    ui.horizontal(|ui| {
        view.button(ui, BoardCommand::TakeBack, exercise.is_open() && exercise.game.current() != StepId::START);
        view.button(ui, BoardCommand::ShowSolution, exercise.is_open());
    });
    let name = match &exercise.goal {
        Goal::Win(_) => text!("do-next-puzzle"),
        goal if goal.next_mistake().is_some() => text!("do-next-mistake"),
        Goal::Improve(..) => text!("puzzle-back-to-game"),
    };
    let button = if exercise.is_open() { widgets::button } else { widgets::main_button };
    if button(ui, Icon::ArrowRight, name).clicked() {
        view.ask(next(view, exercise));
    }
}

/// What comes after `exercise`.
pub fn next(view: &View<'_>, exercise: &Exercise) -> Change {
    match &exercise.goal {
        Goal::Win(_) => Change::Puzzle(view.lab.preferences.puzzles.level()),
        goal => goal.next_mistake().map_or(Change::Visit(Page::Analyse), Change::Exercise),
    }
}

fn lengths(ui: &mut Ui, view: &View<'_>, length: PuzzleLength) {
    let lengths = PuzzleLength::ALL.map(|length| (length, text!("puzzle-length", placements = length.placements())));
    if let Some(chosen) = widgets::segmented(ui, length, &lengths) {
        view.ask(Change::Puzzle(chosen));
    }
    let Score { solved, tried } = view.lab.preferences.puzzles.score(length);
    let score = (tried > 0).then(|| text!("puzzle-score", solved = solved, tried = tried));
    ui.label(widgets::faint(Text::paragraph([view.lab.rules().description()].into_iter().chain(score))))
        .on_hover_text(text!("puzzle-score-meaning"));
}

fn headline(view: &View<'_>, Exercise { game, goal, ending, attempt, wrong_try }: &Exercise) -> Text {
    let missed_more = game.path().get(1).is_some_and(|&step| view.lab.referee().mistake(step).is_some());
    match (goal, ending) {
        (Goal::Win(_), None) if wrong_try.is_some() => text!("puzzle-does-not-win"),
        (Goal::Improve(..), None) if wrong_try.is_some() => text!("puzzle-no-better"),
        (Goal::Win(puzzle), None) => text!("puzzle-win-in", placements = puzzle.length.placements()),
        (Goal::Improve(..), None) => text!("puzzle-find-better"),
        (Goal::Win(_), Some(Ending::Solved)) if *attempt == Some(Attempt::Solved) => text!("puzzle-solved-at-once"),
        (Goal::Win(_), Some(Ending::Solved)) => text!("puzzle-solved"),
        (Goal::Improve(..), Some(Ending::Solved)) if missed_more => text!("puzzle-better-not-best"),
        (Goal::Improve(..), Some(Ending::Solved)) => text!("puzzle-better"),
        (_, Some(Ending::Revealed)) => text!("puzzle-solution"),
    }
}

fn task(exercise: &Exercise) -> Text {
    match &exercise.goal {
        Goal::Win(_) if exercise.game.current() == StepId::START => text!("puzzle-one-cell"),
        Goal::Win(_) => text!("puzzle-go-on"),
        Goal::Improve(mistakes, index) => {
            let Mistake { from, played, .. } = mistakes[*index];
            let number = turn_number(from, played.play);
            let play = drawn_move(played.play);
            if played.outcome.value == Value::Loss {
                text!("puzzle-it-lost", number = number, play = play)
            } else {
                text!("puzzle-it-drew", number = number, play = play)
            }
        }
    }
}
