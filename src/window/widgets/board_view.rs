//! A board to look at, still or on its way to one of its images.

use super::paint::paint;
use eframe::egui::{self, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2};

use super::controls::announce;
use super::paint::{frame_of, lit_tiles, paint_piece, paint_still, piece_icon, to_pos};
use super::prose::{faint, strong};
use crate::drawing::{Frame, Labels};
use crate::game::{Board, Cell, CellSet, Digit, Piece, Position};
use crate::language::{Text, text};
use crate::symmetry::Symmetry;
use crate::window::theme::{radius, size, stroke};

const SLIDE_SECONDS: f64 = 1.1;
/// On a smaller board, labels would be too small to read.
const LEAST_LABELLED_SIDE: f32 = 300.0;
/// The cells' numbers alone need less.
const LEAST_NUMBERED_SIDE: f32 = 160.0;

/// How far an animation has come. It starts again whenever what it shows changes.
pub struct Slide<K> {
    shown: Option<(K, f64)>,
}

impl<K> Default for Slide<K> {
    fn default() -> Self {
        Self { shown: None }
    }
}

impl<K: PartialEq> Slide<K> {
    /// From 0 to 1.
    pub fn progress(&mut self, ui: &Ui, subject: K) -> f32 {
        let now = ui.input(|input| input.time);
        let start = self.shown.take().filter(|(shown, _)| *shown == subject).map_or(now, |(_, start)| start);
        self.shown = Some((subject, start));
        let progress = ((now - start) / SLIDE_SECONDS).min(1.0) as f32;
        if progress < 1.0 {
            ui.request_repaint();
        }
        progress
    }

    pub fn restart(&mut self) {
        self.shown = None;
    }
}

/// A board to look at, of any size.
pub struct BoardView {
    board: Board,
    side: f32,
    lit: CellSet,
    labels: Labels,
    motion: Option<(Symmetry, f32)>,
    sense: Sense,
}

impl BoardView {
    pub fn new(board: Board, side: f32) -> Self {
        Self { board, side, lit: CellSet::EMPTY, labels: Labels::default(), motion: None, sense: Sense::hover() }
    }

    pub fn lit(self, lit: CellSet) -> Self {
        Self { lit, ..self }
    }

    pub fn labels(self, labels: Labels) -> Self {
        let cell_numbers = labels.cell_numbers && self.side >= LEAST_NUMBERED_SIDE;
        let others = if self.side >= LEAST_LABELLED_SIDE { labels } else { Labels::default() };
        Self { labels: Labels { cell_numbers, ..others }, ..self }
    }

    /// Shows the board on its way to its image: the pieces slide to their cells, then change into their new selves.
    pub fn moving(self, symmetry: Symmetry, progress: f32) -> Self {
        Self { motion: Some((symmetry, progress)), ..self }
    }

    pub fn clickable(self) -> Self {
        Self { sense: Sense::click(), ..self }
    }

    /// Draws it, and returns the cell under the pointer too. `name` is what a screen reader says before the position.
    pub fn show(self, ui: &mut Ui, name: Text) -> (Response, Option<Cell>) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(self.side), self.sense);
        let frame = frame_of(rect);
        let last = self.motion.map_or(self.board, |(symmetry, _)| symmetry.apply(self.board.into()).board());
        let role = if self.sense.senses_click() { Role::Button } else { Role::Image };
        announce(&response, role, || text!("picture-of-board", name = name.clone(), board = last));
        if ui.is_rect_visible(rect) {
            match self.motion.filter(|&(_, progress)| progress < 1.0) {
                Some((symmetry, progress)) => self.paint_moving(ui.painter(), frame, symmetry, progress),
                None if self.labels == Labels::default() => paint_still(ui, frame, last, self.lit),
                None => {
                    paint(ui.painter(), frame.mat(last).into_iter().chain(lit_tiles(frame, self.lit)));
                    paint(ui.painter(), frame.pieces(last, self.labels).chain(frame.labels(last, self.labels)));
                }
            }
            if response.has_focus() {
                let ring = (stroke::THICK, ui.visuals().text_color());
                ui.painter().rect_stroke(rect, radius::MARK, ring, StrokeKind::Outside);
            }
        }
        let pointed = pointed_cell(&response);
        (response, pointed)
    }

    fn paint_moving(&self, painter: &Painter, frame: Frame, symmetry: Symmetry, progress: f32) {
        paint(painter, frame.mat(Board::EMPTY).into_iter().chain(lit_tiles(frame, self.lit)));
        paint(painter, frame.labels(Board::EMPTY, self.labels));
        let eased = |span| egui::emath::easing::cubic_in_out(egui::remap_clamp(progress, span, 0.0..=1.0));
        let moved = eased(0.1..=0.7);
        let changed = eased(0.65..=1.0);
        for (cell, piece) in self.board.pieces() {
            let place = cell_rect(frame, cell).lerp_towards(&cell_rect(frame, symmetry.rho.cell(cell)), moved);
            let place = place.scale_from_center(self.labels.piece_scale());
            let image = symmetry.pi.piece(piece);
            let new_self = if image == piece { 1.0 } else { changed };
            paint_piece(painter, piece, place, 1.0 - new_self);
            paint_piece(painter, image, place, new_self);
        }
    }
}

pub fn cell_rect(frame: Frame, cell: Cell) -> Rect {
    Rect::from_center_size(to_pos(frame.centre_of(cell)), Vec2::splat(frame.cell_size()))
}

/// The cell under the pointer, in a `picture` of a board.
pub(super) fn pointed_cell(picture: &Response) -> Option<Cell> {
    let pointer = picture.hover_pos()?;
    Cell::all().find(|&cell| cell_rect(frame_of(picture.rect), cell).contains(pointer))
}

/// The line above or below a board: its name, and its piece in hand.
pub fn caption(ui: &mut Ui, name: Text, meaning: Text, position: Position) {
    ui.horizontal_wrapped(|ui| {
        ui.label(strong(name)).on_hover_text(meaning);
        in_hand(ui, position.hand());
    });
}

pub fn in_hand(ui: &mut Ui, hand: Option<Piece>) {
    if let Some(piece) = hand {
        piece_icon(ui, piece, size::ROW).on_hover_text(faint(text!("in-hand")));
    }
}
