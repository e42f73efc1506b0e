//! The words beside the piece in hand: what is to be done, or how the game has ended.

use eframe::egui::{Label, RichText, Ui};

use super::cast::Cast;
use super::gestures::Editor;
use super::winner::Winner;
use crate::game::Board;
use crate::language::{Text, text};
use crate::window::state::Lab;
use crate::window::theme::{font, size, space};

pub struct Heading {
    title: Text,
    detail: Text,
}

impl Heading {
    pub fn of(lab: &Lab, winner: &Winner, editor: Option<&Editor>, awaits_digit: bool) -> Self {
        let position = lab.position();
        let cast = Cast::of(lab);
        let (title, detail) = match editor.map(|editor| editor.held) {
            Some(None) => (text!("heading-editing"), text!("heading-pick-up")),
            Some(Some(piece)) => (text!("heading-editing"), text!("heading-put-down", piece = piece)),
            None if position.is_finished() => {
                (winner.headline(position.board(), cast), lines(position.board(), winner))
            }
            None => (cast.turn(position), prompt(lab)),
        };
        Self { title, detail: if awaits_digit { text!("heading-second-digit") } else { detail } }
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(((ui.available_height() - 2.0 * size::LINE) / 2.0 - space::TIGHT).max(0.0));
        ui.add(Label::new(RichText::from(self.title.clone()).heading()).truncate());
        ui.add(Label::new(RichText::from(self.detail.clone()).size(font::MONO).weak()).truncate());
    }
}

fn prompt(lab: &Lab) -> Text {
    let position = lab.position();
    let is_engine_s_turn = lab.engine() == Some(position.player());
    let has_been_played = !lab.game().continuations(lab.game().current()).is_empty();
    match (&lab.study().demonstration, position.hand()) {
        (Some(demonstration), _) if demonstration.winner == position.player() => text!("heading-go-forward"),
        (Some(_), _) => text!("heading-try-a-defence"),
        _ if is_engine_s_turn && has_been_played => text!("heading-go-forward"),
        (None, Some(piece)) => piece.description(),
        (None, None) if is_engine_s_turn => Text::default(),
        (None, None) => text!("heading-choose"),
    }
}

fn lines(board: Board, winner: &Winner) -> Text {
    if !board.is_won() {
        return text!("heading-no-line");
    }
    Text::list(winner.deciding_board(board).winning_lines().map(|line| line.name()))
}
