//! Numbers that a program has printed, beside each board that they could stand for.

use eframe::egui::{ScrollArea, Ui};

use crate::drawing::Labels;
use crate::game::Digit;
use crate::language::{Text, text};
use crate::notation::{CellOrder, Origin, Printout};
use crate::window::state::Change;
use crate::window::theme::{size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// Returns whether it is to close.
pub fn show(ui: &Ui, view: &View<'_>, printout: Printout) -> bool {
    widgets::dialog(ui, text!("printout-title"), |ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.label(widgets::mono(matrix(printout)));
                ui.add_space(space::WIDE);
                ui.vertical(|ui| ui.label(text!("printout-question")));
            });
            widgets::grid(ui, size::PICTURE, &CellOrder::ALL, |ui, &order| reading(ui, view, printout, order));
        });
    })
}

fn matrix(printout: Printout) -> String {
    let entries = printout.entries().map(|entry| entry.map_or("  ·".into(), |piece| format!("{:3}", piece.number())));
    entries.chunks(4).map(<[String]>::concat).collect::<Vec<_>>().join("\n")
}

fn reading(ui: &mut Ui, view: &View<'_>, printout: Printout, order: CellOrder) {
    let board = printout.board(order);
    let cells = Text::list(order.cells().take(2).map(Text::from));
    let name = text!("printout-order", cells = cells);
    let labels = Labels { cell_numbers: true, ..Labels::default() };
    let picture = BoardView::new(board, ui.available_width()).lit(order.cells().take(4).collect());
    let (picture, _) = picture.labels(labels).clickable().show(ui, name.clone());
    if order == CellOrder::ByNumber && ui.memory(|memory| memory.focused().is_none()) {
        picture.request_focus();
    }
    ui.label(widgets::strong(name));
    ui.label(widgets::faint(meaning(order)));
    if picture.clicked() {
        view.ask(Change::SetUp(Origin::Fixed(board.into())));
        ui.close();
    }
}

fn meaning(order: CellOrder) -> Text {
    match order {
        CellOrder::ByNumber => text!("printout-by-number"),
        CellOrder::AsDrawn => text!("printout-as-drawn"),
        CellOrder::TopRowFirst => text!("printout-top-row-first"),
        CellOrder::ByColumn => text!("printout-by-column"),
    }
}
