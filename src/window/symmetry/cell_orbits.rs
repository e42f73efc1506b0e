//! The orbits of the cells under the board symmetries.

use eframe::egui::{Align2, Role, Sense, Ui, Vec2};

use super::arrange::{self, GUTTER, NOTES, Room};
use crate::game::{Cell, Digit, Rules};
use crate::language::{Text, text};
use crate::symmetry;
use crate::window::theme::{Palette, font, space};
use crate::window::widgets::{self, cell_rect, frame_of};

/// Where the letter of its orbit stands in a cell, clear of its number.
const LETTER: Vec2 = Vec2::new(0.55, 0.6);

pub fn show(ui: &mut Ui, rules: Rules, room: Room) {
    let orbits = symmetry::orbits(rules.board_symmetries());
    let side = NOTES.min(0.7 * room.height).floor();
    let why = |ui: &mut Ui| {
        ui.label(text!("orbits-meaning"));
        for (orbit, letter) in orbits.iter().zip('A'..) {
            let lines = rules.lines().iter().filter(|line| line.cells().contains(orbit[0])).count();
            ui.label(widgets::strong(text!("orbits-orbit", letter = letter, cells = orbit.len(), lines = lines)));
        }
        ui.label(text!("orbits-first-move", count = orbits.len()));
    };
    ui.add_space(space::PAD);
    ui.label(widgets::large(text!("orbits-title")));
    if room.is_wide() {
        orbit_picture(ui, &orbits, side);
        why(ui);
    } else {
        arrange::row(ui, |ui| {
            orbit_picture(ui, &orbits, side);
            arrange::column(ui, room.width - side - GUTTER, why);
        });
    }
}

/// Each cell with its number, and the letter and the tint of its orbit.
fn orbit_picture(ui: &mut Ui, orbits: &[Vec<Cell>], side: f32) {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let members = |orbit: &Vec<Cell>| Text::list(orbit.iter().map(|&cell| cell.into()));
    widgets::announce(&response, Role::Image, || Text::clauses(orbits.iter().map(members)));
    let tints = [palette.selection, palette.control, palette.card];
    for ((orbit, letter), tint) in orbits.iter().zip('A'..).zip(tints) {
        for &cell in orbit {
            let tile = cell_rect(frame_of(rect), cell).scale_from_center(0.94);
            let painter = ui.painter();
            painter.rect_filled(tile, 0.1 * tile.width(), tint);
            let middle = tile.lerp_inside(LETTER);
            painter.text(middle, Align2::CENTER_CENTER, letter, font::bold(font::LARGE), palette.text);
            let corner = tile.min + Vec2::splat(0.05 * tile.width());
            painter.text(corner, Align2::LEFT_TOP, cell.number(), font::regular(font::TINY), palette.faint);
        }
    }
}
