//! The truth about a position that is still in play: who wins, and why.

use eframe::egui::Ui;

use super::cast::Cast;
use super::explanation;
use super::oracle::Oracle;
use super::subject::{Occasion, Subject};
use crate::game::Move;
use crate::language::{Text, text};
use crate::window::command::Command;
use crate::window::preferences::Hints;
use crate::window::view::View;
use crate::window::widgets;

/// `groups` are the moves that a symmetry makes equal.
pub fn show(ui: &mut Ui, view: &View<'_>, oracle: &mut Oracle, subject: Option<&Subject>, groups: &[Vec<Move>]) {
    let cast = Cast::of(view.lab);
    if view.lab.hints() == Hints::Off {
        ui.label(widgets::large(text!("hints-off")));
        ui.weak(text!("hints-off-meaning"));
        return;
    }
    let Some(outcome) = oracle.outcome(view) else { return oracle.show_trouble(ui) };
    ui.label(widgets::large(cast.outcome(outcome, view.lab.position().player())));
    if view.lab.hints() == Hints::Outcome {
        ui.weak(text!("hints-outcome-meaning"));
    }
    let Some(subject) = subject else { return };
    explanation::show(ui, subject, cast);
    if let Some(remark) = symmetry(subject, groups) {
        ui.label(widgets::faint(remark));
    }
}

fn symmetry(subject: &Subject, groups: &[Vec<Move>]) -> Option<Text> {
    if subject.occasion == Occasion::Pointed {
        let group = groups.iter().find(|group| group.contains(&subject.rated.play))?;
        return (group.len() > 1).then(|| text!("verdict-twins", count = group.len() - 1));
    }
    let moves: usize = groups.iter().map(Vec::len).sum();
    (moves > groups.len()).then(|| text!("verdict-symmetry", moves = moves, classes = groups.len()))
}

pub fn buttons(ui: &mut Ui, view: &View<'_>, oracle: &Oracle, subject: Option<&Subject>) {
    let game = view.lab.game();
    if view.lab.study().demonstration.is_some() {
        return;
    }
    if view.lab.study().is_reviewing && game.line().into_iter().any(|step| oracle.mistake(game, step).is_some()) {
        view.button(ui, Command::NextMistake);
    }
    if subject.and_then(Subject::winner_to_show).is_some() {
        // It comes and goes with the pointer, so it must not start a new row.
        let command = Command::ShowLine;
        view.offer(widgets::folding_button(ui, command.icon(), command.name(), 0.0), command);
    }
}
