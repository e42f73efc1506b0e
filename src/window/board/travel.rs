//! Going through the game, and the buttons under its moves.

use eframe::egui::Ui;

use crate::game::{Game, StepId};
use crate::window::command::Command;
use crate::window::page::Tab;
use crate::window::theme::space;
use crate::window::view::View;

/// Where `command` leads, if it leads anywhere.
pub fn target(game: &Game, command: Command) -> Option<StepId> {
    let current = game.current();
    let before = game.arrival(current).map(|(before, _)| before);
    let after = game.continuations(current).first().copied();
    let sibling = |offset: isize| {
        let siblings = game.continuations(before?);
        let place = siblings.iter().position(|&step| step == current)?;
        siblings.get(place.checked_add_signed(offset)?).copied()
    };
    match command {
        Command::GoToStart => before.and(Some(StepId::START)),
        Command::GoBack => before,
        Command::GoForward => after,
        Command::GoToEnd => after.map(|_| game.end_of_line()),
        Command::PreviousVariation => sibling(-1),
        Command::NextVariation => sibling(1),
        _ => None,
    }
}

pub fn buttons(ui: &mut Ui, view: &View<'_>) {
    let game = view.lab.game();
    let history = view.lab.history(Tab::Board);
    ui.add_space(space::TIGHT);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        for command in [Command::GoToStart, Command::GoBack, Command::GoForward, Command::GoToEnd] {
            view.icon_button(ui, command, target(game, command).is_some());
        }
        if !view.lab.shows_own_game() {
            return;
        }
        ui.add_space(space::TIGHT);
        view.icon_button(ui, Command::Undo, history.can_undo());
        view.icon_button(ui, Command::Redo, history.can_redo());
        ui.add_space(space::TIGHT);
        view.icon_button(ui, Command::Comment, true);
        view.icon_button(ui, Command::PromoteLine, game.is_in_variation());
        view.icon_button(ui, Command::DeleteMove, game.current() != StepId::START);
    });
}
