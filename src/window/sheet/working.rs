//! The working of the questions about one n: the generator, the boards, s and h.

use eframe::egui::{Grid, RichText, Ui};

use crate::exam::{Item, Kind, Task};
use crate::game::{Board, Cell, Digit, PieceCount};
use crate::generator::{MODULUS, MULTIPLIER, Seed};
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, BoardView, section};

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, Task { kind, n, pieces }: Task) {
    let seed = lab.seed();
    match kind {
        Kind::Terms => terms(ui, seed, n),
        Kind::Corners => corners(ui, lab, n),
        Kind::Stop => stop(ui, lab, n),
        Kind::Code => position(ui, lab, n, pieces, 220.0, |ui| sum(ui, seed.gamma(n, pieces))),
        _ => Task::NORMAL_LENGTHS.into_iter().for_each(|length| normal(ui, lab, n, length)),
    }
}

/// γ(n, ℓ), with links to the other tabs and `more` beside it.
pub(super) fn position(ui: &mut Ui, lab: &mut Lab, n: u64, length: PieceCount, side: f32, more: impl FnOnce(&mut Ui)) {
    let (origin, board) = (Origin::gamma(n, length), lab.seed().gamma(n, length));
    ui.horizontal_top(|ui| {
        BoardView::new(board, side).show(ui, &origin.to_string());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(widgets::strong(origin.to_string(), 14.0))
                .on_hover_text(format!("The first {length} pieces of game number {n}"));
            ui.monospace(board.to_string());
            ui.horizontal(|ui| widgets::open_buttons(ui, lab, origin));
            more(ui);
        });
    });
}

fn terms(ui: &mut Ui, seed: Seed, n: u64) {
    section(ui, &format!("u({n}), with m = {MODULUS}"));
    for k in (1..=n).take(2).chain((n.saturating_sub(1).max(3))..=n) {
        if k == n - 1 && k > 3 {
            ui.monospace("…");
        }
        ui.monospace(format!("u({k}) = {MULTIPLIER} × {} mod m = {}", seed.u(k - 1), seed.u(k)));
    }
    ui.monospace(format!("u({n}) mod 10000 = {} mod 10000 = {}", seed.u(n), u128::from(seed.u(n)) % Task::MODULUS));
    section(ui, &format!("v({n}, 15)"));
    let (index, term) = (16 * n + 15, seed.u(16 * n + 15));
    ui.monospace(format!("u(16 × {n} + 15) = u({index}) = {term}\nv({n}, 15) = ⌊16 × {term} / m⌋ = {}", seed.v(n, 15)));
}

fn corners(ui: &mut Ui, lab: &mut Lab, n: u64) {
    let seed = lab.seed();
    position(ui, lab, n, PieceCount::FULL, 150.0, |ui| {
        ui.label(format!("Piece P(π({})[d]) stands on cell C(π({})[d]).", 2 * n, 2 * n + 1));
        for (cell, piece) in
            seed.gamma(n, PieceCount::FULL).pieces().filter(|(cell, _)| [Cell::at(0, 0), Cell::at(3, 3)].contains(cell))
        {
            ui.label(format!(
                "({},{}) is {cell}, which holds P({}) = {}.",
                cell.row(),
                cell.column(),
                piece.number(),
                Item::Piece(piece)
            ));
        }
    });
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| shuffle(ui, seed, 2 * n, "the pieces"));
        right.vertical(|ui| shuffle(ui, seed, 2 * n + 1, "the cells"));
    });
}

