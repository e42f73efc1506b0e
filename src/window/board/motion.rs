//! A piece on its way from the tray to the hand, from there to a cell, or back.

use eframe::egui::Ui;
use eframe::egui::emath::easing;

use crate::game::{Digit, Piece, Position, Spot};

const SECONDS: f64 = 0.28;

#[derive(Default)]
pub struct Motion {
    shown: Option<Position>,
    /// With the time of its start.
    flight: Option<(Flight, f64)>,
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub piece: Piece,
    pub from: Spot,
    pub to: Spot,
}

impl Motion {
    /// The piece that is moving, and how far it has come, from 0 to 1. Only a single piece flies, and none that has
    /// just been dragged.
    pub fn follow(&mut self, ui: &Ui, position: Position) -> Option<(Flight, f32)> {
        let now = ui.input(|input| input.time);
        if let Some(before) = self.shown.replace(position).filter(|&before| before != position) {
            self.flight = flight(before, position).map(|flight| (flight, now));
        }
        self.flight.take_if(|(_, start)| now >= *start + SECONDS);
        let (flight, start) = self.flight?;
        ui.request_repaint();
        Some((flight, easing::cubic_out(((now - start) / SECONDS) as f32)))
    }

    /// The next position is shown at once.
    pub fn skip(&mut self) {
        *self = Self::default();
    }
}

fn flight(before: Position, after: Position) -> Option<Flight> {
    let flights = Piece::all().map(|piece| Flight { piece, from: spot_of(piece, before), to: spot_of(piece, after) });
    let mut moved = flights.filter(|flight| flight.from != flight.to);
    moved.next().filter(|_| moved.next().is_none())
}

fn spot_of(piece: Piece, position: Position) -> Spot {
    match position.board().cell_of(piece) {
        Some(cell) => Spot::Cell(cell),
        None if position.hand() == Some(piece) => Spot::Hand,
        None => Spot::Tray(piece),
    }
}
