//! Where the hand, the heading, the board and the tray lie.

use eframe::egui::{Rect, Vec2, vec2};

use super::cursor::in_tray;
use crate::game::{Cell, Digit, Piece, Spot};
use crate::window::theme::space;
use crate::window::widgets::{cell_rect, frame_of};

/// The height of the tray, as a share of the board's side.
const TRAY: f32 = 0.385;
/// What the heading's longest sentence needs.
const HEADING_WIDTH: f32 = 360.0;

pub struct Places {
    hand: Rect,
    pub heading: Rect,
    pub board: Rect,
    pub tray: Rect,
}

/// In the order in which Tab reaches them.
pub fn spots() -> impl Iterator<Item = Spot> {
    [Spot::Hand].into_iter().chain(Cell::all().rev().map(Spot::Cell)).chain(Piece::all().map(Spot::Tray))
}

impl Places {
    pub fn within(room: Rect) -> Self {
        let heading_height = (0.09 * room.height()).clamp(40.0, 72.0).round();
        let side = ((room.height() - heading_height - 2.0 * space::GAP) / (1.0 + TRAY)).min(room.width());
        let side = side.max(heading_height).floor();
        let whole =
            Rect::from_center_size(room.center(), vec2(side, heading_height + 2.0 * space::GAP + (1.0 + TRAY) * side));
        let board =
            Rect::from_min_size((whole.min + vec2(0.0, heading_height + space::GAP)).round(), Vec2::splat(side));
        let left = board.left().min(room.right() - HEADING_WIDTH).max(room.left());
        let hand = Rect::from_min_size([left, whole.top()].into(), Vec2::splat(heading_height));
        Self {
            hand,
            heading: Rect::from_x_y_ranges(hand.right() + space::GAP..=room.right(), hand.y_range()),
            board,
            tray: Rect::from_min_size(board.left_bottom() + vec2(0.0, space::GAP), vec2(side, TRAY * side)),
        }
    }

    pub fn of(&self, spot: Spot) -> Rect {
        let frame = frame_of(self.board);
        match spot {
            Spot::Hand => self.hand,
            Spot::Cell(cell) => cell_rect(frame, cell),
            Spot::Tray(piece) => {
                let inside = self.tray.shrink2(vec2(0.1, 0.07) * frame.cell_size());
                let slot = inside.size() / vec2(8.0, 2.0);
                let (row, column) = in_tray(piece);
                Rect::from_min_size(inside.min + vec2(column.into(), row.into()) * slot, slot)
            }
        }
    }
}
