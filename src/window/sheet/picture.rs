//! One of the exam's positions, with its name and links to the other tabs.

use eframe::egui::Ui;

use crate::game::PieceCount;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::theme::space;
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// What the name, the notation and the links need beside the board.
const WORDS_WIDTH: f32 = 156.0;

/// γ(n, ℓ), at most `side` wide, with `more` under its links.
pub fn show(ui: &mut Ui, view: &View<'_>, n: u64, length: PieceCount, side: f32, more: impl FnOnce(&mut Ui)) {
    let origin = Origin::gamma(n, length);
    let board = view.lab.seed().gamma(n, length);
    ui.horizontal_top(|ui| {
        BoardView::new(board, side.min(ui.available_width() - WORDS_WIDTH - space::GAP).floor())
            .show(ui, origin.into());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            ui.label(widgets::strong(origin)).on_hover_text(text!(
                "gamma-meaning",
                length = length,
                n = Text::verbatim(n)
            ));
            ui.label(widgets::small_mono(board));
            view.open_buttons(ui, origin);
            more(ui);
        });
    });
}
