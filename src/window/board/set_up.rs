//! Set up: any piece anywhere.

use eframe::egui::Ui;

use crate::game::{Piece, Position, Rules, Spot};
use crate::language::text;
use crate::notation::Origin;
use crate::window::command::AppCommand;
use crate::window::navigation::Page;
use crate::window::state::Change;
use crate::window::theme::{Icon, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, Gesture};

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let position = view.lab.position();
    ui.label(widgets::large(text!("set-up-title")));
    ui.label(text!("set-up-how"));
    widgets::section(ui, text!("play-rules")).on_hover_text(position.rules().description());
    let options = Rules::ALL.map(|rules| (rules, rules.name()));
    if let Some(rules) = widgets::segmented(ui, position.rules(), &options).filter(|&rules| rules != position.rules()) {
        match view.lab.shown_gamma().unwrap_or(Origin::Fixed(position)).under(rules) {
            Ok(origin) => view.ask(Change::SetUp(origin)),
            Err(why) => view.ask(Action::Complain(text!("rules-impossible", cause = &why))),
        }
    }
    ui.add_space(space::GAP);
    ui.horizontal(|ui| {
        if widgets::main_button(ui, Icon::Check, text!("set-up-done")).clicked() {
            view.ask(Change::Visit(Page::Analyse));
        }
        if widgets::button(ui, Icon::Eraser, text!("set-up-clear")).clicked() {
            view.ask(Change::SetUp(Origin::Fixed(Position::start(position.rules()))));
        }
        view.icon_button(ui, AppCommand::Undo, view.lab.history().can_undo());
        view.icon_button(ui, AppCommand::Redo, view.lab.history().can_redo());
    });
}

/// A first click picks a piece up and a second puts it down. A click on a gap in the tray calls its piece back.
pub fn change(gesture: Gesture, position: Position, held: Option<Piece>) -> Change {
    let stays_in_tray = |held: Piece, spot: Spot| matches!(spot, Spot::Tray(_)) && position.pool().contains(held);
    match (gesture, held) {
        (Gesture::Why, _) => Change::Hold(None),
        (Gesture::Drop(piece, spot), _) => Change::Put(piece, spot),
        (Gesture::Click(spot), Some(held)) if !stays_in_tray(held, spot) => Change::Put(held, spot),
        (Gesture::Click(spot @ Spot::Tray(piece)), _) if spot.piece(position).is_none() => Change::Put(piece, spot),
        (Gesture::Click(spot), held) => Change::Hold(spot.piece(position).filter(|&piece| Some(piece) != held)),
    }
}
