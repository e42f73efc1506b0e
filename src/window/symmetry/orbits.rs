//! The orbits of the cells, and the stabiliser of the current position in plain words.

use eframe::egui::{Button, Ui, Vec2};

use super::arrange::{self, GUTTER, NOTES, Room};
use super::{cell_orbits, pair};
use crate::game::{Move, Position};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{BoardSymmetry, PieceSymmetry, Stabiliser, Symmetry, normal_form};
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::theme::{size, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, BoardView, Slide};

/// A stabiliser with more members is listed by board symmetry.
const LONGEST_LIST: usize = 16;
/// What a move takes in a row: a piece, or the name of a cell.
const MOVE_WIDTH: f32 = 42.0;

#[derive(Default)]
pub struct Orbits {
    stabiliser: Job<Position, Stabiliser>,
    /// The member that the user has asked to watch.
    chosen: Option<Symmetry>,
    slide: Slide<(Position, Symmetry)>,
}

impl Orbits {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let (cells, stabiliser) = room.split(NOTES);
        room.arrange(ui, |ui| {
            arrange::column(ui, cells, |ui| cell_orbits::show(ui, view.lab.rules(), room));
            arrange::column(ui, stabiliser, |ui| widgets::card(ui, |ui| self.stabiliser(ui, view, room)));
        });
    }

    fn stabiliser(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let position = view.lab.position();
        ui.label(widgets::large(text!("stabiliser-title")));
        let found = self.stabiliser.quick(view.jobs, position, |position, _| Ok(Stabiliser::of(position)));
        let Some(stabiliser) = found else { return view::stopped(ui, &mut self.stabiliser) };
        let members = &stabiliser.members;
        let chosen = self.chosen.filter(|chosen| members.contains(chosen));
        let watched = chosen.or(members.get(1).copied()).unwrap_or_default();
        let side = (0.4 * ui.available_width()).min(0.6 * room.height).floor();
        let words = ui.available_width() - side - GUTTER;
        arrange::row(ui, |ui| {
            arrange::column(ui, side, |ui| {
                let progress = self.slide.progress(ui, (position, watched));
                let board = BoardView::new(position.board(), side).labels(view.lab.labels());
                board.moving(watched, progress).show(ui, 'γ'.into());
                widgets::caption(ui, 'γ'.into(), text!("explore-original-meaning"), position);
            });
            arrange::column(ui, words, |ui| {
                let count = members.len();
                ui.label(widgets::strong(text!("stabiliser-count", count = count)));
                let all = Symmetry::count_under(position.rules());
                let size = normal_form(position).class_size();
                ui.label(widgets::with_formulas(text!("stabiliser-class", all = all, count = count, size = size)));
                if count > 1 {
                    pair::show(ui, watched, words, Default::default());
                    self.members(ui, &stabiliser, watched);
                } else if ui.button(text!("stabiliser-example")).clicked() {
                    let example = Stabiliser::example().board().under(position.rules());
                    view.ask(Change::SetUp(Origin::Fixed(example.into())));
                }
            });
        });
        // That a move has no twin would be a hint.
        if let Some(orbits) = view.veil.value(position, &stabiliser.alike_moves) {
            alike_moves(ui, orbits);
        }
    }

    fn members(&mut self, ui: &mut Ui, stabiliser: &Stabiliser, watched: Symmetry) {
        let count = stabiliser.members.len();
        let listed: Vec<Symmetry> = if count <= LONGEST_LIST {
            stabiliser.members.clone()
        } else {
            ui.weak(text!("stabiliser-grouped", count = count / stabiliser.by_board_symmetry().count()));
            stabiliser.by_board_symmetry().map(|members| members[0]).collect()
        };
        widgets::section(ui, text!("stabiliser-members"));
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for member in listed {
            if ui.add(Button::selectable(member == watched, in_words(member)).wrap()).clicked() {
                self.chosen = Some(member);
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
    let alike: Vec<_> = orbits.iter().filter(|orbit| orbit.len() > 1).collect();
    let longest = alike.iter().map(|orbit| orbit.len()).max().unwrap_or_default();
    widgets::grid(ui, MOVE_WIDTH * longest as f32 + GUTTER, &alike, |ui, orbit| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::TIGHT);
            for &play in *orbit {
                match play {
                    Move::Give(piece) => widgets::piece_icon(ui, piece, size::CONTROL + space::GAP),
                    Move::Place(cell) => ui.label(Text::from(cell)),
                };
            }
        });
    });
}
