//! The shapes of [`crate::drawing`], on the screen.

use std::sync::Arc;

use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::emath::OrderedFloat;
use eframe::egui::epaint::{RectShape, Tessellator};
use eframe::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, pos2};

use super::controls::announce;
use crate::drawing::{self, Colour, Frame, Labels, Point, Shape, piece_shapes};
use crate::game::{Board, CellSet, Piece};
use crate::window::theme::{font, on_board, radius};

pub fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn frame_of(rect: Rect) -> Frame {
    Frame { centre: Point { x: rect.center().x, y: rect.center().y }, side: rect.width() }
}

pub fn to_colour(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub fn paint(painter: &Painter, shapes: impl IntoIterator<Item = Shape>) {
    for shape in shapes {
        if let Shape::Text { centre, size, text, fill } = &shape {
            painter.text(to_pos(*centre), Align2::CENTER_CENTER, text, font::regular(size.round()), to_colour(*fill));
        }
        painter.extend(solid(shape));
    }
}

fn solid(shape: Shape) -> Option<egui::Shape> {
    match shape {
        Shape::Tile { centre, side, rounding, fill } => {
            // Snapping to pixels would close the thin gaps between the cells of a thumbnail, whose corners are too
            // small to be worth rounding.
            let square = Rect::from_center_size(to_pos(centre), Vec2::splat(side));
            let rounding = if rounding < radius::MARK { 0.0 } else { rounding };
            Some(RectShape::filled(square, rounding, to_colour(fill)).with_round_to_pixels(false).into())
        }
        Shape::Polygon { points, fill } => {
            Some(egui::Shape::convex_polygon(points.into_iter().map(to_pos).collect(), to_colour(fill), Stroke::NONE))
        }
        Shape::Text { .. } => None,
    }
}

/// A board with no labels and nothing moving. Its triangles are kept from frame to frame, since a view may show dozens.
pub(super) fn paint_still(ui: &Ui, frame: Frame, board: Board, lit: CellSet) {
    let geometry = [frame.centre.x, frame.centre.y, frame.side, ui.pixels_per_point()];
    let key = Still { board, geometry: geometry.map(OrderedFloat) };
    let [mat, pieces] =
        ui.memory_mut(|memory| memory.caches.cache::<FrameCache<Layers, Triangulator>>().get(key).clone());
    ui.painter().add(mat);
    paint(ui.painter(), lit_tiles(frame, lit));
    ui.painter().add(pieces);
}

pub(super) fn lit_tiles(frame: Frame, lit: CellSet) -> impl Iterator<Item = Shape> {
    lit.iter().map(move |cell| frame.tile(cell, on_board::POINTED))
}

#[derive(Clone, Copy, Hash)]
struct Still {
    board: Board,
    /// The middle and the side of the board, and the pixels per point.
    geometry: [OrderedFloat<f32>; 4],
}

/// The mat and the pieces.
type Layers = [Arc<Mesh>; 2];

#[derive(Default)]
struct Triangulator;

impl ComputerMut<Still, Layers> for Triangulator {
    fn compute(&mut self, Still { board, geometry }: Still) -> Layers {
        let [x, y, side, pixels_per_point] = geometry.map(OrderedFloat::into_inner);
        let frame = Frame { centre: Point { x, y }, side };
        let mut tessellator = Tessellator::new(pixels_per_point, Default::default(), [1, 1], Vec::new());
        [frame.mat(board), frame.pieces(board, Labels::default()).collect()].map(|shapes| {
            let mut mesh = Mesh::default();
            shapes.into_iter().filter_map(solid).for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));
            Arc::new(mesh)
        })
    }
}

/// `piece` as it would stand on a cell that fills `rect`.
pub fn paint_piece(painter: &Painter, piece: Piece, rect: Rect, opacity: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(opacity);
    paint(&painter, piece_shapes(piece, frame_of(rect).centre, rect.width()));
}

/// The tile that a piece stands on, off the board.
pub fn paint_socket(painter: &Painter, rect: Rect, is_lit: bool) {
    painter.rect_filled(rect, radius::MARK, to_colour(if is_lit { on_board::POINTED } else { drawing::SOCKET }));
}

pub fn piece_icon(ui: &mut Ui, piece: Piece, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    if ui.is_rect_visible(rect) {
        paint(
            ui.painter(),
            [Shape::Tile { centre: frame_of(rect).centre, side, rounding: radius::MARK, fill: drawing::SOCKET }],
        );
        paint_piece(ui.painter(), piece, rect, 1.0);
    }
    announce(&response, Role::Image, || piece.description());
    response.on_hover_text(piece.description())
}
