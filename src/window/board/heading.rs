//! The words beside the piece in hand: what is to be done, or how the game has ended.

use eframe::egui::{Label, RichText, Ui};

use super::gestures::Editor;
use super::winner::Winner;
use crate::language::{Text, text};
use crate::window::state::Lab;
use crate::window::theme::{font, size, space};
use crate::window::view::View;
use crate::window::widgets::words;

pub fn show(ui: &mut Ui, view: &View<'_>, editor: Option<&Editor>) {
    let lab = view.lab;
    let (title, detail) = match editor.map(|editor| editor.held) {
        Some(None) => (text!("heading-editing"), text!("heading-pick-up")),
        Some(Some(piece)) => (text!("heading-editing"), text!("heading-put-down", piece = piece)),
        None if lab.position().is_finished() => ending(view),
        None => (words::turn(lab.position()), prompt(lab)),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(((ui.available_height() - 2.0 * size::LINE) / 2.0 - space::TIGHT).max(0.0));
    ui.add(Label::new(RichText::from(title).heading()).truncate());
    ui.add(Label::new(RichText::from(detail).size(font::MONO).weak()).truncate());
}

fn prompt(lab: &Lab) -> Text {
    let position = lab.position();
    let is_engine_s_turn = lab.preferences.engine == Some(position.player());
    let is_review = !lab.game().continuations(lab.game().current()).is_empty();
    match position.hand() {
        _ if is_engine_s_turn && is_review => text!("heading-engine-has-played"),
        _ if is_engine_s_turn => text!("heading-engine-plays", player = position.player()),
        Some(piece) => piece.description(),
        None => text!("heading-choose"),
    }
}

fn ending(view: &View<'_>) -> (Text, Text) {
    let board = view.lab.position().board();
    let winner = Winner::of(view);
    let decided = winner.deciding_board(board);
    let lines = || Text::list(decided.completions().map(|completion| completion.line.name()));
    match winner {
        Winner::Known(victory) => (text!("heading-won-by", player = victory.winner, count = decided.count()), lines()),
        _ if board.is_won() => (text!("heading-won"), lines()),
        _ => (text!("heading-draw"), text!("heading-no-line")),
    }
}
