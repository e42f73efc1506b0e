//! A whole position as a picture: who is to act, the piece in hand, the board and the pieces left.

use super::{Colour, Frame, Labels, Point, SOCKET, Shape, piece_shapes};
use crate::game::{Digit, Piece, Position};

const BOARD: f32 = 480.0;
const MARGIN: f32 = 16.0;
/// The side of the place of a piece that is not on the board.
const SLOT: f32 = BOARD / 8.0;
const PAPER: Colour = Colour::hex(0xffffff);
const INK: Colour = Colour::hex(0x23282a);

pub(super) const WIDTH: f32 = BOARD + 2.0 * MARGIN;
pub(super) const HEIGHT: f32 = BOARD + 3.0 * SLOT + 4.0 * MARGIN;

pub(super) fn shapes(position: Position, labels: Labels, caption: &str) -> Vec<Shape> {
    let corners = [(0.0, 0.0), (WIDTH, 0.0), (WIDTH, HEIGHT), (0.0, HEIGHT)].map(|(x, y)| Point { x, y });
    let mut shapes = vec![Shape::Polygon { points: corners.into(), fill: PAPER }];

    let hand = Point { x: MARGIN + SLOT / 2.0, y: MARGIN + SLOT / 2.0 };
    if position.hand().is_some() {
        shapes.extend(slot(hand, position.hand()));
    }
    let centre = Point { x: WIDTH / 2.0, y: hand.y };
    shapes.push(Shape::Text { centre, size: 19.0, text: caption.to_owned(), fill: INK });

    let board = Frame { centre: Point { x: WIDTH / 2.0, y: 2.0 * MARGIN + SLOT + BOARD / 2.0 }, side: BOARD };
    shapes.extend(board.shapes(position.board(), labels));

    let tray = Point { x: hand.x, y: HEIGHT - MARGIN - 1.5 * SLOT };
    for piece in Piece::all() {
        let centre = tray.offset((piece.number() % 8).into(), (piece.number() / 8).into(), SLOT);
        shapes.extend(slot(centre, position.pool().contains(piece).then_some(piece)));
    }
    shapes
}

fn slot(centre: Point, piece: Option<Piece>) -> impl Iterator<Item = Shape> {
    let fill = if piece.is_some() { SOCKET } else { SOCKET.with_opacity(50) };
    let socket = Shape::Tile { centre, side: 0.94 * SLOT, rounding: 0.1 * SLOT, fill };
    [socket].into_iter().chain(piece.into_iter().flat_map(move |piece| piece_shapes(piece, centre, SLOT)))
}
