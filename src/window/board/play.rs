//! Play: the terms of the next game, and the buttons of a match.

use eframe::egui::{Button, Ui};

use crate::game::{Level, Player, Position, Rules, StepId};
use crate::language::text;
use crate::window::command::{AppCommand, BoardCommand};
use crate::window::document::Hints;
use crate::window::navigation::Page;
use crate::window::preferences::Terms;
use crate::window::state::Change;
use crate::window::theme::{Icon, space};
use crate::window::view::View;
use crate::window::widgets;

/// What is chosen before Start.
#[derive(Default)]
pub struct NextGame {
    starts_here: bool,
}

impl NextGame {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let game = view.lab.game();
        let mut terms = view.lab.preferences.terms;
        ui.label(widgets::large(text!("play-title")));
        opponent(ui, &mut terms);
        widgets::section(ui, text!("play-rules")).on_hover_text(terms.rules().description());
        let rules = [(false, Rules::Classic.name()), (true, Rules::Squares.name())];
        terms.with_squares = widgets::segmented(ui, terms.with_squares, &rules).unwrap_or(terms.with_squares);
        widgets::section(ui, text!("play-hints")).on_hover_text(text!("play-hints-meaning"));
        let hints = [
            (Hints::Off, text!("play-hints-off")),
            (Hints::Outcome, text!("play-hints-outcome")),
            (Hints::Moves, text!("play-hints-moves")),
        ];
        terms.hints = widgets::segmented(ui, terms.hints, &hints).unwrap_or(terms.hints);
        if terms != view.lab.preferences.terms {
            view.ask(Change::Terms(terms));
        }

        ui.add_space(space::GAP);
        let here = game.position().under(terms.rules()).ok().filter(|position| !position.is_finished());
        let switch = |ui: &mut Ui| widgets::checkbox(ui, self.starts_here && here.is_some(), text!("play-from-here"));
        self.starts_here ^= ui.add_enabled(here.is_some(), switch).changed();
        let start = here.filter(|_| self.starts_here).unwrap_or(Position::start(terms.rules()));
        ui.horizontal(|ui| {
            if widgets::main_button(ui, Icon::Play, text!("play-start")).clicked() {
                view.ask(Change::Start(start));
            }
            let can_resume = game.engine().is_some() && !game.position_at(game.end()).is_finished();
            if can_resume && ui.button(text!("play-resume")).clicked() {
                view.ask(Change::Resume);
            }
        });
    }
}

fn opponent(ui: &mut Ui, terms: &mut Terms) {
    widgets::section(ui, text!("play-opponent"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for (engine, name) in [
            (Some(Player::Gauche), text!("play-you-start")),
            (Some(Player::Droite), text!("play-engine-starts")),
            (None, text!("play-two-players")),
        ] {
            if widgets::radio(ui, terms.engine == engine, name).clicked() {
                terms.engine = engine;
            }
        }
    });
    ui.add_enabled_ui(terms.engine.is_some(), |ui| {
        widgets::section(ui, text!("play-level"));
        terms.level =
            widgets::segmented(ui, terms.level, &Level::ALL.map(|level| (level, level.name()))).unwrap_or(terms.level);
        ui.label(widgets::faint(terms.level.sight()));
    });
}

/// The same buttons during a match and after it.
pub fn buttons(ui: &mut Ui, view: &View<'_>) {
    let referee = view.lab.referee();
    let is_over = !referee.is_match_on();
    ui.horizontal(|ui| {
        view.main_button(ui, BoardCommand::Retry, is_over && !referee.mistakes_to_retry().is_empty());
        if ui
            .add_enabled(is_over, Button::new(text!("play-review")))
            .on_hover_text(text!("play-review-meaning"))
            .clicked()
        {
            view.ask(Change::Visit(Page::Analyse));
            view.ask(Change::GoTo(StepId::START));
            view.ask(BoardCommand::NextMistake);
        }
    });
    ui.horizontal(|ui| {
        view.button(ui, AppCommand::NewGame, true);
        if ui
            .add_enabled(is_over, Button::new(text!("play-rematch")))
            .on_hover_text(text!("play-rematch-meaning"))
            .clicked()
        {
            view.ask(Change::Rematch);
        }
    });
}

/// What Analyse offers while a match is on.
pub fn interruption(ui: &mut Ui, view: &View<'_>) {
    ui.label(widgets::large(text!("play-is-on")));
    ui.label(text!("play-is-on-meaning"));
    if widgets::main_button(ui, Icon::Play, text!("play-go-back")).clicked() {
        view.ask(Change::Visit(Page::Play));
    }
    if ui.button(text!("play-stop")).clicked() {
        view.ask(Change::Stop);
    }
}
