//! Help: the rules, the notation and the keys.

use eframe::egui::{Grid, Id, Label, Modal, RichText, ScrollArea, Ui};

use super::lab::Lab;
use super::{Tab, search, sheet, widgets};
use crate::game::{Digit, Piece};

const RULES: &str = "Gauche and Droite fill the board with 16 pieces: tall or short, square or round, dark or light, \
                     hollow or solid. Your opponent chooses the piece that you must place, and then you choose \
                     theirs. Droite chooses first. Whoever completes a row, a column or a diagonal of four pieces \
                     with something in common wins, even with the last piece. A full board with no such line is a \
                     draw.";

const NOTATION: &str = "A piece is a hex digit whose four bits (p3, p2, p1, p0) mean tall, square, dark and hollow. A \
                        position lists the cells as they are drawn, from C(15) at the top left to C(0) at the bottom \
                        right, with a dot for an empty one: .3c7/0.../..../.4.d. Add :9 when piece 9 has been handed \
                        over. gamma(42,3) is the exam's γ(42, 3) for the current u0.";

const VALUES: &str = "A value is the result under best play. On a move, ▲3 means that its player wins in 3 \
                      placements, ▼4 that they lose in 4, and = that it draws. Placements count the pieces of both \
                      players.";

const KEYS: [(&str, &str); 11] = [
    ("Ctrl+1 … Ctrl+4", "Change tab"),
    ("0 … 9, a … f", "Give that piece, or place on that cell"),
    ("Space", "Play the best move. In Search: play or pause the replay"),
    ("←  →  Home  End", "Go through the game. In Search, the arrows walk the tree"),
    ("↑  ↓", "Change variation"),
    ("Tab, Enter, Esc", "Reach any control, use it, leave it"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy the position, paste a position or a game"),
    ("Ctrl+N, Ctrl+O, Ctrl+S", "New game, open, save"),
    ("Ctrl++, Ctrl+−, Ctrl+0", "Zoom"),
    ("F1", "This help"),
];

/// What the status line says when there is no news.
pub(super) fn tip(lab: &Lab) -> &'static str {
    match lab.settings.tab {
        Tab::Board => {
            "Click, drag or type a hex digit to move. Space plays the best move, and ← → go through the game."
        }
        Tab::Symmetry => {
            "Two positions are equivalent when moving the cells and relabelling the pieces turns one into the other."
        }
        Tab::Search if lab.views.search != search::View::Tree => {
            "Every figure comes from a search that really ran. Point at one for its meaning."
        }
        Tab::Search => {
            "Drag to pan the tree and scroll to zoom. The arrow keys walk it, and a double click or Enter folds a node."
        }
        Tab::Sheet if lab.views.sheet != sheet::View::Written => {
            "F1 opens the help, with the rules, the notation and the keys."
        }
        Tab::Sheet if lab.settings.practice => {
            "Enter marks your answers. Click a mark to open its question and find what went wrong."
        }
        Tab::Sheet => "Type any u0 above. Click an answer to see its question and its working.",
    }
}

pub(super) fn show(ui: &Ui, is_open: &mut bool) {
    if *is_open {
        let height = ui.content_rect().height() - 120.0;
        *is_open = !Modal::new(Id::unique("help"))
            .frame(widgets::dialog_frame(ui))
            .show(ui, |ui| contents(ui, height))
            .should_close();
    }
}

fn contents(ui: &mut Ui, height: f32) {
    ui.set_width(660.0);
    ui.heading(concat!("Quarto Lab ", env!("CARGO_PKG_VERSION")));
    ScrollArea::vertical().max_height(height - 30.0).min_scrolled_height(height - 30.0).show(ui, |ui| {
        for (title, text) in [("Rules", RULES), ("Notation", NOTATION)] {
            widgets::section(ui, title);
            ui.label(text);
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for piece in Piece::all() {
                ui.vertical(|ui| {
                    widgets::piece_icon(ui, piece, 37.0);
                    ui.add_sized([37.0, 12.0], Label::new(RichText::new(piece.to_string()).monospace()));
                });
            }
        });
        widgets::section(ui, "Values");
        ui.label(VALUES);
        widgets::section(ui, "Keys");
        Grid::new("keys").spacing([24.0, 3.0]).min_row_height(16.0).show(ui, |ui| {
            for (keys, effect) in KEYS {
                ui.monospace(keys);
                ui.label(effect);
                ui.end_row();
            }
        });
    });
    if widgets::main_button(ui, "Close").clicked() {
        ui.close();
    }
}
