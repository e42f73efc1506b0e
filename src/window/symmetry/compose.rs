//! Two symmetries and their product, each with its order, its inverse and its cycles.

use eframe::egui::Ui;

use super::arrange::{self, GUTTER, Room};
use super::{editor, piece_map, products};
use crate::game::{Attribute, CellSet, Digit, PieceSet, Position};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, Permutation, PieceSymmetry, Rearrangement, SquareSymmetry};
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, words};

/// The two factors, and their product.
const CELL_SYMBOLS: [&str; 3] = ["ρ₁", "ρ₂", "ρ₂ ∘ ρ₁"];
const PIECE_SYMBOLS: [&str; 3] = ["π₁", "π₂", "π₂ ∘ π₁"];
/// What a piece symmetry's editor needs.
const EDITOR: f32 = 270.0;

/// Each pair in the order in which it is applied.
pub struct Compose {
    rhos: [BoardSymmetry; 2],
    pis: [PieceSymmetry; 2],
    /// What was pointed at in the last frame, before the first factor acts.
    lit_cells: CellSet,
    lit_pieces: PieceSet,
}

impl Default for Compose {
    /// Neither pair commutes.
    fn default() -> Self {
        let alone = |first| BoardSymmetry::new(first, SquareSymmetry::Identity);
        let identity = PieceSymmetry::IDENTITY;
        Self {
            rhos: [Rearrangement::MiddleSwap, Rearrangement::InsideOut].map(alone),
            pis: [identity.toggled(Attribute::Colour), identity.swapped(Attribute::Shape, Attribute::Colour)],
            lit_cells: CellSet::EMPTY,
            lit_pieces: PieceSet::EMPTY,
        }
    }
}

impl Compose {
    pub fn board_symmetries(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let rules = view.lab.rules();
        if !self.rhos.iter().all(|rho| rho.keeps(rules)) {
            let squares = [SquareSymmetry::TurnRight, SquareSymmetry::MirrorSideways];
            self.rhos = squares.map(|square| BoardSymmetry::new(Rearrangement::Plain, square));
        }
        let (table, factors) = room.split((room.height - products::AROUND).min(0.42 * room.width));
        room.arrange(ui, |ui| {
            arrange::column(ui, factors, |ui| self.cell_factors(ui, view, room));
            let chosen = arrange::column(ui, table, |ui| products::show(ui, rules, self.rhos));
            self.rhos = chosen.unwrap_or(self.rhos);
        });
    }

    fn cell_factors(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let [first, second] = self.rhos;
        let width = (ui.available_width() - 2.0 * GUTTER) / 3.0;
        let side = width.min(0.55 * room.height).floor();
        let mut pointed = CellSet::EMPTY;
        arrange::row(ui, |ui| {
            for (index, rho) in [first, second, first.then(second)].into_iter().enumerate() {
                let earlier = if index == 1 { first } else { BoardSymmetry::IDENTITY };
                arrange::column(ui, width, |ui| {
                    ui.label(widgets::large(title(CELL_SYMBOLS, index)));
                    let (_, cell) = widgets::cell_arrows(ui, rho, side, earlier.cells(self.lit_cells));
                    pointed = pointed | earlier.inverse().cells(cell.into_iter().collect());
                    ui.vertical(|ui| {
                        ui.set_min_height(size::CONTROL + size::LINE);
                        if let Some(factor) = self.rhos.get_mut(index) {
                            *factor = editor::board_symmetry(ui, CELL_SYMBOLS[index], rho, view.lab.rules());
                        } else {
                            ui.label(widgets::strong(rho.name()));
                        }
                    });
                    facts(ui, rho, rho.inverse().name(), |cell| cell.number().to_string());
                });
            }
        });
        widgets::light(ui, &mut self.lit_cells, pointed);
        let reversed = second.then(first);
        if other_order(ui, (reversed != first.then(second)).then(|| reversed.name())) {
            self.rhos.reverse();
        }
        let position = view.lab.position();
        journey(ui, room, CELL_SYMBOLS, [position, first.apply(position), first.then(second).apply(position)]);
    }

