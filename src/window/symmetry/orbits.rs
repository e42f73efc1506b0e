//! The orbits of the cells, and the stabiliser of the current position in plain words.

use eframe::egui::{Align2, Button, Role, Sense, Ui, Vec2, WidgetInfo};

use super::arrange::{self, GUTTER, NOTES, Room};
use super::pair;
use crate::game::{Cell, Digit, Move, Position, Rules};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{self, BoardSymmetry, PieceSymmetry, Stabiliser, Symmetry, normal_form};
use crate::window::job::Job;
use crate::window::speech::say;
use crate::window::state::Change;
use crate::window::theme::{Palette, font, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, BoardView, Slide, cell_rect, frame_of};

/// A stabiliser with more members is listed by board symmetry.
const LONGEST_LIST: usize = 16;

#[derive(Default)]
pub struct Orbits {
    stabiliser: Job<Position, Stabiliser>,
    /// The member that is shown at work.
    chosen: Symmetry,
    slide: Slide<Symmetry>,
}

impl Orbits {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let (cells, stabiliser) = room.split(NOTES);
        room.arrange(ui, |ui| {
            arrange::column(ui, cells, |ui| cell_orbits(ui, view.lab.rules(), room));
            arrange::column(ui, stabiliser, |ui| widgets::card(ui, |ui| self.stabiliser(ui, view, room)));
        });
    }

    fn stabiliser(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let position = view.lab.position();
        ui.label(widgets::large(text!("stabiliser-title")));
        let found = self.stabiliser.quick(view.jobs, position, |position, _| Ok(Stabiliser::of(position)));
        let Some(stabiliser) = found else { return view::stopped(ui, &mut self.stabiliser) };
        if self.chosen.apply(position) != position || !self.chosen.rho.keeps(position.rules()) {
            self.chosen = Symmetry::default();
        }
        let side = (0.4 * ui.available_width()).min(0.6 * room.0.y).floor();
        let words = ui.available_width() - side - GUTTER;
        arrange::row(ui, |ui| {
            arrange::column(ui, side, |ui| {
                let progress = self.slide.progress(ui, self.chosen);
                BoardView::new(position.board(), side).moving(self.chosen, progress).show(ui, 'γ'.into());
                widgets::caption(ui, 'γ'.into(), text!("explore-original-meaning"), position);
                alike_moves(ui, &stabiliser.alike_moves);
            });
            arrange::column(ui, words, |ui| {
                let count = stabiliser.members.len();
                ui.label(widgets::strong(text!("stabiliser-count", count = count)));
                let all = Symmetry::count_under(position.rules());
                let size = normal_form(position).class_size();
                ui.label(widgets::with_formulas(text!("stabiliser-class", all = all, count = count, size = size)));
                if count > 1 {
                    pair::show(ui, self.chosen, words, Default::default());
                    self.members(ui, &stabiliser);
                } else if ui.button(text!("stabiliser-example")).clicked() {
                    let example = Stabiliser::example().board().under(position.rules());
                    view.ask(Change::SetUp(Origin::Fixed(example.into())));
                }
            });
        });
    }

    fn members(&mut self, ui: &mut Ui, stabiliser: &Stabiliser) {
        let mut listed = stabiliser.members.clone();
        if listed.len() > LONGEST_LIST {
            listed = stabiliser.by_board_symmetry().map(|members| members[0]).collect();
            ui.weak(text!("stabiliser-grouped", count = stabiliser.members.len() / listed.len()));
        }
        widgets::section(ui, text!("stabiliser-members"));
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for member in listed {
            if ui.add(Button::selectable(member == self.chosen, in_words(member)).wrap()).clicked() {
                self.chosen = member;
                self.slide.restart();
            }
        }
    }
}

fn in_words(Symmetry { rho, pi }: Symmetry) -> Text {
    match (rho == BoardSymmetry::IDENTITY, pi == PieceSymmetry::IDENTITY) {
        (true, true) => text!("stabiliser-nothing"),
        (true, false) => text!("stabiliser-pieces", pi = pi.description()),
        (false, true) => text!("stabiliser-cells", rho = rho.name()),
        (false, false) => text!("stabiliser-both", rho = rho.name(), pi = pi.description()),
    }
}

/// What the stabiliser saves a search.
fn alike_moves(ui: &mut Ui, orbits: &[Vec<Move>]) {
    let moves = orbits.concat().len();
    if moves == orbits.len() {
        return;
    }
    ui.label(text!("stabiliser-moves", moves = moves, count = orbits.len()));
    for orbit in orbits.iter().filter(|orbit| orbit.len() > 1) {
        let subjects: Vec<String> = orbit.iter().map(|play| play.subject()).collect();
        ui.weak(subjects.join(" ~ "));
    }
}

fn cell_orbits(ui: &mut Ui, rules: Rules, room: Room) {
    let orbits = symmetry::orbits(rules.board_symmetries());
    let side = NOTES.min(0.6 * room.0.y).floor();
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
            arrange::column(ui, room.0.x - side - GUTTER, why);
        });
    }
}

/// Each cell with its number, and the letter and the tint of its orbit.
fn orbit_picture(ui: &mut Ui, orbits: &[Vec<Cell>], side: f32) {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let members = |orbit: &Vec<Cell>| Text::list(orbit.iter().map(|&cell| cell.into()));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say(Text::clauses(orbits.iter().map(members)))));
    let tints = [palette.selection, palette.control, palette.card];
    for ((orbit, letter), tint) in orbits.iter().zip('A'..).zip(tints) {
        for &cell in orbit {
            let tile = cell_rect(frame_of(rect), cell).scale_from_center(0.94);
            let painter = ui.painter();
            painter.rect_filled(tile, 0.1 * tile.width(), tint);
            painter.text(tile.center(), Align2::CENTER_CENTER, letter, font::bold(font::LARGE), palette.text);
            let corner = tile.min + Vec2::splat(0.05 * tile.width());
            painter.text(corner, Align2::LEFT_TOP, cell.number(), font::regular(font::TINY), palette.faint);
        }
    }
}
