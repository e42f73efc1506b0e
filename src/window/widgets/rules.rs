//! The rules of the game, in pictures.

use eframe::egui::{Label, Ui, vec2};

use super::board_view::BoardView;
use super::layout::{card, centred_column, grid};
use super::paint::piece_icon;
use super::prose::{faint, icon, large};
use crate::game::{Attribute, Digit, Piece, Position};
use crate::language::{Text, text};
use crate::window::theme::{Icon, size, space};

/// Three tall pieces in a row, and the gap that a fourth would fill.
const THREAT: &str = "...5/8.fa/.3../....";
const WON: &str = "...5/8dfa/.3../....";
const WON_BY_A_SQUARE: &str = "..3./.8f./.da./....+squares";
const PIECE: f32 = 52.0;
const BOARD: f32 = 176.0;

type Picture = fn(&mut Ui);

pub fn rules(ui: &mut Ui) {
    let steps: [(Text, Text, Picture); 4] = [
        (text!("rules-pieces-title"), text!("rules-pieces"), pieces),
        (text!("rules-turn-title"), text!("rules-turn"), turn),
        (text!("rules-win-title"), text!("rules-win"), |ui| board(ui, WON)),
        (text!("rules-squares-title"), text!("rules-squares"), |ui| board(ui, WON_BY_A_SQUARE)),
    ];
    for pair in steps.chunks(2) {
        grid(ui, size::LARGE_PICTURE, pair, |ui, (title, words, picture)| {
            card(ui, |ui| {
                ui.label(large(title.clone()));
                ui.allocate_ui(vec2(ui.available_width(), BOARD), |ui| ui.horizontal_top(picture));
                ui.vertical(|ui| {
                    ui.set_min_height(4.0 * size::LINE);
                    ui.label(words.clone());
                });
            });
        });
    }
}

/// For each attribute, two pieces that differ in that alone.
fn pieces(ui: &mut Ui) {
    ui.set_height(BOARD);
    for attribute in Attribute::ALL.into_iter().rev() {
        centred_column(ui, PIECE + space::TIGHT, |ui| {
            ui.add_space(space::WIDE);
            for number in [0b1000 | 1 << attribute.index(), 0b1000 & !(1 << attribute.index())] {
                piece_icon(ui, Piece::from_low_bits(number), PIECE);
            }
            ui.add(Label::new(faint(attribute.name())).extend());
        });
    }
}

fn turn(ui: &mut Ui) {
    centred_column(ui, PIECE, |ui| {
        ui.add_space(PIECE / 2.0);
        piece_icon(ui, Piece::from_low_bits(0xd), PIECE);
        ui.label(icon(Icon::ArrowRight));
    });
    board(ui, THREAT);
}

fn board(ui: &mut Ui, position: &str) {
    let position: Position = position.parse().expect("the pictures of the rules are tested");
    BoardView::new(position.board(), BOARD).show(ui, text!("rules-picture"));
}
