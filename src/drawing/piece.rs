//! One piece, seen from above and in front so that its height and its top both show.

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

/// In a smaller cell a shadow is a smudge of one pixel, and dozens of thumbnails would pay for it.
const SMALL_CELL: f32 = 28.0;

/// Half the width of a piece and half the depth of its top, in cells.
const RADIUS: f32 = 0.27;
const DEPTH: f32 = 0.155;
/// How far the back of a square piece lies to the right of its front.
const SKEW: f32 = 0.12;

/// The shapes of `piece` standing in a cell of side `cell` whose middle is `centre`.
pub fn piece_shapes(piece: Piece, centre: Point, cell: f32) -> Vec<Shape> {
    let wood = if piece.has(Attribute::Colour) { WALNUT } else { MAPLE };
    let height = if piece.has(Attribute::Size) { 0.48 } else { 0.19 };
    let (foot, top) = (0.11 + height / 4.0, 0.11 - height * 3.0 / 4.0);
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
    if cell < SMALL_CELL {
        shapes.retain(|shape| !matches!(shape, Shape::Polygon { fill: SHADOW, .. }));
    }
    shapes.extend(piece.has(Attribute::Top).then(|| polygon(disc(top, 0.56), wood.hole)));
    shapes
}
