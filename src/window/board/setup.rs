//! The panel for starting, loading and saving games, choosing an opponent, and the exam's positions.

use eframe::egui::{Align2, Button, ComboBox, FontId, Slider, Ui, lerp, pos2};

use super::gestures::Editor;
use crate::analysis::Level;
use crate::drawing;
use crate::game::{Game, PieceCount, Player, Position};
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::window::document::Document;
use crate::window::file_dialog::{FileDialog, Wanted};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, section};

const PNG_SIDE: u32 = 1024;

/// The γ(n, ℓ) last chosen.
#[derive(Default)]
pub(super) struct Setup {
    n: u64,
    length: PieceCount,
}

pub(super) fn new_game(lab: &mut Lab, editor: &mut Option<Editor>) {
    lab.replace(Document::of_game(Game::new(Position::START)));
    *editor = None;
}

impl Setup {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, editor: &mut Option<Editor>) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if widgets::main_button(ui, "New game").on_hover_text("Ctrl+N. Undo brings the last game back.").clicked() {
                new_game(lab, editor);
            }
            let edit = ui.add(Button::new(if editor.is_some() { "Done" } else { "Edit" }).selected(editor.is_some()));
            if edit.on_hover_text("Put any piece anywhere.").clicked() {
                *editor = editor.is_none().then(Editor::default);
            }
            ui.menu_button("File", |ui| file_menu(ui, lab));
        });
        opponent(ui, lab);
        self.gamma(ui, lab);
        section(ui, "Codes");
        let position = lab.position();
        widgets::code_row(ui, lab, "s", position.board().code());
        widgets::code_row(ui, lab, "h", normal_form(position).code());
        section(ui, "Labels");
        let labels = &mut lab.settings.labels;
        ui.checkbox(&mut labels.cell_numbers, "Cell numbers C(k)");
        ui.checkbox(&mut labels.coordinates, "Coordinates (i, j)");
        ui.checkbox(&mut labels.piece_digits, "Piece digits").on_hover_text("p3 p2 p1 p0: tall, square, dark, hollow");
    }

    fn gamma(&mut self, ui: &mut Ui, lab: &mut Lab) {
        section(ui, "The exam's γ(n, ℓ)").on_hover_text("The first ℓ pieces of game number n, which follows from u0.");
        let shown = lab.document().shown_gamma(lab.seed());
        if let Some(Origin::Gamma { n, length, .. }) = shown {
            (self.n, self.length) = (n, length);
        }
        let mut chosen = false;
        ui.horizontal(|ui| {
            chosen |= widgets::number(ui, "n", "The game's number", &mut self.n, 0..=999_999_999);
            chosen |= shown.is_none() && ui.button("Show").clicked();
        });
        let deal = lab.seed().deal(self.n);
        let (mut length, stop) = (self.length.get(), deal.stop());
        ui.horizontal(|ui| {
            ui.label("ℓ").on_hover_text("The number of pieces placed");
            ui.spacing_mut().slider_width = ui.available_width() - 30.0;
            let slider = ui
                .add(Slider::new(&mut length, 0..=16).show_value(false))
                .accessible_name("ℓ, the number of pieces placed");
            chosen |= slider.changed();
            ui.label(length.to_string());
            if shown.is_none() {
                return;
            }
            // The handle's centre stops short of both ends by its radius.
            let x = lerp(slider.rect.x_range().shrink(slider.rect.height() / 2.5), f32::from(stop.get()) / 16.0);
            ui.painter().text(
                pos2(x, slider.rect.bottom() + 2.0),
                Align2::CENTER_CENTER,
                "▲",
                FontId::proportional(10.0),
                Palette::of(ui).gold,
            );
        });
        let ending = if deal.board(stop).is_won() { "a win" } else { "a draw" };
        ui.add_space(2.0);
        ui.weak(shown.map_or("Slide ℓ to step through game n.".to_owned(), |_| {
            format!("It stops at ℓ = {stop} with {ending}.")
        }));
        self.length = PieceCount::clamped(length);
        if chosen {
            lab.set_up(Origin::gamma(self.n, self.length));
        }
    }
}

fn opponent(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Opponent");
    let sides = [
        (None, "A friend, or nobody"),
        (Some(Player::Droite), "The engine, as Droite"),
        (Some(Player::Gauche), "The engine, as Gauche"),
    ];
    for (side, text) in sides {
        ui.radio_value(&mut lab.settings.engine, side, text);
    }
    ui.horizontal(|ui| {
        let level = &mut lab.settings.level;
        let levels = ComboBox::from_id_salt("level").selected_text(format!("{level:?}")).show_ui(ui, |ui| {
            let sights =
                ["Sees only its own winning move", "Also sees yours", "Sees four placements ahead", "Never errs"];
            for (option, sight) in Level::ALL.into_iter().zip(sights) {
                ui.selectable_value(level, option, format!("{option:?}")).on_hover_text(sight);
            }
        });
        levels.response.accessible_name("The engine's level").on_hover_text("The engine's level");
        ui.checkbox(&mut lab.settings.hints, "Hints").on_hover_text("Show the values of this game, in every tab.");
    });
}

fn file_menu(ui: &mut Ui, lab: &mut Lab) {
    let (board, labels) = (lab.position().board(), lab.settings.labels);
    // A menu closes by itself after a click, but not after Enter.
    let mut item = |text: &str| {
        let chosen = ui.button(text).clicked();
        if chosen {
            ui.close();
        }
        chosen
    };
    if item("Open…") {
        lab.dialog = Some(FileDialog::open(Wanted::Game));
    }
    if item("Save the game…") {
        lab.dialog = Some(FileDialog::save_game(lab.game()));
    }
    if item("Export as SVG…") {
        let svg = drawing::svg(board, labels);
        lab.dialog =
            Some(FileDialog::save("Export the board", "board.svg", move |out, _| out.write_all(svg.as_bytes())));
    }
    if item("Export as PNG…") {
        let png = move || drawing::png(&drawing::svg(board, labels), PNG_SIDE);
        lab.dialog = Some(FileDialog::save("Export the board", "board.png", move |out, _| out.write_all(&png()?)));
    }
    if item("Copy the game") {
        widgets::copy(ui, lab, "the game", Lab::game);
    }
}