    pub fn piece_symmetries(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let [first, second] = self.pis;
        let mut pointed = PieceSet::EMPTY;
        let factors: Vec<_> = [first, second, first.then(second)].into_iter().enumerate().collect();
        widgets::grid(ui, EDITOR, &factors, |ui, &(index, pi)| {
            let earlier = if index == 1 { first } else { PieceSymmetry::IDENTITY };
            let height = ((ui.available_width() - space::WIDE) / piece_map::ASPECT).min(0.5 * room.height);
            ui.label(widgets::large(title(PIECE_SYMBOLS, index)));
            let lit = self.lit_pieces.iter().map(|piece| earlier.piece(piece)).collect();
            let piece = piece_map::show(ui, pi, height, lit);
            pointed = pointed | piece.map(|piece| earlier.inverse().piece(piece)).into_iter().collect();
            match self.pis.get_mut(index) {
                Some(factor) => *factor = editor::piece_symmetry(ui, PIECE_SYMBOLS[index], pi),
                None => arrange::note(ui, pi.description(), words::relabelling(pi)),
            }
            facts(ui, pi, pi.inverse().description(), |piece| piece.to_string());
        });
        widgets::light(ui, &mut self.lit_pieces, pointed);
        let reversed = second.then(first);
        if other_order(ui, (reversed != first.then(second)).then(|| reversed.description())) {
            self.pis.reverse();
        }
        let position = view.lab.position();
        journey(ui, room, PIECE_SYMBOLS, [position, first.apply(position), first.then(second).apply(position)]);
    }
}

fn title(symbols: [&str; 3], index: usize) -> Text {
    match index {
        0 => text!("compose-first", symbol = symbols[0]),
        1 => text!("compose-second", symbol = symbols[1]),
        _ => text!("compose-product", symbol = symbols[2]),
    }
}

fn facts<P: Permutation>(ui: &mut Ui, symmetry: P, inverse: Text, name: impl Fn(P::Point) -> String) {
    let order = symmetry.order();
    ui.spacing_mut().item_spacing.y = space::HAIR;
    ui.label(text!("compose-order", order = order)).on_hover_text(text!("compose-order-meaning"));
    ui.label(if order <= 2 { text!("compose-own-inverse") } else { text!("compose-inverse", name = inverse) });
    let written = |cycle: Vec<P::Point>| {
        let points: Vec<String> = cycle.into_iter().map(&name).collect();
        format!("({})", points.join("\u{a0}"))
    };
    let cycles: Vec<String> = symmetry.cycles().into_iter().map(written).collect();
    ui.label(text!("compose-cycles", cycles = cycles.join(" "))).on_hover_text(text!("compose-cycles-meaning"));
}

/// `different` is the product in the other order, unless it is the same. Returns whether the user asks for that order.
fn other_order(ui: &mut Ui, different: Option<Text>) -> bool {
    ui.separator();
    let verdict = different.map_or_else(|| text!("compose-commute"), |name| text!("compose-differ", name = name));
    let row = ui.horizontal_wrapped(|ui| {
        let button = widgets::button(ui, Icon::ArrowLeftRight, text!("compose-reverse"));
        ui.label(verdict);
        button.clicked()
    });
    row.inner
}

/// The current position, after the first factor, and after both.
fn journey(ui: &mut Ui, room: Room, symbols: [&str; 3], stops: [Position; 3]) {
    let names = ['γ'.into(), text!("compose-after", symbol = symbols[0]), text!("compose-after", symbol = symbols[2])];
    let height = (room.height - ui.min_rect().height() - space::WIDE).clamp(size::PLOT, size::LARGE_PICTURE);
    let side = (ui.available_width() / 3.0 - 2.0 * size::CONTROL).min(height).floor();
    ui.add_space(space::GAP);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::WIDE;
        for (index, (name, position)) in names.into_iter().zip(stops).enumerate() {
            BoardView::new(position.board(), side).show(ui, name);
            if index < 2 {
                ui.label(widgets::large(format!("{}\n→", symbols[index])));
            }
        }
    });
}
