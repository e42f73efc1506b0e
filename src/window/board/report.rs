//! A game that is over: its winning line, the move that decided it, and each side's mistakes.

use eframe::egui::Ui;

use super::cast::Cast;
use super::explanation;
use super::subject::Subject;
use super::winner::Winner;
use crate::analysis::{Mistake, Review};
use crate::game::{Board, Completion, Player, Value};
use crate::language::{Text, text};
use crate::window::command::Command;
use crate::window::state::Lab;
use crate::window::view::View;
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>, winner: &Winner, review: Option<&Review>, subject: Option<&Subject>) {
    let cast = Cast::of(view.lab);
    ending(ui, view.lab.position().board(), winner, cast);
    let Some(review) = review else { return };
    if let (Some(mistake), Some(subject)) = (review.turning_point(), subject) {
        let number = view.lab.game().position_at(mistake.step).board().count().get();
        let title = match mistake.played.outcome.value {
            Value::Loss => text!("report-decided", number = number),
            _ => text!("report-win-missed", number = number),
        };
        widgets::section(ui, title);
        explanation::show(ui, subject, cast);
    }
    let count = |player: Player| text!("report-count", player = cast.name(player), count = review.by(player).count());
    let sides = [cast.hero(), cast.hero().opponent()];
    ui.label(widgets::faint(Text::paragraph(sides.map(count))));
}

fn ending(ui: &mut Ui, board: Board, winner: &Winner, cast: Cast) {
    ui.label(widgets::large(winner.headline(board, cast)));
    if !board.is_won() {
        ui.label(text!("verdict-full-board"));
        return;
    }
    let decided = winner.deciding_board(board);
    ui.label(text!(
        "verdict-winning",
        count = decided.completions().count(),
        lines = Completion::describe_all(decided.completions())
    ));
    let remark = match winner {
        Winner::Known(_) if decided == board => return,
        Winner::Known(_) => text!("verdict-goes-on"),
        Winner::Unknown => text!("verdict-no-history"),
        Winner::Hidden => text!("verdict-winner-hidden"),
    };
    ui.label(widgets::faint(remark));
}

pub fn buttons(ui: &mut Ui, view: &View<'_>, review: &Review, subject: Option<&Subject>) {
    if !to_retry(view.lab, review).is_empty() {
        view.main_button(ui, Command::Retry);
    }
    if subject.and_then(Subject::winner_to_show).is_some() {
        view.button(ui, Command::ShowLine);
    }
    if !review.mistakes.is_empty() {
        view.button(ui, Command::Review);
    }
    view.button(ui, Command::Rematch);
}

/// Those that were not the engine's.
pub fn to_retry(lab: &Lab, review: &Review) -> Vec<Mistake> {
    review.mistakes.iter().copied().filter(|mistake| Some(mistake.player()) != lab.engine()).collect()
}
