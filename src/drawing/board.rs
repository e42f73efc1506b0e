//! The board in the exam's orientation: C(15) at the top left and C(0) at the bottom right.

use serde::{Deserialize, Serialize};

use super::{Colour, Point, Shape, piece_shapes};
use crate::game::{Board, Cell, Digit, Piece};

/// The colour of the board between its cells.
pub const MAT: Colour = Colour::hex(0x55706e);
/// The colour of a cell. Light and dark pieces both stand out on it.
pub const SOCKET: Colour = Colour::hex(0x88a39e);
const WINNING: Colour = Colour::hex(0xe3ae3c);
const INK: Colour = Colour::hex(0x1d2f2e);
/// The board's rim, in cells.
const RIM: f32 = 0.1;
const SMALLEST_TEXT: f32 = 9.0;

/// What is written on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Labels {
    /// (i, j) in each cell.
    pub coordinates: bool,
    /// The k of C(k), in the corner of each cell. It is no setting, so it is not stored.
    #[serde(skip)]
    pub cell_numbers: bool,
    /// p3 p2 p1 p0 under each piece.
    pub piece_digits: bool,
}

impl Labels {
    /// Pieces shrink by this factor to leave the labels room.
    pub fn piece_scale(self) -> f32 {
        if self.coordinates || self.piece_digits { 0.8 } else { 1.0 }
    }
}

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its middle.
    pub centre: Point,
    /// The length of its side, rim included.
    pub side: f32,
}

impl Frame {
    /// The distance between two neighbouring cells.
    pub fn cell_size(self) -> f32 {
        self.side / (4.0 + 2.0 * RIM)
    }

    /// The middle of `cell`.
    pub fn centre_of(self, cell: Cell) -> Point {
        self.centre.offset(1.5 - f32::from(cell.column()), 1.5 - f32::from(cell.row()), self.cell_size())
    }

    /// The whole picture of `board`.
    pub fn shapes(self, board: Board, labels: Labels) -> Vec<Shape> {
        self.mat(board).into_iter().chain(self.pieces(board, labels)).chain(self.labels(board, labels)).collect()
    }

    /// The pieces of `board`, leaving room for `labels`.
    pub fn pieces(self, board: Board, labels: Labels) -> impl Iterator<Item = Shape> {
        let size = labels.piece_scale() * self.cell_size();
        board.pieces().flat_map(move |(cell, piece)| piece_shapes(piece, self.centre_of(cell), size))
    }

    /// The bare board, with the cells of winning lines in gold.
    pub fn mat(self, board: Board) -> Vec<Shape> {
        let winning = board.winning_cells();
        let cells = Cell::all().map(|cell| self.tile(cell, if winning.contains(cell) { WINNING } else { SOCKET }));
        let rim = Shape::Tile { centre: self.centre, side: self.side, rounding: 0.18 * self.cell_size(), fill: MAT };
        [rim].into_iter().chain(cells).collect()
    }

    /// `cell` painted in `fill`.
    pub fn tile(self, cell: Cell, fill: Colour) -> Shape {
        Shape::Tile {
            centre: self.centre_of(cell),
            side: 0.94 * self.cell_size(),
            rounding: 0.1 * self.cell_size(),
            fill,
        }
    }

    /// The labels of `board`.
    pub fn labels(self, board: Board, labels: Labels) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for cell in Cell::all() {
            let mut write = |x: f32, y: f32, size: f32, text: Option<String>| {
                let centre = self.centre_of(cell).offset(x, y, self.cell_size());
                let size = (size * self.cell_size()).max(SMALLEST_TEXT);
                shapes.extend(text.map(|text| Shape::Text { centre, size, text, fill: INK }));
            };
            let digits = |piece: Piece| format!("{:04b}", piece.number());
            write(-0.36, -0.36, 0.125, labels.cell_numbers.then(|| cell.number().to_string()));
            write(0.27, -0.38, 0.1, labels.coordinates.then(|| format!("({},{})", cell.row(), cell.column())));
            write(0.0, 0.39, 0.1, board.piece_on(cell).filter(|_| labels.piece_digits).map(digits));
        }
        shapes
    }
}
