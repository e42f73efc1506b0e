//! One of the exam's positions, with its name and links to the other tabs.

use eframe::egui::Ui;

use crate::game::PieceCount;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::theme::space;
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// What the name, the notation and the links need beside the board.
const WORDS_WIDTH: f32 = 156.0;

/// What a picture needs, with its words.
pub fn width(side: f32) -> f32 {
    side + WORDS_WIDTH + space::GAP
}

/// How the other tabs are to know γ(n, ℓ) of `seed`: by that name only if it is the current u0.
pub fn origin(view: &View<'_>, seed: Seed, n: u64, length: PieceCount) -> Origin {
    if seed == view.lab.seed() { Origin::gamma(n, length) } else { Origin::Fixed(seed.gamma(n, length).into()) }
}

/// γ(n, ℓ), at most `side` wide, with `more` under its links.
pub fn show(ui: &mut Ui, view: &View<'_>, n: u64, length: PieceCount, side: f32, more: impl FnOnce(&mut Ui)) {
    of_seed(ui, view, view.lab.seed(), (n, length), side, more);
}

/// The same for any u0.
pub fn of_seed(
    ui: &mut Ui,
    view: &View<'_>,
    seed: Seed,
    (n, length): (u64, PieceCount),
    side: f32,
    more: impl FnOnce(&mut Ui),
) {
    let name = Origin::gamma(n, length);
    let board = seed.gamma(n, length);
    ui.horizontal_top(|ui| {
        BoardView::new(board, side.min(ui.available_width() - WORDS_WIDTH - space::GAP).floor()).show(ui, name.into());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            ui.label(widgets::strong(name)).on_hover_text(text!(
                "gamma-meaning",
                length = length,
                n = Text::verbatim(n)
            ));
            ui.label(widgets::small_mono(board));
            view.open_links(ui, origin(view, seed, n, length));
            more(ui);
        });
    });
}
