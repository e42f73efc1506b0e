//! The truth about the position in words: who wins, and what the move pointed at leads to.

use eframe::egui::{Label, RichText, Ui, vec2};

use super::oracle::{Oracle, Preview};
use super::winner::Winner;
use crate::analysis::Analysis;
use crate::game::{Completion, Move, Position, Value};
use crate::language::{Text, text};
use crate::window::theme::{Palette, font, space};
use crate::window::view::View;
use crate::window::widgets::{self, badge};

/// Fixed, so that the move list stays still while the pointer wanders.
const HEIGHT: f32 = 152.0;
/// How many placements of the best continuation are written out.
const SPELLED_OUT: usize = 5;

/// Returns the move that the pointer is on.
pub fn show(ui: &mut Ui, view: &View<'_>, oracle: &mut Oracle, preview: Option<&Preview>) -> Option<Move> {
    let position = view.lab.position();
    let mut pointed = None;
    let contents = |ui: &mut Ui| {
        ui.add_space(space::TIGHT);
        if position.is_finished() {
            finished(ui, view);
        } else if view.veil.value(position, ()).is_none() {
            ui.label(widgets::large(text!("hints-off")));
            ui.weak(text!("hints-off-meaning"));
        } else if let Some(analysis) = oracle.of(position) {
            ui.label(widgets::large(analysis.outcome.sentence(position.player())));
            pointed = best_move(ui, analysis);
            explain(ui, analysis, preview);
        } else {
            oracle.show_trouble(ui);
        }
    };
    ui.allocate_ui(vec2(ui.available_width(), HEIGHT), |ui| widgets::scrolling(ui, "verdict", contents));
    ui.separator();
    pointed
}

fn finished(ui: &mut Ui, view: &View<'_>) {
    let board = view.lab.position().board();
    ui.label(widgets::large(text!("game-over")));
    if !board.is_won() {
        ui.label(text!("verdict-full-board"));
        return;
    }
    let winner = Winner::of(view);
    let decided = winner.deciding_board(board);
    ui.label(text!("verdict-winning", lines = Completion::describe_all(decided.completions())));
    let remark = match winner {
        Winner::Known(_) if decided == board => return,
        Winner::Known(_) => text!("verdict-goes-on"),
        Winner::Unknown => text!("verdict-no-history"),
        Winner::Hidden => text!("verdict-winner-hidden"),
    };
    ui.label(widgets::faint(remark));
}

fn best_move(ui: &mut Ui, analysis: &Analysis) -> Option<Move> {
    let best = analysis.moves.first()?.play;
    let player = analysis.position.player();
    let sentence = match analysis.outcome.value {
        Value::Loss => text!("verdict-slowest-loss", player = player, best = best.name()),
        value => text!("verdict-best", value = value, player = player, best = best.name()),
    };
    ui.label(sentence).on_hover_text(text!("verdict-g-meaning")).contains_pointer().then_some(best)
}

fn explain(ui: &mut Ui, analysis: &Analysis, preview: Option<&Preview>) {
    let Some((preview, outcome)) = preview.and_then(|preview| Some((preview, analysis.outcome_of(preview.play)?)))
    else {
        ui.label(widgets::faint(text!("verdict-legend")));
        return;
    };
    let sentence = outcome.sentence(analysis.position.player());
    let headline = RichText::from(text!("verdict-move", play = preview.play.name(), outcome = sentence));
    ui.horizontal_top(|ui| {
        badge::show(ui, outcome);
        ui.add(Label::new(headline.size(font::MONO).color(Palette::of(ui).for_value(outcome.value))).wrap());
    });
    if let Some(reason) = reason(preview) {
        ui.label(RichText::from(reason).small());
    }
}

fn reason(&Preview { from, play, ref continuation }: &Preview) -> Option<Text> {
    let completed: Vec<Completion> = match play {
        Move::Give(piece) => from.lines_won_by(piece).collect(),
        Move::Place(_) => from.play(play).ok()?.board().completions().collect(),
    };
    if !completed.is_empty() {
        return Some(text!("verdict-completes", lines = Completion::describe_all(completed)));
    }
    let placement = |&(play, after): &(Move, Position)| {
        let Move::Place(cell) = play else { return None };
        Some(text!("verdict-placement", piece = after.board().piece_on(cell)?, cell = cell))
    };
    let mut placements: Vec<Text> = continuation.iter().filter_map(placement).collect();
    if placements.len() > SPELLED_OUT {
        placements.splice(SPELLED_OUT.., ['…'.into()]);
    }
    (!placements.is_empty()).then(|| text!("verdict-then", placements = Text::list(placements)))
}