/// The sixteen steps that make π(n), with the two places that each one writes.
fn shuffle(ui: &mut Ui, seed: Seed, n: u64, role: &str) {
    section(ui, &format!("π({n}): {role}"))
        .on_hover_text("Step d draws v from u(16n + d), then does x[d] = x[v] and x[v] = d.");
    let (palette, small) = (Palette::of(ui), |text: String| RichText::new(text).monospace().size(11.5));
    Grid::new(("shuffle", n)).spacing([5.0, 1.0]).min_col_width(14.0).min_row_height(14.0).show(ui, |ui| {
        ["d", "u(16n+d)", "v", "", "x"].into_iter().for_each(|heading| _ = ui.label(small(heading.to_owned()).weak()));
        ui.end_row();
        for (d, x) in (0..).zip(seed.shuffle_steps(n)) {
            let v = seed.v(n, d);
            for text in
                [format!("{d:>2}"), format!("{:>10}", seed.u(16 * n + u64::from(d))), format!("{v:>2}"), String::new()]
            {
                ui.label(small(text).weak());
            }
            for (place, entry) in (0..=d).zip(x) {
                let text = small(format!("{entry:>2}"));
                ui.label(if place == d || place == v { text.background_color(palette.selection) } else { text });
            }
            ui.end_row();
        }
    });
}

fn stop(ui: &mut Ui, lab: &mut Lab, n: u64) {
    let deal = lab.seed().deal(n);
    let (stop, steps) = (deal.stop(), deal.cells().into_iter().zip(deal.pieces()));
    position(ui, lab, n, stop, 190.0, |ui| {
        let board = deal.board(stop);
        let ending = if board.is_won() {
            format!("the first winning line: {}", widgets::words::winning_lines(board))
        } else {
            "a full board with no winning line".to_owned()
        };
        ui.label(format!(
            "Piece number {stop} is {}, and it makes {ending}.",
            Item::Piece(deal.pieces()[stop.index() - 1])
        ));
    });
    section(ui, "The game, piece by piece. Click a board to open it.");
    ui.horizontal_wrapped(|ui| {
        for (length, (cell, piece)) in PieceCount::all().skip(1).zip(steps).take(stop.index()) {
            let (origin, lit) = (Origin::gamma(n, length), [cell].into_iter().collect());
            let (response, _) =
                BoardView::new(deal.board(length), 112.0).lit(lit).clickable().show(ui, &origin.to_string());
            if response.on_hover_text(format!("{origin}: piece {piece} on {cell}")).clicked() {
                lab.open(origin, crate::window::Tab::Board);
            }
        }
    });
}

fn sum(ui: &mut Ui, board: Board) {
    let mut pieces: Vec<_> = board.pieces().collect();
    pieces.reverse();
    ui.add_space(4.0);
    Grid::new("sum").spacing([14.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
        let mut row = |name: String, formula: String, amount: u128| {
            ui.label(name);
            ui.monospace(formula);
            ui.monospace(format!("{amount:>25}"));
            ui.end_row();
        };
        for (cell, piece) in pieces {
            let (c, k) = (cell.number(), piece.number());
            row(
                format!("P({k}) on {cell}"),
                format!("2^{} + {k:>2} × 2^{}", 64 + c, 4 * c),
                Board::EMPTY.edited(cell, piece).code().0,
            );
        }
        row("s, their sum".to_owned(), format!("{:#x}", board.code().0), board.code().0);
        row("s mod 10000".to_owned(), String::new(), board.code().0 % Task::MODULUS);
    });
}

fn normal(ui: &mut Ui, lab: &mut Lab, n: u64, length: PieceCount) {
    let form = normal_form(lab.seed().gamma(n, length).into());
    widgets::card(ui, |ui| {
        ui.columns_const(|[left, right]| {
            position(left, lab, n, length, 112.0, |ui| {
                _ = ui.weak(format!("ρ = {}\nπ = {}", form.symmetry.rho, form.symmetry.pi))
            });
            right.horizontal_top(|ui| {
                BoardView::new(form.position.board(), 112.0).show(ui, "Its normal form");
                ui.vertical(|ui| {
                    ui.label(widgets::strong("Its normal form", 14.0));
                    ui.monospace(format!(
                        "{}\nh = {}\nh mod 10000 = {}",
                        form.position,
                        form.code(),
                        form.code().0 % Task::MODULUS
                    ));
                    ui.horizontal(|ui| widgets::open_buttons(ui, lab, Origin::Fixed(form.position)));
                });
            });
        });
    });
}
