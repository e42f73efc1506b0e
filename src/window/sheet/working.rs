//! The working of the questions about one n: the generator, the boards, s and h.

use eframe::egui::{Grid, RichText, Ui};

use super::picture;
use crate::exam::{Item, Kind, Task};
use crate::game::{Board, Cell, Completion, Digit, PieceCount};
use crate::generator::{MODULUS, MULTIPLIER, Seed};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{Symmetry, normal_form};
use crate::window::navigation::Page;
use crate::window::theme::{Palette, font, size, space, stroke};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView, mono, section, small_mono, words};

/// What the table of one shuffle needs.
const SHUFFLE_WIDTH: f32 = 450.0;
/// What a board needs with its code beside it.
const CODED_BOARD_WIDTH: f32 = 350.0;

pub fn show(ui: &mut Ui, view: &View<'_>, seed: Seed, Task { kind, n, pieces }: Task) {
    match kind {
        Kind::Terms => terms(ui, seed, n),
        Kind::Corners => corners(ui, view, seed, n),
        Kind::Stop => stop(ui, view, seed, n),
        Kind::Code => {
            picture::of_seed(ui, view, seed, (n, pieces), size::PLOT, |_| ());
            sum(ui, seed.gamma(n, pieces));
        }
        _ => Task::NORMAL_LENGTHS
            .into_iter()
            .for_each(|length| widgets::card(ui, |ui| normal(ui, view, seed, n, length))),
    }
}

fn terms(ui: &mut Ui, seed: Seed, n: u64) {
    section(ui, text!("working-term", n = Text::verbatim(n), modulus = Text::verbatim(MODULUS)));
    let first_two = (1..=n).take(2);
    let last_two = n.saturating_sub(1).max(3)..=n;
    for k in first_two.chain(last_two) {
        if k == n - 1 && k > 3 {
            ui.label(mono('…'));
        }
        ui.label(mono(format_args!("u({k}) = {MULTIPLIER} × {} mod m = {}", seed.u(k - 1), seed.u(k))));
    }
    let term = seed.u(n);
    ui.label(mono(format_args!("u({n}) mod 10000 = {term} mod 10000 = {}", u128::from(term) % Task::MODULUS)));
    section(ui, Text::verbatim(format_args!("v({n}, 15)")));
    let index = 16 * n + 15;
    let term = seed.u(index);
    ui.label(mono(format_args!("u(16 × {n} + 15) = u({index}) = {term}")));
    ui.label(mono(format_args!("v({n}, 15) = ⌊16 × {term} / m⌋ = {}", seed.v(n, 15))));
}

fn corners(ui: &mut Ui, view: &View<'_>, seed: Seed, n: u64) {
    let [pieces, cells] = [2 * n, 2 * n + 1].map(|index| Text::from(words::subscript(index)));
    picture::of_seed(ui, view, seed, (n, PieceCount::FULL), size::PLOT, |ui| {
        ui.label(text!("working-deal", pieces = pieces.clone(), cells = cells.clone()));
        let is_corner = |cell: Cell| [Cell::at(0, 0), Cell::at(3, 3)].contains(&cell);
        for (cell, piece) in seed.gamma(n, PieceCount::FULL).pieces().filter(|&(cell, _)| is_corner(cell)) {
            let place = Text::verbatim(format_args!("({},{})", cell.row(), cell.column()));
            ui.label(text!(
                "working-corner",
                place = place,
                cell = cell,
                k = piece.number(),
                digits = Item::Piece(piece)
            ));
        }
    });
    let shuffles =
        [(2 * n, text!("working-shuffle-pieces", n = pieces)), (2 * n + 1, text!("working-shuffle-cells", n = cells))];
    widgets::grid(ui, SHUFFLE_WIDTH, &shuffles, |ui, (n, title)| {
        section(ui, title.clone()).on_hover_text(text!("working-shuffle-meaning"));
        shuffle(ui, seed, *n);
    });
}

