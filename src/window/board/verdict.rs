//! The truth about the position in words: who is to act, who wins, and what the move pointed at leads to.

use eframe::egui::{Layout, RichText, Ui, vec2};

use super::oracle::{Oracle, Preview};
use crate::analysis::Analysis;
use crate::game::{Board, Move, Player, Position, StepId, Value};
use crate::notation::Origin;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::words::winning_lines;
use crate::window::widgets::{self, words};

/// Fixed, so that the move list stays still while the pointer wanders.
const HEIGHT: f32 = 142.0;
/// How many placements of the best continuation are written out.
const SPELLED_OUT: usize = 7;

const LEGEND: &str = "Point at a move to see where it leads. On a move, ▲ is a win, ▼ a loss and = a draw. The number \
                      counts the placements to the end.";

/// A headline and a detail: what is to be done, or how the game has ended.
pub(super) fn situation(lab: &Lab) -> (String, String) {
    let (position, board) = (lab.position(), lab.position().board());
    if !position.is_finished() {
        let is_engine_s_turn = lab.settings.engine == Some(position.player());
        let is_review = !lab.game().continuations(lab.game().current()).is_empty();
        let detail = match position.hand() {
            _ if is_engine_s_turn && is_review => "The engine has played here: → goes forward.".to_owned(),
            _ if is_engine_s_turn => format!("The engine plays {}.", position.player()),
            Some(piece) => words::piece(piece),
            None => "Pick a piece from the tray.".to_owned(),
        };
        return (words::task(position), detail);
    }
    match (winner(lab), board.is_won()) {
        (Some((player, stop)), _) => (format!("{player} won on placement {}", stop.count()), winning_lines(stop)),
        (None, true) => ("The game is won".to_owned(), winning_lines(board)),
        (None, false) => ("Draw".to_owned(), "The board is full, and no line wins.".to_owned()),
    }
}

/// Who completed the first line, and the board then. Only a history can tell: the moves, or the generator's order.
pub(super) fn winner(lab: &Lab) -> Option<(Player, Board)> {
    let stop = match lab.document().shown_gamma(lab.seed()) {
        Some(Origin::Gamma { n, length, .. }) => lab.seed().gamma(n, lab.seed().deal(n).stop().min(length)),
        _ if lab.game().current() != StepId::START => lab.position().board(),
        _ => return None,
    };
    stop.is_won().then(|| (Position::from(stop).player(), stop))
}

/// Returns the move that the pointer is on.
pub(super) fn show(ui: &mut Ui, lab: &Lab, oracle: &mut Oracle, preview: Option<&Preview>) -> Option<Move> {
    let mut pointed = None;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::default(), |ui| {
        ui.set_min_height(HEIGHT);
        ui.add_space(4.0);
        match oracle.of(lab.position()) {
            _ if lab.position().is_finished() => finished(ui, lab),
            _ if !lab.settings.hints => {
                ui.label(widgets::strong("Hints are off", 16.0));
                ui.weak("No value of this game is shown, here or in the other tabs.");
            }
            Some(analysis) => {
                ui.label(widgets::strong(words::outcome(analysis.position.player(), analysis.outcome), 16.0));
                pointed = summary(ui, analysis);
                match preview {
                    Some(preview) => explain(ui, analysis, preview),
                    None => _ = ui.weak(LEGEND),
                }
            }
            None => oracle.show_absence(ui),
        }
    });
    ui.separator();
    pointed
}

fn finished(ui: &mut Ui, lab: &Lab) {
    let board = lab.position().board();
    ui.label(widgets::strong("The game is over", 16.0));
    if board.is_won() {
        ui.label(format!("Winning: {}.", winning_lines(board)));
    }
    match winner(lab) {
        Some((_, stop)) if stop != board => {
            _ = ui.weak("The generator goes on placing after the win, so g = 1 no longer names the winner.")
        }
        None if board.is_won() => _ = ui.weak("This position has no history, so it does not tell who won."),
        _ => {}
    }
}

fn summary(ui: &mut Ui, analysis: &Analysis) -> Option<Move> {
    let (best, player) = (analysis.moves.first()?, analysis.position.player());
    let text = match analysis.outcome.value {
        Value::Loss => format!("g = −1 for {player}. Slowest loss:"),
        value => format!("g = {value} for {player}. Best:"),
    };
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(text)
            .on_hover_text("g is the result under best play for the player to act: 1 a win, 0 a draw, −1 a loss.");
        ui.label(RichText::new(best.play.to_string()).color(Palette::of(ui).accent)).contains_pointer()
    });
    row.inner.then_some(best.play)
}

fn explain(ui: &mut Ui, analysis: &Analysis, preview: &Preview) {
    let (position, play) = (analysis.position, preview.play);
    let Some(outcome) = analysis.outcome_of(play) else { return };
    let headline = format!("{} {play}: {}", words::badge(outcome), words::outcome(position.player(), outcome));
    ui.colored_label(Palette::of(ui).for_value(outcome.value), headline);
    let detail = match (play, position.play(play)) {
        (Move::Give(piece), _) if position.is_deadly(piece) => {
            format!("It completes {}.", words::lines(position.lines_won_by(piece)))
        }
        (_, Ok(next)) if next.board().is_won() => format!("It completes {}.", winning_lines(next.board())),
        _ if preview.continuation.is_empty() => return,
        _ => {
            let placement = |&(play, after): &(Move, Position)| {
                let Move::Place(cell) = play else { return None };
                Some(format!("{}\u{a0}on\u{a0}{cell}", after.board().piece_on(cell)?))
            };
            let mut line: Vec<String> = preview.continuation.iter().filter_map(placement).collect();
            if line.len() > SPELLED_OUT {
                line.splice(SPELLED_OUT.., ["…".to_owned()]);
            }
            format!("Then {}", line.join(", "))
        }
    };
    ui.label(RichText::new(detail).small());
}
