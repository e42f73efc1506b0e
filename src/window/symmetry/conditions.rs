//! The exam's three conditions, on the board of the step in sight. It answers oral question 8.

use eframe::egui::{Button, Response, RichText, Ui};

use crate::game::{Position, Rules};
use crate::language::text;
use crate::notation::Origin;
use crate::symmetry::{PaperConditions, normal_form};
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// Returns whether the user has asked for the counter-example.
pub fn show(ui: &mut Ui, view: &View<'_>, shown: Position) -> bool {
    let conditions = PaperConditions::of(shown);
    ui.label(widgets::strong(text!("conditions-title")));
    for (is_met, condition, why) in [
        (conditions.first_piece_is_zero, text!("conditions-first"), text!("conditions-first-why")),
        (conditions.words_are_sorted, text!("conditions-second"), text!("conditions-second-why")),
        (conditions.no_board_symmetry_lowers, text!("conditions-third"), text!("conditions-third-why")),
    ] {
        ui.horizontal_top(|ui| {
            let verdict = if is_met {
                text!("conditions-met", condition = condition.clone())
            } else {
                text!("conditions-not-met", condition = condition.clone())
            };
            mark(ui, is_met).described(verdict);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(condition);
                ui.label(widgets::faint(why));
            });
        });
    }
    ui.separator();
    verdict(ui, shown.board().into(), conditions);
    ui.add_space(space::TIGHT);
    let is_asked = counter_example_button(ui, view);
    let position = view.lab.position();
    let normal = normal_form(position).position;
    if ui.add_enabled(normal != position, Button::new(text!("conditions-go-to-normal"))).clicked() {
        view.ask(Change::SetUp(Origin::Fixed(normal)));
    }
    is_asked
}

/// Returns whether it was clicked.
pub fn counter_example_button(ui: &mut Ui, view: &View<'_>) -> bool {
    let is_asked = ui.button(text!("conditions-counter-example")).clicked();
    if is_asked {
        view.ask(Change::SetUp(Origin::Fixed(PaperConditions::counter_example())));
    }
    is_asked
}

/// The three marks and the verdict, in the current row.
pub fn summary(ui: &mut Ui, shown: Position) {
    let board = Position::from(shown.board());
    let conditions = PaperConditions::of(board);
    for (is_met, number) in [
        (conditions.first_piece_is_zero, "(i)"),
        (conditions.words_are_sorted, "(ii)"),
        (conditions.no_board_symmetry_lowers, "(iii)"),
    ] {
        ui.label(number);
        mark(ui, is_met);
        ui.add_space(space::GAP);
    }
    ui.label(headline(ui, board == normal_form(board).position));
}

fn mark(ui: &mut Ui, is_met: bool) -> Response {
    let palette = Palette::of(ui);
    let (icon, colour) = if is_met { (Icon::Check, palette.symmetry) } else { (Icon::X, palette.faint) };
    ui.label(widgets::icon(icon).color(colour).line_height(Some(size::LINE)))
}

fn headline(ui: &Ui, is_normal: bool) -> RichText {
    if is_normal {
        widgets::strong(text!("conditions-is-normal")).color(Palette::of(ui).symmetry)
    } else {
        widgets::strong(text!("conditions-is-not-normal"))
    }
}

fn verdict(ui: &mut Ui, board: Position, conditions: PaperConditions) {
    let form = normal_form(board);
    let is_normal = board == form.position;
    ui.label(headline(ui, is_normal));
    if is_normal || !conditions.all_met() {
        ui.label(text!("conditions-not-enough"));
        return;
    }
    if board.rules() == Rules::Classic {
        ui.label(widgets::strong(text!("conditions-paper-is-mistaken")));
    }
    let symmetry = form.symmetry;
    ui.label(text!("conditions-together", rho = symmetry.rho.name(), pi = symmetry.pi.description()));
}