/// The sixteen steps that make π(n), with the two places that each one writes.
fn shuffle(ui: &mut Ui, seed: Seed, n: u64) {
    let selection = Palette::of(ui).selection;
    let tiny = |text: String| RichText::new(text).font(font::mono(font::TINY));
    let grid = Grid::new(("shuffle", n)).spacing([space::TIGHT + stroke::THIN, stroke::THIN]);
    grid.min_col_width(font::BODY).min_row_height(font::BODY).show(ui, |ui| {
        for heading in ["d", "u(16n+d)", "v", "", "x"] {
            ui.label(tiny(heading.to_owned()).weak());
        }
        ui.end_row();
        for (d, x) in (0..).zip(seed.shuffle_steps(n)) {
            let term = seed.u(16 * n + u64::from(d));
            let v = seed.v(n, d);
            for figure in [format!("{d:>2}"), format!("{term:>10}"), format!("{v:>2}"), String::new()] {
                ui.label(tiny(figure).weak());
            }
            for (place, entry) in (0..=d).zip(x) {
                let entry = tiny(format!("{entry:>2}"));
                ui.label(if place == d || place == v { entry.background_color(selection) } else { entry });
            }
            ui.end_row();
        }
    });
}

fn stop(ui: &mut Ui, view: &View<'_>, seed: Seed, n: u64) {
    let deal = seed.deal(n);
    let stop = deal.stop();
    let board = deal.board(stop);
    let last = Item::Piece(deal.pieces()[stop.index() - 1]);
    picture::of_seed(ui, view, seed, (n, stop), size::LARGE_PICTURE, |ui| {
        ui.label(if board.is_won() {
            text!("working-stop-win", count = stop, piece = last, lines = Completion::describe_all(board.completions()))
        } else {
            text!("working-stop-draw", count = stop, piece = last)
        });
    });
    section(ui, text!("working-game"));
    let placements = deal.cells().into_iter().zip(deal.pieces());
    ui.horizontal_wrapped(|ui| {
        for (length, (cell, piece)) in PieceCount::all().skip(1).zip(placements).take(stop.index()) {
            let origin = Origin::gamma(n, length);
            let board = BoardView::new(deal.board(length), size::PICTURE).lit([cell].into_iter().collect());
            let (response, _) = board.clickable().show(ui, origin.into());
            if response
                .on_hover_text(text!("working-placement", position = origin, piece = piece, cell = cell))
                .clicked()
            {
                view.ask(Action::Open(picture::origin(view, seed, n, length), Page::Analyse));
            }
        }
    });
}

fn sum(ui: &mut Ui, board: Board) {
    let code = board.code().0;
    let mut pieces: Vec<_> = board.pieces().collect();
    pieces.reverse();
    ui.add_space(space::TIGHT);
    widgets::table("sum").show(ui, |ui| {
        let mut row = |name: Text, formula: RichText, amount: u128| {
            ui.label(name);
            ui.label(formula);
            ui.label(mono(format_args!("{amount:>25}")));
            ui.end_row();
        };
        for (cell, piece) in pieces {
            let c = u32::from(cell.number());
            let k = piece.number();
            let formula = format!("2{} + {k} × 2{}", words::superscript(64 + c), words::superscript(4 * c));
            row(
                text!("working-term-of-s", k = k, cell = cell),
                formula.into(),
                Board::EMPTY.edited(cell, piece).code().0,
            );
        }
        row(text!("working-sum"), mono(format_args!("{code:#x}")), code);
        row("s mod 10000".into(), RichText::default(), code % Task::MODULUS);
    });
}

fn normal(ui: &mut Ui, view: &View<'_>, seed: Seed, n: u64, length: PieceCount) {
    let form = normal_form(seed.gamma(n, length).into());
    let Symmetry { rho, pi } = form.symmetry;
    let original = |ui: &mut Ui| {
        picture::of_seed(ui, view, seed, (n, length), size::PICTURE, |ui| {
            ui.label(widgets::faint(text!("rho-is", name = rho.name())));
            ui.label(widgets::faint(text!("pi-is", name = words::relabelling(pi))));
        });
    };
    let normal = |ui: &mut Ui| {
        ui.horizontal_top(|ui| {
            BoardView::new(form.position.board(), size::PICTURE).show(ui, text!("working-normal-form"));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = space::TIGHT;
                ui.label(widgets::strong(text!("working-normal-form")));
                ui.label(small_mono(form.position));
                view.open_links(ui, Origin::Fixed(form.position));
                ui.label(small_mono(format_args!("h = {}", form.code())));
                ui.label(small_mono(format_args!("h mod 10000 = {}", form.code().0 % Task::MODULUS)));
            });
        });
    };
    let halves: [&dyn Fn(&mut Ui); 2] = [&original, &normal];
    widgets::grid(ui, CODED_BOARD_WIDTH, &halves, |ui, half| half(ui));
}
