//! The exam's three conditions, on the current board.

use eframe::egui::{Button, Ui};

use crate::game::{Position, Rules};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::{PaperConditions, normal_form};
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette};
use crate::window::view::View;
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let palette = Palette::of(ui);
    let position = view.lab.position();
    let board = Position::from(position.board());
    let conditions = PaperConditions::of(board);
    widgets::section(ui, text!("conditions-title"));
    ui.weak(text!("conditions-claim"));
    for (is_met, condition) in [
        (conditions.first_piece_is_zero, text!("conditions-first")),
        (conditions.words_are_sorted, text!("conditions-second")),
        (conditions.no_board_symmetry_lowers, text!("conditions-third")),
    ] {
        ui.label(condition);
        if is_met {
            widgets::note(ui, Icon::Check, palette.symmetry, text!("conditions-met"));
        } else {
            widgets::note(ui, Icon::X, palette.faint, text!("conditions-not-met"));
        }
    }
    ui.separator();
    let is_normal = board == normal_form(board).position;
    ui.label(widgets::strong(if is_normal {
        text!("conditions-is-normal")
    } else {
        text!("conditions-is-not-normal")
    }));
    if !is_normal && conditions.all_met() && position.rules() == Rules::Classic {
        ui.label(text!("conditions-paper-is-mistaken"));
    }
    let normal = normal_form(position).position;
    if ui.add_enabled(normal != position, Button::new(text!("conditions-go-to-normal"))).clicked() {
        view.ask(Change::SetUp(Origin::Fixed(normal)));
    }
    if ui
        .button(text!("conditions-counter-example"))
        .on_hover_text(text!("conditions-counter-example-meaning"))
        .clicked()
    {
        view.ask(Change::SetUp(Origin::Fixed(PaperConditions::counter_example())));
    }
}
