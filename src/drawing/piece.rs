//! One piece: seen from above and in front so that its height and its top both show, or flat where it is small.

use std::f32::consts::PI;

use super::{Colour, Point, Shape};
use crate::game::{Attribute, Piece};

struct Wood {
    top: Colour,
    front: Colour,
    shade: Colour,
    hole: Colour,
}

const MAPLE: Wood = Wood {
    top: Colour::hex(0xfff3d6),
    front: Colour::hex(0xf0d49c),
    shade: Colour::hex(0xd3b173),
    hole: Colour::hex(0x6b4a1e),
};
const WALNUT: Wood = Wood {
    top: Colour::hex(0x8d5a3b),
    front: Colour::hex(0x56321e),
    shade: Colour::hex(0x3b2012),
    hole: Colour::hex(0x120803),
};
const SHADOW: Colour = Colour([0, 0, 0, 46]);

/// In a smaller cell, height and shape cannot be told in perspective.
const SMALL_CELL: f32 = 34.0;

/// Half the width of a piece and half the depth of its top, in cells.
const RADIUS: f32 = 0.27;
const DEPTH: f32 = 0.155;
/// How far the back of a square piece lies to the right of its front.
const SKEW: f32 = 0.12;

/// The shapes of `piece` standing in a cell of side `cell` whose middle is `centre`.
#[must_use]
pub fn piece_shapes(piece: Piece, centre: Point, cell: f32) -> Vec<Shape> {
    if cell < SMALL_CELL { flat(piece, centre, cell) } else { in_relief(piece, centre, cell) }
}

/// Large or small, square or round, dark or light, and with or without a hole of the other colour.
fn flat(piece: Piece, centre: Point, cell: f32) -> Vec<Shape> {
    const ROUND: u8 = 14;
    let (body, hole) = if piece.has(Attribute::Colour) { (WALNUT.shade, MAPLE.top) } else { (MAPLE.top, WALNUT.shade) };
    let radius = if piece.has(Attribute::Size) { 0.41 } else { 0.25 };
    let regular = |corners: u8, radius: f32, fill| {
        let angles = (0..corners).map(|corner| PI * f32::from(2 * corner + 1) / f32::from(corners));
        Shape::Polygon {
            points: angles.map(|angle| centre.offset(angle.cos(), angle.sin(), radius * cell)).collect(),
            fill,
        }
    };
    // The square's corners reach further than the circle, so that both look the same size.
    let outline =
        if piece.has(Attribute::Shape) { regular(4, 1.28 * radius, body) } else { regular(ROUND, radius, body) };
    let hollow = piece.has(Attribute::Top).then(|| regular(ROUND / 2 + 1, 0.45 * radius, hole));
    [outline].into_iter().chain(hollow).collect()
}

fn in_relief(piece: Piece, centre: Point, cell: f32) -> Vec<Shape> {
    let wood = if piece.has(Attribute::Colour) { WALNUT } else { MAPLE };
    let height = if piece.has(Attribute::Size) { 0.48 } else { 0.19 };
    let foot = 0.11 + height / 4.0;
    let top = foot - height;
    let polygon = |corners: Vec<(f32, f32)>, fill| Shape::Polygon {
        points: corners.into_iter().map(|(x, y)| centre.offset(x, y, cell)).collect(),
        fill,
    };
    let steps = (cell / 2.4).clamp(10.0, 48.0);
    // Part of an ellipse at height `y`, in half turns clockwise from its right end.
    let arc = |y: f32, scale: f32, from: f32, to: f32| {
        let count = (steps * (to - from).abs() / 2.0).ceil();
        let angles = (0..=count as u32).map(move |step| PI * (from + (to - from) * step as f32 / count));
        angles.map(move |angle| (scale * RADIUS * angle.cos(), y + scale * DEPTH * angle.sin()))
    };
    let disc = |y: f32, scale: f32| arc(y, scale, 0.0, 2.0).skip(1).collect::<Vec<_>>();

    let mut shapes = if piece.has(Attribute::Shape) {
        let (left, right) = (-RADIUS - 0.02, RADIUS + 0.02);
        let face =
            |y: f32| vec![(left + SKEW, y - DEPTH), (right, y - DEPTH), (right - SKEW, y + DEPTH), (left, y + DEPTH)];
        let (lid, base) = (face(top), face(foot));
        vec![
            polygon(base.iter().map(|&(x, y)| (x + 0.045, y + 0.035)).collect(), SHADOW),
            polygon(vec![lid[0], lid[1], base[1], base[2], base[3], lid[3]], wood.front),
            polygon(vec![lid[2], lid[1], base[1], base[2]], wood.shade),
            polygon(lid, wood.top),
        ]
    } else {
        let wall = |to: f32| arc(foot, 1.0, 0.0, to).chain([(RADIUS * (PI * to).cos(), top), (RADIUS, top)]).collect();
        vec![
            polygon(disc(foot + 0.03, 1.04).into_iter().map(|(x, y)| (x + 0.04, y)).collect(), SHADOW),
            polygon(wall(1.0), wood.front),
            polygon(wall(0.3), wood.shade),
            polygon(disc(top, 1.0), wood.top),
        ]
    };
    shapes.extend(piece.has(Attribute::Top).then(|| polygon(disc(top, 0.56), wood.hole)));
    shapes
}
